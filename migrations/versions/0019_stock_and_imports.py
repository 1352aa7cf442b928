"""Stock as counts less orders, sales with dates, drafts, accepted columns, and the last import."""

from alembic import op

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    _stock()
    _imports()


def _stock() -> None:
    op.execute("""
        ALTER TABLE variants
            ADD pool text,  -- null: it has one of its own, under its id
            ADD sale_price numeric CHECK (sale_price >= 0),
            ADD sale_starts_at timestamptz,
            ADD sale_ends_at timestamptz,
            ADD priced_at timestamptz;  -- by hand
        CREATE INDEX ON variants (product) WHERE coalesce(sale_starts_at, sale_ends_at) IS NOT NULL;

        CREATE TABLE stock_pools (
            product integer NOT NULL REFERENCES products ON DELETE CASCADE,
            name text NOT NULL,
            stated integer,  -- the last figure that an import gave
            counted integer CHECK (counted >= 0),  -- null: not tracked
            counted_at timestamptz NOT NULL,
            PRIMARY KEY (product, name)
        );

        ALTER TABLE order_lines ADD pool text;
        CREATE INDEX ON order_lines (product_id);

        -- From then on, the merchant's own figures leave its units out.
        ALTER TABLE orders ADD deducted_at timestamptz;
        -- An order that has been open for weeks was shipped without being marked so.
        ALTER TABLE orders DISABLE TRIGGER audit;
        UPDATE orders SET deducted_at = created_at WHERE status IN ('shipped', 'delivered')
            OR accepted_at IS NOT NULL OR created_at < now() - interval '14 days';
        ALTER TABLE orders ENABLE TRIGGER audit;

        -- The figures of the last import on record, so that what can be sold stays as it is.
        INSERT INTO stock_pools
        SELECT v.product, v.id, least(v.stock + ordered, 2147483647),
            least(v.stock + taken, 2147483647), imported_at
        FROM variants v JOIN products p ON p.key = v.product, (
            SELECT coalesce(max(finished_at), '-infinity') AS imported_at FROM imports
            WHERE status = 'succeeded' AND report ->> 'dry_run' = 'false') last, LATERAL (
            SELECT coalesce(sum(quantity) FILTER (WHERE created_at > imported_at), 0) AS ordered,
                coalesce(sum(quantity) FILTER (
                    WHERE coalesce(deducted_at, 'infinity') > imported_at), 0) AS taken
            FROM order_lines l JOIN orders o ON o.id = l.order_id
            WHERE (l.product_id, l.variant_id) = (p.id, v.id)
              AND o.status NOT IN ('cancelled', 'expired')) since
        WHERE v.stock IS NOT NULL;

        CREATE OR REPLACE VIEW report_products AS
        SELECT id AS product_id, title AS product,
            coalesce(listing ->> 'brand', '(none)') AS brand,
            split_part(path, '/', 1) AS category, split_part(path, '/', -1) AS subcategory,
            (SELECT sum(stock) FROM (
                SELECT DISTINCT coalesce(pool, v.id), stock FROM variants v
                WHERE v.product = key AND NOT (v.retired OR p.retired)) pools) AS stock,
            NOT retired AS is_listed
        FROM products p, coalesce(listing #>> '{categories,0}', '(none)') path
        UNION ALL
        SELECT product_id, max(title), '(none)', '(none)', '(none)', NULL, false FROM order_lines
        WHERE NOT EXISTS (SELECT FROM products WHERE id = product_id) GROUP BY product_id;
    """)


def _imports() -> None:
    op.execute("""
        -- What the shop shows already stays shown.
        ALTER TABLE catalog ADD accepted_columns text[] NOT NULL DEFAULT '{}';
        UPDATE catalog SET accepted_columns = array(
            SELECT json_object_keys(listing -> 'attributes') FROM products
            UNION SELECT json_object_keys(options) FROM variants)
        WHERE NOT is_demo;

        -- An unpublished product, or the unpublished variants of one that is on sale.
        CREATE TABLE drafts (
            id text PRIMARY KEY,
            record json NOT NULL
        );

        -- The last import that changed anything, and the shop as it was before.
        CREATE TABLE last_import (
            files json NOT NULL,
            stated_at timestamptz NOT NULL,
            currency text NOT NULL,
            accepted_columns text[] NOT NULL,
            was_demo boolean NOT NULL
        );
        CREATE TABLE former_products (
            id text PRIMARY KEY,
            was_on_sale boolean NOT NULL,
            record json,  -- null: the import added it
            pools json,
            draft json
        );

        UPDATE imports SET options = options::jsonb || '{"force": true}' WHERE forced;
        ALTER TABLE imports
            DROP forced,
            ADD original_at timestamptz;  -- of the import that it runs again, or undoes
    """)
