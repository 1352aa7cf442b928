"""Variants' barcodes, and the index of codes. The next start fills it."""

from alembic import op

revision = "0023"
down_revision = "0022"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE variants ADD barcode text;

        CREATE TABLE product_codes (
            key text COLLATE "C" NOT NULL,  -- the code or an ending of it, without separators
            product integer NOT NULL REFERENCES products ON DELETE CASCADE,
            variant_id text NOT NULL,  -- empty for a code of the whole product
            code text NOT NULL,  -- as the merchant wrote it
            grade smallint NOT NULL,  -- of a match with the whole key
            part_grade smallint NOT NULL  -- of a match with its beginning
        );
        CREATE INDEX ON product_codes (key, grade DESC);
        CREATE INDEX ON product_codes (product);
    """)
