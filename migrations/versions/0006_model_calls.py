"""The record of calls to language models, and what they cost each month."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.execute("""
        -- No foreign keys: what was spent stays on record when a thread is deleted.
        CREATE TABLE model_calls (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            created_at timestamptz NOT NULL DEFAULT now(),
            task text NOT NULL,
            node text NOT NULL,
            shopper_id text,
            turn_id text,
            server text NOT NULL,
            model text NOT NULL,
            is_fallback boolean NOT NULL,
            outcome text NOT NULL DEFAULT 'unfinished',
            fell_back boolean
                GENERATED ALWAYS AS (outcome NOT IN ('answered', 'unfinished')) STORED,
            latency_ms integer,
            input_tokens integer NOT NULL DEFAULT 0,
            output_tokens integer NOT NULL DEFAULT 0,
            cost numeric NOT NULL DEFAULT 0
        );
        CREATE INDEX ON model_calls (shopper_id, created_at);
        CREATE INDEX ON model_calls (turn_id);
        CREATE INDEX ON model_calls USING brin (created_at);

        -- A running sum, so that checking the budget reads one row.
        CREATE TABLE model_spending (month timestamptz PRIMARY KEY, cost numeric NOT NULL);
    """)
