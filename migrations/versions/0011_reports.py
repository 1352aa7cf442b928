"""The views that the analyst reads, and the tables of the demo's simulated year."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute(r"""
        -- Apart from real orders, so nothing that ships, expires or announces one can see them.
        CREATE TABLE simulated_orders (
            id text PRIMARY KEY,
            shopper_id text NOT NULL,
            status text NOT NULL,
            created_at timestamptz NOT NULL
        );
        CREATE TABLE simulated_order_lines (
            order_id text NOT NULL REFERENCES simulated_orders ON DELETE CASCADE,
            product_id text NOT NULL,
            quantity integer NOT NULL,
            unit_price numeric NOT NULL,
            PRIMARY KEY (order_id, product_id)
        );
        CREATE TABLE simulated_searches (
            shopper_id text NOT NULL,
            text text NOT NULL,
            found_nothing boolean NOT NULL,
            created_at timestamptz NOT NULL
        );

        -- Has ids, so it is not for the analyst.
        CREATE VIEW numbered_orders AS
        SELECT *, row_number() OVER (ORDER BY created_at, id) AS order_number,
            (created_at AT TIME ZONE 'UTC')::date AS day,
            count(*) FILTER (WHERE is_sale) OVER (
                PARTITION BY shopper_id ORDER BY created_at, id ROWS UNBOUNDED PRECEDING)
                - is_sale::integer AS earlier_sales
        FROM (
            SELECT id, shopper_id, status, created_at, false AS is_simulated FROM orders
            WHERE currency = (SELECT currency FROM catalog)
            UNION ALL
            SELECT id, shopper_id, status, created_at, true FROM simulated_orders
            WHERE (SELECT is_demo FROM catalog)) every_order,
            LATERAL (SELECT status NOT IN ('cancelled', 'expired') AS is_sale) verdict;

        -- No amount: joined to its lines, an order's total would count once for each.
        CREATE VIEW report_orders AS
        SELECT order_number, day, status, is_sale, is_simulated,
            CASE earlier_sales WHEN 0 THEN 'new' ELSE 'returning' END AS customer_type
        FROM numbered_orders;

        CREATE VIEW report_sales AS
        SELECT order_number, day, product_id, quantity, quantity * unit_price AS amount
        FROM numbered_orders JOIN (
            SELECT order_id, product_id, quantity, unit_price FROM order_lines
            UNION ALL
            SELECT order_id, product_id, quantity, unit_price FROM simulated_order_lines) lines
            ON order_id = id
        WHERE is_sale;

        -- Under its first category alone, so that categories add up.
        CREATE VIEW report_products AS
        SELECT id AS product_id, title AS product,
            coalesce(listing ->> 'brand', '(none)') AS brand,
            split_part(path, '/', 1) AS category, split_part(path, '/', -1) AS subcategory,
            (SELECT sum(stock) FROM variants v
             WHERE v.product = key AND NOT (v.retired OR p.retired)) AS stock
        FROM products p, coalesce(listing #>> '{categories,0}', '(none)') path
        UNION ALL
        SELECT product_id, max(title), '(none)', '(none)', '(none)', NULL FROM order_lines
        WHERE NOT EXISTS (SELECT FROM products WHERE id = product_id) GROUP BY product_id;

        -- People type names and addresses too, and no pattern knows them all. So words are shown
        -- only once two people have typed them, and never if they look like a way to reach someone.
        CREATE VIEW report_searches AS
        SELECT (created_at AT TIME ZONE 'UTC')::date AS day, found_nothing,
            CASE WHEN min(shopper_id) OVER alike <> max(shopper_id) OVER alike
                AND length(text) BETWEEN 1 AND 60 AND text !~ '[@＠]|://|www\.|(\d\W*){5}'
                THEN text ELSE '(withheld)' END AS query
        FROM (
            SELECT coalesce(shopper_id, 'anonymous') AS shopper_id, found_nothing, s.created_at,
                lower(btrim(trace::json #>> '{query,text}')) AS text
            FROM searches s LEFT JOIN turns ON turns.id = turn_id
            UNION ALL
            SELECT shopper_id, found_nothing, created_at, text FROM simulated_searches
            WHERE (SELECT is_demo FROM catalog)) every_search
        WINDOW alike AS (PARTITION BY text);
    """)
