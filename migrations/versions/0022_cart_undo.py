"""The last change to each shopper's cart, for as long as it can be undone."""

from alembic import op

revision = "0022"
down_revision = "0021"


def upgrade() -> None:
    op.execute("ALTER TABLE shoppers ADD cart_change_id text, ADD cart_undo json")
