"""The merchant's page on which an agent was connected."""

from alembic import op

revision = "0020"
down_revision = "0019"


def upgrade() -> None:
    op.execute("ALTER TABLE agents ADD page text")
