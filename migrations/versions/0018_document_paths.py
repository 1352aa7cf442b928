"""Where a document's file came from, which tells apart two files of one name."""

from alembic import op

revision = "0018"
down_revision = "0017"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE document_versions ADD path text;  -- null if only its name is known
    """)
