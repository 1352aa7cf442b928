"""The open orders of erased shoppers, which are anonymised once they are done."""

from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE pending_erasures (
            order_id text PRIMARY KEY REFERENCES orders ON DELETE CASCADE,
            stand_in text NOT NULL REFERENCES shoppers  -- the nameless shopper that it goes to
        );
        CREATE INDEX ON pending_erasures (stand_in);
    """)
