"""Shoppers' photos, and the list of the tables that hold the vectors of product pictures."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE uploads (
            id text PRIMARY KEY,
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            content bytea NOT NULL,
            expires_at timestamptz NOT NULL
        );
        CREATE INDEX ON uploads (shopper_id);
        CREATE INDEX ON uploads (expires_at);

        CREATE TABLE photo_tables (
            name text PRIMARY KEY,
            revision bigint  -- of the catalogue whose pictures it lists
        );
    """)
