"""The job queue, feeds, and imports with the files that wait for them."""

from alembic import op
from procrastinate.schema import SchemaManager

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    # Of procrastinate 3.10, to which pyproject.toml holds it. A later one needs a revision here.
    op.get_bind().exec_driver_sql(SchemaManager.get_schema().replace("%", "%%"))
    op.execute("""
        CREATE TABLE feeds (
            id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            url text NOT NULL,
            every interval NOT NULL,
            options json NOT NULL
        );

        CREATE TABLE imports (
            id text PRIMARY KEY,
            feed_id integer REFERENCES feeds ON DELETE CASCADE,
            files text[] NOT NULL,
            options json NOT NULL,
            forced boolean NOT NULL DEFAULT false,  -- may retire any share of the catalogue
            status text NOT NULL DEFAULT 'queued',
            starts integer NOT NULL DEFAULT 0,
            progress json,
            report json,
            error json,
            created_at timestamptz NOT NULL DEFAULT now(),
            finished_at timestamptz
        );
        CREATE INDEX ON imports (feed_id, created_at);
        CREATE UNIQUE INDEX ON imports (feed_id) WHERE finished_at IS NULL;

        CREATE TABLE import_chunks (
            import_id text NOT NULL REFERENCES imports ON DELETE CASCADE,
            file integer NOT NULL,
            position integer NOT NULL,
            content bytea NOT NULL,
            PRIMARY KEY (import_id, file, position)
        );
        -- Kept for minutes, so not worth compressing.
        ALTER TABLE import_chunks ALTER content SET STORAGE EXTERNAL;
    """)
