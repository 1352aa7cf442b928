"""The record of each turn, the audit trail of carts and orders, and the turn behind a search."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE turn_records (
            turn_id text PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
            created_at timestamptz NOT NULL DEFAULT now(),
            status text NOT NULL,
            duration_ms real NOT NULL,
            course text NOT NULL  -- JSON, which is parsed only when someone looks
        );
        CREATE INDEX ON turn_records (created_at);

        ALTER TABLE searches ADD turn_id text, ADD found_nothing boolean NOT NULL DEFAULT false;

        CREATE TABLE audit (
            id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
            created_at timestamptz NOT NULL DEFAULT now(),
            shopper_id text NOT NULL REFERENCES shoppers ON DELETE CASCADE,
            channel text NOT NULL,
            turn_id text,  -- no foreign key: the trail outlasts a deleted thread
            order_id text,
            action text NOT NULL,
            details jsonb NOT NULL
        );
        CREATE INDEX ON audit (shopper_id, id);
        CREATE INDEX ON audit (turn_id) WHERE turn_id IS NOT NULL;
        CREATE INDEX ON audit (order_id) WHERE order_id IS NOT NULL;

        -- Writes nothing for a shopper who is being erased. The ledger makes the two settings.
        CREATE FUNCTION add_to_audit(shopper text, order_id text, action text, details jsonb)
        RETURNS void LANGUAGE sql AS $$
            INSERT INTO audit (shopper_id, channel, turn_id, order_id, action, details)
            SELECT id, coalesce(nullif(current_setting('shopgraph.channel', true), ''), 'system'),
                nullif(current_setting('shopgraph.turn', true), ''), order_id, action, details
            FROM shoppers WHERE id = shopper FOR KEY SHARE
        $$;

        CREATE FUNCTION audit_quantity(line cart_lines, before integer, after integer)
        RETURNS void LANGUAGE sql AS $$
            SELECT add_to_audit(
                line.shopper_id, NULL,
                CASE 0 WHEN before THEN 'line_added' WHEN after THEN 'line_removed'
                    ELSE 'line_changed' END,
                jsonb_build_object(
                    'product_id', p.id, 'variant_id', line.variant_id, 'title', p.title,
                    'options', v.options, 'before', before, 'after', after))
            -- The product is gone already if its deletion is what empties the line.
            FROM (SELECT) always LEFT JOIN products p ON p.key = line.product
            LEFT JOIN variants v ON (v.product, v.id) = (line.product, line.variant_id)
            WHERE before <> after
        $$;

        CREATE FUNCTION audit_cart_line() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            IF (OLD.shopper_id, OLD.product, OLD.variant_id)
                    = (NEW.shopper_id, NEW.product, NEW.variant_id) THEN
                PERFORM audit_quantity(NEW, OLD.quantity, NEW.quantity);
            ELSE
                PERFORM audit_quantity(OLD, OLD.quantity, 0) WHERE TG_OP <> 'INSERT';
                PERFORM audit_quantity(NEW, 0, NEW.quantity) WHERE TG_OP <> 'DELETE';
            END IF;
            RETURN NULL;
        END $$;
        CREATE TRIGGER audit AFTER INSERT OR UPDATE OR DELETE ON cart_lines
            FOR EACH ROW EXECUTE FUNCTION audit_cart_line();

        CREATE FUNCTION audit_order() RETURNS trigger LANGUAGE plpgsql AS $$
        DECLARE
            subject orders := CASE TG_OP WHEN 'DELETE' THEN OLD ELSE NEW END;
            action text := CASE
                WHEN TG_OP = 'DELETE' THEN 'deleted'
                WHEN NEW.status IS DISTINCT FROM OLD.status THEN NEW.status
                WHEN NEW.paid_at IS DISTINCT FROM OLD.paid_at THEN 'paid'
                WHEN NEW.shopper_id IS DISTINCT FROM OLD.shopper_id THEN 'transferred'
                WHEN NEW IS DISTINCT FROM OLD THEN 'changed' END;
        BEGIN
            PERFORM add_to_audit(
                subject.shopper_id, subject.id, 'order_' || action,
                jsonb_build_object('total', jsonb_build_object(
                    'amount', subject.total::text, 'currency', subject.currency)))
            WHERE action IS NOT NULL;
            RETURN NULL;
        END $$;
        CREATE TRIGGER audit AFTER INSERT OR UPDATE OR DELETE ON orders
            FOR EACH ROW EXECUTE FUNCTION audit_order();
    """)
