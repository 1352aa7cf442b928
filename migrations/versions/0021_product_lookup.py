"""Indexes that find a product by what the merchant's own page calls it."""

from alembic import op

revision = "0021"
down_revision = "0020"


def upgrade() -> None:
    # An index entry has a greatest size, which an address or a SKU may exceed.
    op.execute("""
        CREATE FUNCTION url_path(url text) RETURNS text LANGUAGE sql IMMUTABLE STRICT
        RETURN lower(rtrim(substring(url FROM '^(?:[^/?#]*//[^/?#]*)?([^?#]*)'), '/'));

        CREATE INDEX ON products (left(url_path(listing ->> 'url'), 500));
        CREATE INDEX ON products USING gin (((listing -> 'codes')::jsonb));
        CREATE INDEX ON variants (id);
        CREATE INDEX ON variants (left(sku, 200)) WHERE sku IS NOT NULL;
        CREATE INDEX ON variants (store_id) WHERE store_id IS NOT NULL;
    """)
