"""No automatic vacuum of the tables with HNSW indexes, which is unsafe beside inserts."""

from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.execute("""
        DO $$ DECLARE vectors text; BEGIN
            FOR vectors IN SELECT name FROM vector_indexes UNION SELECT name FROM photo_tables LOOP
                EXECUTE 'ALTER TABLE IF EXISTS ' || quote_ident(vectors)
                    || ' SET (autovacuum_enabled = false, vacuum_index_cleanup = off)';
            END LOOP;
        END $$
    """)
