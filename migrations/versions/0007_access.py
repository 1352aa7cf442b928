"""Signed-in shoppers, payment and expiry of orders, and the counts behind rate limits."""

from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE shoppers
            -- Follows from the id, so it is right whichever write makes the row.
            ADD is_guest boolean NOT NULL GENERATED ALWAYS AS (NOT starts_with(id, 'usr_')) STORED,
            ADD origin text;  -- a keyed digest of the address that a guest came from
        CREATE INDEX ON shoppers (origin) WHERE origin IS NOT NULL;

        ALTER TABLE orders
            ADD paid_at timestamptz,
            ADD expires_at timestamptz;  -- null: it is kept, as are all that were stored before
        CREATE INDEX ON orders (expires_at) WHERE status = 'placed' AND expires_at IS NOT NULL;
        CREATE INDEX ON orders (created_at);

        CREATE UNLOGGED TABLE rate_counts (
            key text PRIMARY KEY,
            uses integer NOT NULL,
            ends_at timestamptz NOT NULL
        );
    """)
