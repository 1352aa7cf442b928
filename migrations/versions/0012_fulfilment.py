"""SKUs, coupons, charges, addresses, tracking, and the outbox of webhooks."""

from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE variants
            ADD sku text,
            ADD store_id text;  -- in the store that it was exported from, as shopify:123

        CREATE TABLE coupons (
            code text PRIMARY KEY,
            percent numeric CHECK (percent > 0 AND percent <= 100),
            amount numeric CHECK (amount > 0),
            minimum numeric,
            expires_at timestamptz,
            CHECK ((percent IS NULL) <> (amount IS NULL))
        );

        -- For their next order.
        ALTER TABLE shoppers ADD coupon text, ADD address text;

        -- jsonb, since the audit trail compares whole rows.
        ALTER TABLE orders
            ADD charges jsonb, ADD coupon text, ADD address text, ADD tracking jsonb;
        ALTER TABLE order_lines ADD sku text;

        CREATE TABLE outbox (
            id text PRIMARY KEY,
            order_id text NOT NULL REFERENCES orders ON DELETE CASCADE,
            type text NOT NULL,
            body json,  -- null once it is delivered
            created_at timestamptz NOT NULL DEFAULT now(),
            attempts integer NOT NULL DEFAULT 0,
            last_error text,
            delivered_at timestamptz,
            UNIQUE (order_id, type)
        );
        CREATE INDEX ON outbox (created_at) WHERE delivered_at IS NULL;
    """)
