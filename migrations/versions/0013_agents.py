"""Other agents that shop for a shopper, and what the shopper answered to a quote."""

from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE agents (
            id text PRIMARY KEY,
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            name text NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now(),
            expires_at timestamptz NOT NULL,
            used_at timestamptz
        );
        CREATE INDEX ON agents (shopper_id);

        -- The answers that `status` does not tell.
        ALTER TABLE quotes ADD answer text CHECK (answer IN ('declined', 'handed_off'));
    """)
