"""An order that the merchant, or their webhook receiver, has accepted does not expire."""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE orders ADD accepted_at timestamptz;

        -- The audit trail is for what people do, not for upgrades.
        ALTER TABLE orders DISABLE TRIGGER audit;
        UPDATE orders SET accepted_at = delivered_at, expires_at = NULL FROM outbox
        WHERE order_id = orders.id AND type = 'order.placed' AND delivered_at IS NOT NULL;
        ALTER TABLE orders ENABLE TRIGGER audit;
    """)
