"""Variants' former prices, and indexes for what is reduced and what is new."""

from alembic import op

revision = "0024"
down_revision = "0023"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE variants ADD former_price numeric CHECK (former_price >= 0);
        CREATE INDEX ON variants (product) WHERE coalesce(former_price, sale_price) IS NOT NULL;
        CREATE INDEX ON products ((listing ->> 'added_on') DESC NULLS LAST);
    """)
