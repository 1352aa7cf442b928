"""Postings in order of strength, the record of text models, and the traces of searches."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE products ADD title text GENERATED ALWAYS AS (listing ->> 'title') STORED;
        -- Gives what filters and scores need most without reading the product's wide row.
        CREATE INDEX ON products (key) INCLUDE (retired, price, in_stock, rating, popularity);

        -- The condition always holds. It keeps the planner from using this for lookups by product.
        CREATE INDEX ON postings (term, (frequency / (length + 30)) DESC)
            INCLUDE (product, frequency, length) WHERE frequency > 0;

        CREATE TABLE vector_indexes (
            name text PRIMARY KEY,  -- of the table
            model text NOT NULL,
            is_remote boolean NOT NULL,
            unrelated real NOT NULL,  -- the cosine that the model gives unrelated texts
            completed_at timestamptz  -- when it last had every product
        );

        -- Unlogged: a trace is not worth a wait for the disk.
        CREATE UNLOGGED SEQUENCE search_numbers;
        CREATE UNLOGGED TABLE searches (
            slot integer PRIMARY KEY,
            id text NOT NULL UNIQUE,
            created_at timestamptz NOT NULL,
            trace text NOT NULL
        );
    """)
