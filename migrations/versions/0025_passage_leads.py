"""What gives a passage its meaning: the lead-in of its list, or the header of its table."""

from alembic import op

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    op.execute("ALTER TABLE passages ADD lead text NOT NULL DEFAULT ''")
