"""Prunes each thread to its latest checkpoint, which is all that turns keep from now on."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.execute("""
        DO $$ BEGIN
            -- LangGraph makes its tables at a server's first start.
            IF to_regclass('checkpoint_writes') IS NULL THEN RETURN; END IF;

            CREATE TEMP TABLE latest ON COMMIT DROP AS
                SELECT DISTINCT ON (thread_id) thread_id, checkpoint_id,
                    checkpoint -> 'channel_versions' AS versions
                FROM checkpoints ORDER BY thread_id, checkpoint_id DESC;
            ANALYZE latest;
            DELETE FROM checkpoints old USING latest
            WHERE old.thread_id = latest.thread_id AND old.checkpoint_id < latest.checkpoint_id;
            DELETE FROM checkpoint_writes old USING latest
            WHERE old.thread_id = latest.thread_id AND old.checkpoint_id < latest.checkpoint_id;
            DELETE FROM checkpoint_blobs old USING latest
            WHERE old.thread_id = latest.thread_id AND old.version < versions ->> old.channel;
        END $$;
    """)
