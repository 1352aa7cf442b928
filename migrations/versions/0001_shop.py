"""The catalogue and its search index, carts, quotes and orders."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE catalog (
            only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
            currency text NOT NULL DEFAULT 'USD',
            is_demo boolean NOT NULL DEFAULT false,
            revision bigint NOT NULL DEFAULT 0,
            index_version text,
            product_count integer NOT NULL DEFAULT 0,
            mean_length real NOT NULL DEFAULT 1,
            vocabulary json NOT NULL DEFAULT '{}'
        );
        INSERT INTO catalog DEFAULT VALUES;

        CREATE TABLE products (
            key integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            id text NOT NULL UNIQUE,
            retired boolean NOT NULL DEFAULT false,
            price numeric,  -- of the cheapest variant
            in_stock boolean NOT NULL DEFAULT true,
            rating real,
            popularity double precision NOT NULL,
            digest text NOT NULL,  -- of the listing
            passage_digest text NOT NULL,  -- of the text that is embedded
            length real NOT NULL,  -- in weighted terms
            tags tsvector NOT NULL,
            measures jsonb NOT NULL,
            listing json NOT NULL
        );
        ALTER TABLE products ALTER tags SET STORAGE MAIN;
        CREATE INDEX ON products USING gin (tags) WITH (fastupdate = off);
        CREATE INDEX ON products (price);
        CREATE INDEX ON products (popularity DESC, key);

        CREATE TABLE variants (
            product integer NOT NULL REFERENCES products ON DELETE CASCADE,
            id text NOT NULL,
            position integer NOT NULL,
            retired boolean NOT NULL DEFAULT false,
            options json NOT NULL,
            option_tags text[] NOT NULL,
            price numeric CHECK (price >= 0),
            stock integer CHECK (stock >= 0),  -- null: not tracked
            image text,
            PRIMARY KEY (product, id)
        );

        CREATE TABLE images (
            name text PRIMARY KEY,
            content bytea NOT NULL
        );

        -- No foreign key: checking one would double the time of a large import.
        CREATE TABLE postings (
            term text COLLATE "C" NOT NULL,
            product integer NOT NULL,
            frequency real NOT NULL,
            length real NOT NULL
        );
        CREATE INDEX ON postings (term, product) INCLUDE (frequency, length);

        CREATE TABLE terms (
            term text COLLATE "C" PRIMARY KEY,
            rarity real NOT NULL
        );

        CREATE TABLE shoppers (
            id text PRIMARY KEY,
            created_at timestamptz NOT NULL DEFAULT now(),
            active_at timestamptz NOT NULL DEFAULT now()
        );

        CREATE TABLE receipts (
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            key text NOT NULL,
            result json NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now(),
            PRIMARY KEY (shopper_id, key)
        );

        CREATE TABLE cart_lines (
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            product integer NOT NULL,
            variant_id text NOT NULL,
            quantity integer NOT NULL CHECK (quantity > 0),
            position bigint GENERATED ALWAYS AS IDENTITY,
            PRIMARY KEY (shopper_id, product, variant_id),
            FOREIGN KEY (product, variant_id) REFERENCES variants ON DELETE CASCADE
        );

        CREATE TABLE quotes (
            id text PRIMARY KEY,
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            status text NOT NULL DEFAULT 'open',
            document json NOT NULL,
            expires_at timestamptz NOT NULL
        );
        CREATE INDEX ON quotes (shopper_id);

        CREATE TABLE orders (
            id text PRIMARY KEY,
            shopper_id text NOT NULL REFERENCES shoppers,
            quote_id text NOT NULL UNIQUE REFERENCES quotes,
            status text NOT NULL DEFAULT 'placed',
            total numeric NOT NULL,
            currency text NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now()
        );
        CREATE INDEX ON orders (shopper_id, created_at);

        -- A copy, so that an order stays readable whatever becomes of the catalogue.
        CREATE TABLE order_lines (
            order_id text NOT NULL REFERENCES orders ON DELETE CASCADE,
            position integer NOT NULL,
            product_id text NOT NULL,
            variant_id text NOT NULL,
            title text NOT NULL,
            titles json NOT NULL,
            options json NOT NULL,
            quantity integer NOT NULL,
            unit_price numeric NOT NULL,
            PRIMARY KEY (order_id, position)
        );

        CREATE TABLE feedback (
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            product integer NOT NULL REFERENCES products ON DELETE CASCADE,
            signal text NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now(),
            PRIMARY KEY (shopper_id, product)
        );
    """)
