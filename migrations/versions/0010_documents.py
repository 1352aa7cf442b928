"""The shop's documents: their versions, and the passages of the newest, indexed."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.execute("""
        -- One with no versions has been deleted.
        CREATE TABLE documents (
            document_id text PRIMARY KEY,
            version integer NOT NULL,  -- the newest
            analysis text NOT NULL DEFAULT ''  -- that its passages were indexed by
        );
        CREATE TABLE document_versions (
            document_id text REFERENCES documents,
            version integer,
            name text NOT NULL,
            title text NOT NULL,
            text text NOT NULL,
            blocks jsonb NOT NULL,
            pages integer NOT NULL,
            pages_without_text integer[] NOT NULL,
            is_demo boolean NOT NULL,
            created_at timestamptz NOT NULL DEFAULT now(),
            PRIMARY KEY (document_id, version)
        );
        CREATE TABLE passages (
            key bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            document_id text NOT NULL,
            version integer NOT NULL,
            section text NOT NULL,
            page integer NOT NULL,
            start integer NOT NULL,
            "end" integer NOT NULL,
            quote text NOT NULL,
            length real NOT NULL,
            FOREIGN KEY (document_id, version) REFERENCES document_versions ON DELETE CASCADE
        );
        CREATE INDEX ON passages (document_id);
        CREATE TABLE passage_terms (
            passage bigint REFERENCES passages ON DELETE CASCADE,
            term text COLLATE "C",
            frequency real NOT NULL,
            PRIMARY KEY (passage, term)
        );
        CREATE INDEX ON passage_terms (term);
        -- Few enough to scan, so models of any dimensions share the table.
        CREATE TABLE passage_vectors (
            passage bigint NOT NULL REFERENCES passages ON DELETE CASCADE,
            model text NOT NULL,
            embedding halfvec NOT NULL
        );
        CREATE INDEX ON passage_vectors (passage, model);
    """)
