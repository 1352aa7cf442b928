"""Threads with their lease, turns, the event log, and the secret that signs tokens."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE threads (
            id text PRIMARY KEY,
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            title text NOT NULL,
            last_seq integer NOT NULL DEFAULT 0,
            pending json,  -- the event of the open interrupt
            running_turn text,
            lease_epoch bigint NOT NULL DEFAULT 0,
            lease_until timestamptz,
            cancel_requested boolean NOT NULL DEFAULT false,
            created_at timestamptz NOT NULL DEFAULT now(),
            updated_at timestamptz NOT NULL DEFAULT now(),
            -- Makes the epoch a key: a FOR KEY SHARE lock then holds off a takeover, and only that.
            UNIQUE (id, lease_epoch)
        );
        CREATE INDEX ON threads (shopper_id);
        CREATE INDEX ON threads (running_turn) WHERE running_turn IS NOT NULL;

        CREATE TABLE turns (
            id text PRIMARY KEY,
            thread_id text NOT NULL REFERENCES threads ON DELETE CASCADE,
            shopper_id text NOT NULL,
            request_key text,  -- what makes a repeated request the same request
            request json NOT NULL,
            first_seq integer NOT NULL,
            attempts integer NOT NULL DEFAULT 1,
            created_at timestamptz NOT NULL DEFAULT now(),
            UNIQUE (shopper_id, request_key)
        );
        CREATE INDEX ON turns (thread_id, first_seq);

        CREATE TABLE events (
            thread_id text NOT NULL REFERENCES threads ON DELETE CASCADE,
            seq integer NOT NULL,
            turn_id text NOT NULL,
            name text NOT NULL,
            data text NOT NULL,  -- JSON, kept as it is sent
            PRIMARY KEY (thread_id, seq)
        );

        CREATE TABLE secrets (
            name text PRIMARY KEY,
            value text NOT NULL
        );
    """)
