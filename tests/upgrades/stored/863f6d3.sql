--
-- PostgreSQL database dump
--

\restrict DWCHGdlTIYcdU64eknFCvoctyOZjyuWbb7AhQoYZ6NICvwNnmbObpfDbR7Win16

-- Dumped from database version 18.6
-- Dumped by pg_dump version 18.6

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: procrastinate_job_event_type; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.procrastinate_job_event_type AS ENUM (
    'deferred',
    'started',
    'deferred_for_retry',
    'failed',
    'succeeded',
    'cancelled',
    'abort_requested',
    'aborted',
    'scheduled',
    'retried'
);


--
-- Name: procrastinate_job_status; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.procrastinate_job_status AS ENUM (
    'todo',
    'doing',
    'succeeded',
    'failed',
    'cancelled',
    'aborting',
    'aborted'
);


--
-- Name: procrastinate_job_to_defer_v1; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.procrastinate_job_to_defer_v1 AS (
	queue_name character varying,
	task_name character varying,
	priority integer,
	lock text,
	queueing_lock text,
	args jsonb,
	scheduled_at timestamp with time zone
);


--
-- Name: add_to_audit(text, text, text, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.add_to_audit(shopper text, order_id text, action text, details jsonb) RETURNS void
    LANGUAGE sql
    AS $$
            INSERT INTO audit (shopper_id, channel, turn_id, order_id, action, details)
            SELECT id, coalesce(nullif(current_setting('shopgraph.channel', true), ''), 'system'),
                nullif(current_setting('shopgraph.turn', true), ''), order_id, action, details
            FROM shoppers WHERE id = shopper FOR KEY SHARE
        $$;


--
-- Name: audit_cart_line(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.audit_cart_line() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: audit_order(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.audit_order() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


SET default_table_access_method = heap;

--
-- Name: cart_lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cart_lines (
    shopper_id text NOT NULL,
    product integer NOT NULL,
    variant_id text NOT NULL,
    quantity integer NOT NULL,
    "position" bigint NOT NULL,
    CONSTRAINT cart_lines_quantity_check CHECK ((quantity > 0))
);


--
-- Name: audit_quantity(public.cart_lines, integer, integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.audit_quantity(line public.cart_lines, before integer, after integer) RETURNS void
    LANGUAGE sql
    AS $$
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


--
-- Name: procrastinate_cancel_job_v1(bigint, boolean, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_cancel_job_v1(job_id bigint, abort boolean, delete_job boolean) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status = 'todo'
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        IF abort THEN
            UPDATE procrastinate_jobs
            SET abort_requested = true,
                status = CASE status
                    WHEN 'todo' THEN 'cancelled'::procrastinate_job_status ELSE status
                END
            WHERE id = job_id AND status IN ('todo', 'doing')
            RETURNING id INTO _job_id;
        ELSE
            UPDATE procrastinate_jobs
            SET status = 'cancelled'::procrastinate_job_status
            WHERE id = job_id AND status = 'todo'
            RETURNING id INTO _job_id;
        END IF;
    END IF;
    RETURN _job_id;
END;
$$;


--
-- Name: procrastinate_defer_jobs_v1(public.procrastinate_job_to_defer_v1[]); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_defer_jobs_v1(jobs public.procrastinate_job_to_defer_v1[]) RETURNS bigint[]
    LANGUAGE plpgsql
    AS $$
DECLARE
    job_ids bigint[];
BEGIN
    WITH inserted_jobs AS (
        INSERT INTO procrastinate_jobs (queue_name, task_name, priority, lock, queueing_lock, args, scheduled_at)
        SELECT (job).queue_name,
               (job).task_name,
               (job).priority,
               (job).lock,
               (job).queueing_lock,
               (job).args,
               (job).scheduled_at
        FROM unnest(jobs) AS job
        RETURNING id
    )
    SELECT array_agg(id) FROM inserted_jobs INTO job_ids;

    RETURN job_ids;
END;
$$;


--
-- Name: procrastinate_defer_periodic_job_v2(character varying, character varying, character varying, character varying, integer, character varying, bigint, jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_defer_periodic_job_v2(_queue_name character varying, _lock character varying, _queueing_lock character varying, _task_name character varying, _priority integer, _periodic_id character varying, _defer_timestamp bigint, _args jsonb) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
	_job_id bigint;
	_defer_id bigint;
BEGIN
    INSERT
        INTO procrastinate_periodic_defers (task_name, periodic_id, defer_timestamp)
        VALUES (_task_name, _periodic_id, _defer_timestamp)
        ON CONFLICT DO NOTHING
        RETURNING id into _defer_id;

    IF _defer_id IS NULL THEN
        RETURN NULL;
    END IF;

    UPDATE procrastinate_periodic_defers
        SET job_id = (
            SELECT COALESCE((
                SELECT unnest(procrastinate_defer_jobs_v1(
                    ARRAY[
                        ROW(
                            _queue_name,
                            _task_name,
                            _priority,
                            _lock,
                            _queueing_lock,
                            _args,
                            NULL::timestamptz
                        )
                    ]::procrastinate_job_to_defer_v1[]
                ))
            ), NULL)
        )
        WHERE id = _defer_id
        RETURNING job_id INTO _job_id;

    DELETE
        FROM procrastinate_periodic_defers
        USING (
            SELECT id
            FROM procrastinate_periodic_defers
            WHERE procrastinate_periodic_defers.task_name = _task_name
            AND procrastinate_periodic_defers.periodic_id = _periodic_id
            AND procrastinate_periodic_defers.defer_timestamp < _defer_timestamp
            ORDER BY id
            FOR UPDATE
        ) to_delete
        WHERE procrastinate_periodic_defers.id = to_delete.id;

    RETURN _job_id;
END;
$$;


--
-- Name: procrastinate_jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_jobs (
    id bigint NOT NULL,
    queue_name character varying(128) NOT NULL,
    task_name character varying(128) NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    lock text,
    queueing_lock text,
    args jsonb DEFAULT '{}'::jsonb NOT NULL,
    status public.procrastinate_job_status DEFAULT 'todo'::public.procrastinate_job_status NOT NULL,
    scheduled_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    abort_requested boolean DEFAULT false NOT NULL,
    worker_id bigint,
    CONSTRAINT check_not_todo_abort_requested CHECK ((NOT ((status = 'todo'::public.procrastinate_job_status) AND (abort_requested = true))))
);


--
-- Name: procrastinate_fetch_job_v2(character varying[], bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_fetch_job_v2(target_queue_names character varying[], p_worker_id bigint) RETURNS public.procrastinate_jobs
    LANGUAGE plpgsql
    AS $$
DECLARE
	found_jobs procrastinate_jobs;
BEGIN
    WITH candidate AS (
        SELECT jobs.*
            FROM procrastinate_jobs AS jobs
            WHERE
                -- reject the job if its lock has earlier or higher priority jobs
                NOT EXISTS (
                    SELECT 1
                        FROM procrastinate_jobs AS other_jobs
                        WHERE
                            jobs.lock IS NOT NULL
                            AND other_jobs.lock = jobs.lock
                            AND (
                                -- job with same lock is already running
                                other_jobs.status = 'doing'
                                OR
                                -- job with same lock is waiting and has higher priority (or same priority but was queued first)
                                (
                                    other_jobs.status = 'todo'
                                    AND (
                                        other_jobs.priority > jobs.priority
                                        OR (
                                        other_jobs.priority = jobs.priority
                                        AND other_jobs.id < jobs.id
                                        )
                                    )
                                )
                            )
                )
                AND jobs.status = 'todo'
                AND (target_queue_names IS NULL OR jobs.queue_name = ANY( target_queue_names ))
                AND (jobs.scheduled_at IS NULL OR jobs.scheduled_at <= now())
            ORDER BY jobs.priority DESC, jobs.id ASC LIMIT 1
            FOR UPDATE OF jobs SKIP LOCKED
    )
    UPDATE procrastinate_jobs
        SET status = 'doing', worker_id = p_worker_id
        FROM candidate
        WHERE procrastinate_jobs.id = candidate.id
        RETURNING procrastinate_jobs.* INTO found_jobs;

 RETURN found_jobs;
END;
$$;


--
-- Name: procrastinate_finish_job_v1(bigint, public.procrastinate_job_status, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_finish_job_v1(job_id bigint, end_status public.procrastinate_job_status, delete_job boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
BEGIN
    IF end_status NOT IN ('succeeded', 'failed', 'aborted') THEN
        RAISE 'End status should be either "succeeded", "failed" or "aborted" (job id: %)', job_id;
    END IF;
    IF delete_job THEN
        DELETE FROM procrastinate_jobs
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = end_status,
            abort_requested = false,
            attempts = CASE status
                WHEN 'doing' THEN attempts + 1 ELSE attempts
            END
        WHERE id = job_id AND status IN ('todo', 'doing')
        RETURNING id INTO _job_id;
    END IF;
    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" or "todo" status (job id: %)', job_id;
    END IF;
END;
$$;


--
-- Name: procrastinate_notify_queue_abort_job_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_notify_queue_abort_job_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'abort_job_requested', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_notify_queue_job_inserted_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_notify_queue_job_inserted_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
DECLARE
    payload TEXT;
BEGIN
    SELECT json_build_object('type', 'job_inserted', 'job_id', NEW.id)::text INTO payload;
	PERFORM pg_notify('procrastinate_queue_v1#' || NEW.queue_name, payload);
	PERFORM pg_notify('procrastinate_any_queue_v1', payload);
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_prune_stalled_workers_v1(double precision); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_prune_stalled_workers_v1(seconds_since_heartbeat double precision) RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    DELETE FROM procrastinate_workers
    WHERE last_heartbeat < NOW() - (seconds_since_heartbeat || 'SECOND')::INTERVAL
    RETURNING procrastinate_workers.id;
END;
$$;


--
-- Name: procrastinate_register_worker_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_register_worker_v1() RETURNS TABLE(worker_id bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN QUERY
    INSERT INTO procrastinate_workers DEFAULT VALUES
    RETURNING procrastinate_workers.id;
END;
$$;


--
-- Name: procrastinate_retry_job_v1(bigint, timestamp with time zone, integer, character varying, character varying); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_retry_job_v1(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
BEGIN
    SELECT abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status = 'doing'
    FOR UPDATE
    INTO _abort_requested;
    IF _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or not in "doing" status (job id: %)', job_id;
    END IF;
END;
$$;


--
-- Name: procrastinate_retry_job_v2(bigint, timestamp with time zone, integer, character varying, character varying); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_retry_job_v2(job_id bigint, retry_at timestamp with time zone, new_priority integer, new_queue_name character varying, new_lock character varying) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
    _job_id bigint;
    _abort_requested boolean;
    _current_status procrastinate_job_status;
BEGIN
    SELECT status, abort_requested FROM procrastinate_jobs
    WHERE id = job_id AND status IN ('doing', 'failed')
    FOR UPDATE
    INTO _current_status, _abort_requested;
    IF _current_status = 'doing' AND _abort_requested THEN
        UPDATE procrastinate_jobs
        SET status = 'failed'::procrastinate_job_status
        WHERE id = job_id AND status = 'doing'
        RETURNING id INTO _job_id;
    ELSE
        UPDATE procrastinate_jobs
        SET status = 'todo'::procrastinate_job_status,
            attempts = attempts + 1,
            scheduled_at = retry_at,
            priority = COALESCE(new_priority, priority),
            queue_name = COALESCE(new_queue_name, queue_name),
            lock = COALESCE(new_lock, lock)
        WHERE id = job_id AND status IN ('doing', 'failed')
        RETURNING id INTO _job_id;
    END IF;

    IF _job_id IS NULL THEN
        RAISE 'Job was not found or has an invalid status to retry (job id: %)', job_id;
    END IF;

END;
$$;


--
-- Name: procrastinate_trigger_abort_requested_events_procedure_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'abort_requested'::procrastinate_job_event_type);
    RETURN NEW;
END;
$$;


--
-- Name: procrastinate_trigger_function_scheduled_events_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type, at)
        VALUES (NEW.id, 'scheduled'::procrastinate_job_event_type, NEW.scheduled_at);

	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_trigger_function_status_events_insert_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO procrastinate_events(job_id, type)
        VALUES (NEW.id, 'deferred'::procrastinate_job_event_type);
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_trigger_function_status_events_update_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_trigger_function_status_events_update_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    WITH t AS (
        SELECT CASE
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND NEW.status = 'doing'::procrastinate_job_status
                THEN 'started'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'deferred_for_retry'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'failed'::procrastinate_job_status
                THEN 'failed'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'succeeded'::procrastinate_job_status
                THEN 'succeeded'::procrastinate_job_event_type
            WHEN OLD.status = 'todo'::procrastinate_job_status
                AND (
                    NEW.status = 'cancelled'::procrastinate_job_status
                    OR NEW.status = 'failed'::procrastinate_job_status
                    OR NEW.status = 'succeeded'::procrastinate_job_status
                )
                THEN 'cancelled'::procrastinate_job_event_type
            WHEN OLD.status = 'doing'::procrastinate_job_status
                AND NEW.status = 'aborted'::procrastinate_job_status
                THEN 'aborted'::procrastinate_job_event_type
            WHEN OLD.status = 'failed'::procrastinate_job_status
                AND NEW.status = 'todo'::procrastinate_job_status
                THEN 'retried'::procrastinate_job_event_type
            ELSE NULL
        END as event_type
    )
    INSERT INTO procrastinate_events(job_id, type)
        SELECT NEW.id, t.event_type
        FROM t
        WHERE t.event_type IS NOT NULL;
	RETURN NEW;
END;
$$;


--
-- Name: procrastinate_unlink_periodic_defers_v1(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_unlink_periodic_defers_v1() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_periodic_defers
    SET job_id = NULL
    WHERE job_id = OLD.id;
    RETURN OLD;
END;
$$;


--
-- Name: procrastinate_unregister_worker_v1(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_unregister_worker_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    DELETE FROM procrastinate_workers
    WHERE id = worker_id;
END;
$$;


--
-- Name: procrastinate_update_heartbeat_v1(bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.procrastinate_update_heartbeat_v1(worker_id bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE procrastinate_workers
    SET last_heartbeat = NOW()
    WHERE id = worker_id;
END;
$$;


--
-- Name: agents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.agents (
    id text NOT NULL,
    shopper_id text NOT NULL,
    name text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    used_at timestamp with time zone
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: audit; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    shopper_id text NOT NULL,
    channel text NOT NULL,
    turn_id text,
    order_id text,
    action text NOT NULL,
    details jsonb NOT NULL
);


--
-- Name: audit_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.audit ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: cart_lines_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.cart_lines ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.cart_lines_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: catalog; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.catalog (
    only_row boolean DEFAULT true NOT NULL,
    currency text DEFAULT 'USD'::text NOT NULL,
    is_demo boolean DEFAULT false NOT NULL,
    revision bigint DEFAULT 0 NOT NULL,
    index_version text,
    product_count integer DEFAULT 0 NOT NULL,
    mean_length real DEFAULT 1 NOT NULL,
    vocabulary json DEFAULT '{}'::json NOT NULL,
    CONSTRAINT catalog_only_row_check CHECK (only_row)
);


--
-- Name: checkpoint_blobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_blobs (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    channel text NOT NULL,
    version text NOT NULL,
    type text NOT NULL,
    blob bytea
);


--
-- Name: checkpoint_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_migrations (
    v integer NOT NULL
);


--
-- Name: checkpoint_writes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_writes (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    task_id text NOT NULL,
    idx integer NOT NULL,
    channel text NOT NULL,
    type text,
    blob bytea NOT NULL,
    task_path text DEFAULT ''::text NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    thread_id text NOT NULL,
    checkpoint_ns text DEFAULT ''::text NOT NULL,
    checkpoint_id text NOT NULL,
    parent_checkpoint_id text,
    type text,
    checkpoint jsonb NOT NULL,
    metadata jsonb DEFAULT '{}'::jsonb NOT NULL
);


--
-- Name: coupons; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.coupons (
    code text NOT NULL,
    percent numeric,
    amount numeric,
    minimum numeric,
    expires_at timestamp with time zone,
    CONSTRAINT coupons_amount_check CHECK ((amount > (0)::numeric)),
    CONSTRAINT coupons_check CHECK (((percent IS NULL) <> (amount IS NULL))),
    CONSTRAINT coupons_percent_check CHECK (((percent > (0)::numeric) AND (percent <= (100)::numeric)))
);


--
-- Name: document_versions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.document_versions (
    document_id text NOT NULL,
    version integer NOT NULL,
    name text NOT NULL,
    title text NOT NULL,
    text text NOT NULL,
    blocks jsonb NOT NULL,
    pages integer NOT NULL,
    pages_without_text integer[] NOT NULL,
    is_demo boolean NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: documents; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.documents (
    document_id text NOT NULL,
    version integer NOT NULL,
    analysis text DEFAULT ''::text NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    thread_id text NOT NULL,
    seq integer NOT NULL,
    turn_id text NOT NULL,
    name text NOT NULL,
    data text NOT NULL
);


--
-- Name: feedback; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feedback (
    shopper_id text NOT NULL,
    product integer NOT NULL,
    signal text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: feeds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.feeds (
    id integer NOT NULL,
    url text NOT NULL,
    every interval NOT NULL,
    options json NOT NULL
);


--
-- Name: feeds_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.feeds ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.feeds_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: images; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.images (
    name text NOT NULL,
    content bytea NOT NULL
);


--
-- Name: import_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.import_chunks (
    import_id text NOT NULL,
    file integer NOT NULL,
    "position" integer NOT NULL,
    content bytea NOT NULL
);
ALTER TABLE ONLY public.import_chunks ALTER COLUMN content SET STORAGE EXTERNAL;


--
-- Name: imports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.imports (
    id text NOT NULL,
    feed_id integer,
    files text[] NOT NULL,
    options json NOT NULL,
    forced boolean DEFAULT false NOT NULL,
    status text DEFAULT 'queued'::text NOT NULL,
    starts integer DEFAULT 0 NOT NULL,
    progress json,
    report json,
    error json,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone
);


--
-- Name: model_calls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_calls (
    id bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    task text NOT NULL,
    node text NOT NULL,
    shopper_id text,
    turn_id text,
    server text NOT NULL,
    model text NOT NULL,
    is_fallback boolean NOT NULL,
    outcome text DEFAULT 'unfinished'::text NOT NULL,
    fell_back boolean GENERATED ALWAYS AS ((outcome <> ALL (ARRAY['answered'::text, 'unfinished'::text]))) STORED,
    latency_ms integer,
    input_tokens integer DEFAULT 0 NOT NULL,
    output_tokens integer DEFAULT 0 NOT NULL,
    cost numeric DEFAULT 0 NOT NULL
);


--
-- Name: model_calls_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.model_calls ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.model_calls_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: model_spending; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.model_spending (
    month timestamp with time zone NOT NULL,
    cost numeric NOT NULL
);


--
-- Name: orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.orders (
    id text NOT NULL,
    shopper_id text NOT NULL,
    quote_id text NOT NULL,
    status text DEFAULT 'placed'::text NOT NULL,
    total numeric NOT NULL,
    currency text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    paid_at timestamp with time zone,
    expires_at timestamp with time zone,
    charges jsonb,
    coupon text,
    address text,
    tracking jsonb
);


--
-- Name: simulated_orders; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.simulated_orders (
    id text NOT NULL,
    shopper_id text NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: numbered_orders; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.numbered_orders AS
 SELECT every_order.id,
    every_order.shopper_id,
    every_order.status,
    every_order.created_at,
    every_order.is_simulated,
    verdict.is_sale,
    row_number() OVER (ORDER BY every_order.created_at, every_order.id) AS order_number,
    ((every_order.created_at AT TIME ZONE 'UTC'::text))::date AS day,
    (count(*) FILTER (WHERE verdict.is_sale) OVER (PARTITION BY every_order.shopper_id ORDER BY every_order.created_at, every_order.id ROWS UNBOUNDED PRECEDING) - (verdict.is_sale)::integer) AS earlier_sales
   FROM ( SELECT orders.id,
            orders.shopper_id,
            orders.status,
            orders.created_at,
            false AS is_simulated
           FROM public.orders
          WHERE (orders.currency = ( SELECT catalog.currency
                   FROM public.catalog))
        UNION ALL
         SELECT simulated_orders.id,
            simulated_orders.shopper_id,
            simulated_orders.status,
            simulated_orders.created_at,
            true
           FROM public.simulated_orders
          WHERE ( SELECT catalog.is_demo
                   FROM public.catalog)) every_order,
    LATERAL ( SELECT (every_order.status <> ALL (ARRAY['cancelled'::text, 'expired'::text])) AS is_sale) verdict;


--
-- Name: order_lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.order_lines (
    order_id text NOT NULL,
    "position" integer NOT NULL,
    product_id text NOT NULL,
    variant_id text NOT NULL,
    title text NOT NULL,
    titles json NOT NULL,
    options json NOT NULL,
    quantity integer NOT NULL,
    unit_price numeric NOT NULL,
    sku text
);


--
-- Name: outbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outbox (
    id text NOT NULL,
    order_id text NOT NULL,
    type text NOT NULL,
    body json,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    delivered_at timestamp with time zone
);


--
-- Name: passage_terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passage_terms (
    passage bigint NOT NULL,
    term text NOT NULL COLLATE pg_catalog."C",
    frequency real NOT NULL
);


--
-- Name: passage_vectors; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passage_vectors (
    passage bigint NOT NULL,
    model text NOT NULL,
    embedding public.halfvec NOT NULL
);


--
-- Name: passages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.passages (
    key bigint NOT NULL,
    document_id text NOT NULL,
    version integer NOT NULL,
    section text NOT NULL,
    page integer NOT NULL,
    start integer NOT NULL,
    "end" integer NOT NULL,
    quote text NOT NULL,
    length real NOT NULL
);


--
-- Name: passages_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.passages ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.passages_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: photo_tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.photo_tables (
    name text NOT NULL,
    revision bigint
);


--
-- Name: postings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.postings (
    term text NOT NULL COLLATE pg_catalog."C",
    product integer NOT NULL,
    frequency real NOT NULL,
    length real NOT NULL
);


--
-- Name: procrastinate_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_events (
    id bigint NOT NULL,
    job_id bigint NOT NULL,
    type public.procrastinate_job_event_type,
    at timestamp with time zone DEFAULT now()
);


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.procrastinate_events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.procrastinate_events_id_seq OWNED BY public.procrastinate_events.id;


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.procrastinate_jobs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.procrastinate_jobs_id_seq OWNED BY public.procrastinate_jobs.id;


--
-- Name: procrastinate_periodic_defers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_periodic_defers (
    id bigint NOT NULL,
    task_name character varying(128) NOT NULL,
    defer_timestamp bigint,
    job_id bigint,
    periodic_id character varying(128) DEFAULT ''::character varying NOT NULL
);


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.procrastinate_periodic_defers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.procrastinate_periodic_defers_id_seq OWNED BY public.procrastinate_periodic_defers.id;


--
-- Name: procrastinate_workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.procrastinate_workers (
    id bigint NOT NULL,
    last_heartbeat timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.procrastinate_workers ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.procrastinate_workers_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: products; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.products (
    key integer NOT NULL,
    id text NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    price numeric,
    in_stock boolean DEFAULT true NOT NULL,
    rating real,
    popularity double precision NOT NULL,
    digest text NOT NULL,
    passage_digest text NOT NULL,
    length real NOT NULL,
    tags tsvector NOT NULL,
    measures jsonb NOT NULL,
    listing json NOT NULL,
    title text GENERATED ALWAYS AS ((listing ->> 'title'::text)) STORED
);
ALTER TABLE ONLY public.products ALTER COLUMN tags SET STORAGE MAIN;


--
-- Name: products_key_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.products ALTER COLUMN key ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.products_key_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: quotes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.quotes (
    id text NOT NULL,
    shopper_id text NOT NULL,
    status text DEFAULT 'open'::text NOT NULL,
    document json NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    answer text,
    CONSTRAINT quotes_answer_check CHECK ((answer = ANY (ARRAY['declined'::text, 'handed_off'::text])))
);


--
-- Name: rate_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.rate_counts (
    key text NOT NULL,
    uses integer NOT NULL,
    ends_at timestamp with time zone NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    shopper_id text NOT NULL,
    key text NOT NULL,
    result json NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: report_orders; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.report_orders AS
 SELECT n.order_number,
    n.day,
    n.status,
    n.is_sale,
    n.is_simulated,
        CASE n.earlier_sales
            WHEN 0 THEN 'new'::text
            ELSE 'returning'::text
        END AS customer_type,
    COALESCE(((orders.charges #>> '{discount,amount}'::text[]))::numeric, (0)::numeric) AS order_discount,
    COALESCE(((orders.charges #>> '{delivery,amount}'::text[]))::numeric, (0)::numeric) AS order_delivery,
    COALESCE(((orders.charges #>> '{tax,amount,amount}'::text[]))::numeric, (0)::numeric) AS order_tax
   FROM (public.numbered_orders n
     LEFT JOIN public.orders USING (id));


--
-- Name: variants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.variants (
    product integer NOT NULL,
    id text NOT NULL,
    "position" integer NOT NULL,
    retired boolean DEFAULT false NOT NULL,
    options json NOT NULL,
    option_tags text[] NOT NULL,
    price numeric,
    stock integer,
    image text,
    sku text,
    store_id text,
    CONSTRAINT variants_price_check CHECK ((price >= (0)::numeric)),
    CONSTRAINT variants_stock_check CHECK ((stock >= 0))
);


--
-- Name: report_products; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.report_products AS
 SELECT p.id AS product_id,
    p.title AS product,
    COALESCE((p.listing ->> 'brand'::text), '(none)'::text) AS brand,
    split_part(path.path, '/'::text, 1) AS category,
    split_part(path.path, '/'::text, '-1'::integer) AS subcategory,
    ( SELECT sum(v.stock) AS sum
           FROM public.variants v
          WHERE ((v.product = p.key) AND (NOT (v.retired OR p.retired)))) AS stock,
    (NOT p.retired) AS is_listed
   FROM public.products p,
    LATERAL COALESCE((p.listing #>> '{categories,0}'::text[]), '(none)'::text) path(path)
UNION ALL
 SELECT order_lines.product_id,
    max(order_lines.title) AS product,
    '(none)'::text AS brand,
    '(none)'::text AS category,
    '(none)'::text AS subcategory,
    NULL::bigint AS stock,
    false AS is_listed
   FROM public.order_lines
  WHERE (NOT (EXISTS ( SELECT
           FROM public.products
          WHERE (products.id = order_lines.product_id))))
  GROUP BY order_lines.product_id;


--
-- Name: simulated_order_lines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.simulated_order_lines (
    order_id text NOT NULL,
    product_id text NOT NULL,
    quantity integer NOT NULL,
    unit_price numeric NOT NULL
);


--
-- Name: report_sales; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.report_sales AS
 WITH discounted AS (
         SELECT order_lines.order_id,
            order_lines."position",
            order_lines.product_id,
            order_lines.quantity,
            ((order_lines.quantity)::numeric * order_lines.unit_price) AS price,
            ((orders.charges #>> '{discount,amount}'::text[]))::numeric AS discount,
            NULLIF(((orders.charges #>> '{subtotal,amount}'::text[]))::numeric, (0)::numeric) AS subtotal,
            sum(((order_lines.quantity)::numeric * order_lines.unit_price)) OVER (PARTITION BY order_lines.order_id ORDER BY order_lines."position") AS so_far
           FROM (public.order_lines
             JOIN public.orders ON ((orders.id = order_lines.order_id)))
        ), lines AS (
         SELECT discounted.order_id,
            discounted.product_id,
            discounted.quantity,
            (discounted.price - COALESCE((round(((discounted.discount * discounted.so_far) / discounted.subtotal), scale(discounted.discount)) - round(((discounted.discount * (discounted.so_far - discounted.price)) / discounted.subtotal), scale(discounted.discount))), (0)::numeric)) AS amount
           FROM discounted
        UNION ALL
         SELECT simulated_order_lines.order_id,
            simulated_order_lines.product_id,
            simulated_order_lines.quantity,
            ((simulated_order_lines.quantity)::numeric * simulated_order_lines.unit_price)
           FROM public.simulated_order_lines
        )
 SELECT numbered_orders.order_number,
    numbered_orders.day,
    lines.product_id,
    lines.quantity,
    lines.amount
   FROM (public.numbered_orders
     JOIN lines ON ((lines.order_id = numbered_orders.id)))
  WHERE numbered_orders.is_sale;


--
-- Name: searches; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.searches (
    slot integer NOT NULL,
    id text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    trace text NOT NULL,
    turn_id text,
    found_nothing boolean DEFAULT false NOT NULL
);


--
-- Name: simulated_searches; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.simulated_searches (
    shopper_id text NOT NULL,
    text text NOT NULL,
    found_nothing boolean NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: turns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turns (
    id text NOT NULL,
    thread_id text NOT NULL,
    shopper_id text NOT NULL,
    request_key text,
    request json NOT NULL,
    first_seq integer NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: report_searches; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.report_searches AS
 SELECT ((created_at AT TIME ZONE 'UTC'::text))::date AS day,
    found_nothing,
        CASE
            WHEN ((min(shopper_id) OVER alike <> max(shopper_id) OVER alike) AND ((length(text) >= 1) AND (length(text) <= 60)) AND (text !~ '[@＠]|://|www\.|(\d\W*){5}'::text)) THEN text
            ELSE '(withheld)'::text
        END AS query
   FROM ( SELECT COALESCE(turns.shopper_id, 'anonymous'::text) AS shopper_id,
            s.found_nothing,
            s.created_at,
            lower(btrim(((s.trace)::json #>> '{query,text}'::text[]))) AS text
           FROM (public.searches s
             LEFT JOIN public.turns ON ((turns.id = s.turn_id)))
        UNION ALL
         SELECT simulated_searches.shopper_id,
            simulated_searches.found_nothing,
            simulated_searches.created_at,
            simulated_searches.text
           FROM public.simulated_searches
          WHERE ( SELECT catalog.is_demo
                   FROM public.catalog)) every_search
  WINDOW alike AS (PARTITION BY text);


--
-- Name: search_numbers; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE UNLOGGED SEQUENCE public.search_numbers
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: shoppers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shoppers (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    active_at timestamp with time zone DEFAULT now() NOT NULL,
    is_guest boolean GENERATED ALWAYS AS ((NOT starts_with(id, 'usr_'::text))) STORED NOT NULL,
    origin text,
    coupon text,
    address text
);


--
-- Name: store; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.store (
    prefix text NOT NULL,
    key text NOT NULL,
    value jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP,
    updated_at timestamp with time zone DEFAULT CURRENT_TIMESTAMP,
    expires_at timestamp with time zone,
    ttl_minutes integer
);


--
-- Name: store_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.store_migrations (
    v integer NOT NULL
);


--
-- Name: terms; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.terms (
    term text NOT NULL COLLATE pg_catalog."C",
    rarity real NOT NULL
);


--
-- Name: threads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.threads (
    id text NOT NULL,
    shopper_id text NOT NULL,
    title text NOT NULL,
    last_seq integer DEFAULT 0 NOT NULL,
    pending json,
    running_turn text,
    lease_epoch bigint DEFAULT 0 NOT NULL,
    lease_until timestamp with time zone,
    cancel_requested boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: turn_records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.turn_records (
    turn_id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    status text NOT NULL,
    duration_ms real NOT NULL,
    course text NOT NULL
);


--
-- Name: uploads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uploads (
    id text NOT NULL,
    shopper_id text NOT NULL,
    content bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: vector_indexes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.vector_indexes (
    name text NOT NULL,
    model text NOT NULL,
    is_remote boolean NOT NULL,
    unrelated real NOT NULL,
    completed_at timestamp with time zone
);


--
-- Name: procrastinate_events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_events ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_events_id_seq'::regclass);


--
-- Name: procrastinate_jobs id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_jobs ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_jobs_id_seq'::regclass);


--
-- Name: procrastinate_periodic_defers id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers ALTER COLUMN id SET DEFAULT nextval('public.procrastinate_periodic_defers_id_seq'::regclass);


--
-- Data for Name: agents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.agents (id, shopper_id, name, created_at, expires_at, used_at) FROM stdin;
\.


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0014
\.


--
-- Data for Name: audit; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.audit (id, created_at, shopper_id, channel, turn_id, order_id, action, details) FROM stdin;
1	2026-12-30 05:57:00.125933+00	shp_ce3fa5deaf0aa957c90c62cf	chat	trn_314703a3d057302e6e313973	\N	line_added	{"after": 1, "title": "Dusk Watch", "before": 0, "options": {}, "product_id": "dusk", "variant_id": "dusk"}
2	2026-12-30 05:57:00.241245+00	shp_ce3fa5deaf0aa957c90c62cf	chat	trn_c7350043a7092e1a08e28fe8	ord_78ba53b6fc212eb73bedcfa7	order_placed	{"total": {"amount": "55.00", "currency": "USD"}}
3	2026-12-30 05:57:00.241245+00	shp_ce3fa5deaf0aa957c90c62cf	chat	trn_c7350043a7092e1a08e28fe8	\N	line_removed	{"after": 0, "title": "Dusk Watch", "before": 1, "options": {}, "product_id": "dusk", "variant_id": "dusk"}
4	2026-12-30 05:57:00.351673+00	shp_ce3fa5deaf0aa957c90c62cf	chat	trn_1f8f74da5df105e5b0a97222	\N	line_added	{"after": 2, "title": "Dawn Watch", "before": 0, "options": {}, "product_id": "dawn", "variant_id": "dawn"}
5	2026-12-30 05:57:05.546035+00	shp_d5bb63218e18cd7b463a3293	api	\N	\N	line_added	{"after": 1, "title": "Beeswax Candle", "before": 0, "options": {}, "product_id": "candle", "variant_id": "candle"}
6	2026-12-30 05:57:05.587309+00	shp_d5bb63218e18cd7b463a3293	api	\N	ord_2b0a9288906992fdeece3161	order_placed	{"total": {"amount": "8.00", "currency": "USD"}}
7	2026-12-30 05:57:05.587309+00	shp_d5bb63218e18cd7b463a3293	api	\N	\N	line_removed	{"after": 0, "title": "Beeswax Candle", "before": 1, "options": {}, "product_id": "candle", "variant_id": "candle"}
8	2026-12-30 05:57:05.614428+00	shp_d5bb63218e18cd7b463a3293	system	\N	ord_2b0a9288906992fdeece3161	order_shipped	{"total": {"amount": "8.00", "currency": "USD"}}
9	2026-12-30 05:57:05.625098+00	shp_d5bb63218e18cd7b463a3293	api	\N	\N	line_added	{"after": 2, "title": "Beeswax Candle", "before": 0, "options": {}, "product_id": "candle", "variant_id": "candle"}
10	2026-12-30 05:57:05.66087+00	shp_d5bb63218e18cd7b463a3293	api	\N	ord_878826e8ec35e5bdcea9f240	order_placed	{"total": {"amount": "16.00", "currency": "USD"}}
11	2026-12-30 05:57:05.66087+00	shp_d5bb63218e18cd7b463a3293	api	\N	\N	line_removed	{"after": 0, "title": "Beeswax Candle", "before": 2, "options": {}, "product_id": "candle", "variant_id": "candle"}
12	2026-12-30 05:57:05.690177+00	shp_d5bb63218e18cd7b463a3293	system	\N	ord_878826e8ec35e5bdcea9f240	order_paid	{"total": {"amount": "16.00", "currency": "USD"}}
13	2026-12-30 05:57:05.704425+00	shp_d5bb63218e18cd7b463a3293	api	\N	\N	line_added	{"after": 3, "title": "Beeswax Candle", "before": 0, "options": {}, "product_id": "candle", "variant_id": "candle"}
14	2026-12-30 05:57:05.738211+00	shp_d5bb63218e18cd7b463a3293	api	\N	ord_9030c48d6d418c964ee9f28e	order_placed	{"total": {"amount": "24.00", "currency": "USD"}}
15	2026-12-30 05:57:05.738211+00	shp_d5bb63218e18cd7b463a3293	api	\N	\N	line_removed	{"after": 0, "title": "Beeswax Candle", "before": 3, "options": {}, "product_id": "candle", "variant_id": "candle"}
16	2026-12-30 05:57:05.760668+00	shp_d5bb63218e18cd7b463a3293	system	\N	ord_9030c48d6d418c964ee9f28e	order_cancelled	{"total": {"amount": "24.00", "currency": "USD"}}
\.


--
-- Data for Name: cart_lines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cart_lines (shopper_id, product, variant_id, quantity, "position") FROM stdin;
shp_ce3fa5deaf0aa957c90c62cf	2	dawn	2	2
\.


--
-- Data for Name: catalog; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog (only_row, currency, is_demo, revision, index_version, product_count, mean_length, vocabulary) FROM stdin;
t	USD	f	2	3:b13173e8daabba66569cbb856741b92a	5	15.0034	{"currency":"USD","product_count":5,"is_english":true,"names":[["dusk watch",["title","Dusk Watch","dusk"]],["watch",["noun","watch",""]],["watch",["category","Watches",""]],["gear",["category","Gear",""]],["on",["brand","On",""]],["weight",["attribute","weight",""]],["waterproof",["attribute","waterproof",""]],["dawn watch",["title","Dawn Watch","dawn"]],["晨 光 手 表",["title","晨光手表","dawn"]],["手 表",["noun","手表",""]],["norra",["brand","Norra",""]],["material",["attribute","material",""]],["plastic",["value","Plastic","material"]],["trail sho",["title","Trail Shoes","trail"]],["sho",["noun","shoes",""]],["sho",["category","Shoes",""]],["color",["attribute","color",""]],["blue",["option","Blue","color"]],["size",["attribute","size",""]],["41",["option","41","size"]],["42",["option","42","size"]],["noon watch",["title","Noon Watch","noon"]],["leather",["value","Leather","material"]],["beeswax candle",["title","Beeswax Candle","candle"]],["candle",["noun","candle",""]],["wick",["attribute","Wick",""]],["cotton",["value","Cotton","Wick"]],["wristwatch",["gloss","手表",""]]],"words":{"watch":3,"dusk":1,"on":1,"gear":4,"waterproof":2,"g":2,"at":0,"night":0,"glow":0,"it":0,"光手":1,"dawn":1,"晨光":1,"手表":1,"norra":2,"plastic":1,"巧的":0,"款轻":0,"一款":0,"a":0,"light":0,"的手":0,"轻巧":0,"blue":1,"sho":1,"trail":1,"wet":0,"they":0,"rock":0,"grip":0,"noon":1,"leather":1,"dress":0,"beeswax":1,"cotton":1,"candle":1},"title_words":["光手","watch","dusk","dawn","晨光","手表","sho","trail","noon","on","beeswax","norra","candle"]}
\.


--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) FROM stdin;
thr_e1cb8c8c89ec80072998a3de		reply	00000000000000000000000000000012	msgpack	\\x90
thr_e1cb8c8c89ec80072998a3de		agenda	00000000000000000000000000000012	msgpack	\\x90
thr_e1cb8c8c89ec80072998a3de		memory	00000000000000000000000000000012	msgpack	\\x8fa5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a76e6f7468696e67a56c6973747390a5666f63757391a5747261696ca8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a4706c616ec0a56f66666572c0af6465736372696265645f70686f746fc0a86c616e6775616765c0a773756d6d61727990
thr_e1cb8c8c89ec80072998a3de		messages	00000000000000000000000000000009	msgpack	\\x93c7b20594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a568656c6c6fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f30623864323430622d643134322d343863652d613866662d653436623737373334363738b36d6f64656c5f76616c69646174655f6a736f6ec8010e0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d93948656c6c6f212054656c6c206d65207768617420796f75277265206c6f6f6b696e6720666f722c20616e642049276c6c2066696e642069742eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32653566386635372d383163312d346564612d396331352d326239383730626338313535aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7c00594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b36164642074686520547261696c2053686f6573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f34323161313039382d626232362d346630662d383464352d646366373864626166643165b36d6f64656c5f76616c69646174655f6a736f6e
thr_e1cb8c8c89ec80072998a3de		question	00000000000000000000000000000012	msgpack	\\x86a670726f6d707484a56576656e74ad636c6172696669636174696f6eac696e746572727570745f6964a0a87175657374696f6ed92e57686963682073697a6520776f756c6420796f75206c696b6520666f722074686520547261696c2053686f65733fa76f7074696f6e7392a23431a23432a361637483a870726f647563747390a3616374a9656469745f63617274a565646974739185a476657262a3616464a46974656d89a8706f736974696f6ec0ab70726f647563745f69647391a5747261696caa76617269616e745f6964c0a5776f7264739289a56661636574a766656174757265a676616c75657391a5747261696ca46e616d65a0a76d696e696d756dc0a76d6178696d756dc0a86578636c75646564c2a8737472656e677468a87265717569726564a6736f75726365a473616964a56c6162656ca5747261696c89a56661636574a46b696e64a676616c75657391a573686f6573a46e616d65a0a76d696e696d756dc0a76d6178696d756dc0a86578636c75646564c2a8737472656e677468a87265717569726564a6736f75726365a473616964a56c6162656ca573686f6573a763686f6963657390a765787472656d65c0a8686f775f6d616e79a36f6e65a5616d6f6e67a3616e79a8646566696e697465c3a87175616e74697479c0ab6d61795f62655f73697a65c2ab7265706c6163656d656e74c0a4736c6f7400a461736b73a66f7074696f6ea46e616d65a473697a65a676616c75657392a23431a23432
thr_4c119e8e249b25f7e0e6cb6d		reply	00000000000000000000000000000029	msgpack	\\x90
thr_4c119e8e249b25f7e0e6cb6d		agenda	00000000000000000000000000000029	msgpack	\\x90
thr_4c119e8e249b25f7e0e6cb6d		memory	00000000000000000000000000000029	msgpack	\\x8fa5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a463617274a56c6973747390a5666f63757391a46461776ea8636f6d706172656490a56c696e65739192a46461776ea46461776eab636172745f6c6973746564c3a772656d6f76656490a4756e646f9184a6616374696f6ea672656d6f7665aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea87175616e7469747902b27175657374696f6e735f696e5f615f726f7700a4706c616ec0a56f66666572c0af6465736372696265645f70686f746fc0a86c616e6775616765c0a773756d6d61727993b64164646564203120c397204475736b2057617463682ed94f4f72646572206f72645f37386261353362366663323132656237336265646366613720697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb64164646564203220c397204461776e2057617463682e
thr_4c119e8e249b25f7e0e6cb6d		messages	00000000000000000000000000000026	msgpack	\\x97c7ce0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d92061646420746865204475736b20576174636820616e6420636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f37643365363139312d653038652d343166382d393763332d623861666564663233343435b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203120c397204475736b2057617463682e20596f7572206361727420636f6d657320746f202435352e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f35623533636162392d373362622d343564302d396335622d326631633138393162356231aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7b00594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a3796573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f30306362306332392d323435632d343832342d393164622d303137376662656234356632b36d6f64656c5f76616c69646174655f6a736f6ec801240594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d94f4f72646572206f72645f37386261353362366663323132656237336265646366613720697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32323762343864302d313135372d346162642d623534392d353035323130353631626331aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7bf0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b26164642032204461776e2057617463686573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f36373736333666632d626533392d346438662d626238622d303462396562363039356230b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203220c397204461776e2057617463682e20596f7572206361727420636f6d657320746f202438362e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f63353336383330332d396234662d346138652d383063622d336661326335306631343130aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7b60594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a9636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f37313233363964332d363139612d343936342d613266662d343565626136383739343338b36d6f64656c5f76616c69646174655f6a736f6e
thr_4c119e8e249b25f7e0e6cb6d		question	00000000000000000000000000000029	msgpack	\\x82a461736b73ac636f6e6669726d6174696f6ea670726f6d707486a56576656e74ac636f6e6669726d6174696f6eac696e746572727570745f6964a0a6616374696f6eab706c6163655f6f72646572a87175657374696f6ed95c5468617420636f6d657320746f202438362e303020666f72203220c397204461776e2057617463682e204e6f207061796d656e742069732074616b656e20686572652e205368616c6c204920706c61636520746865206f726465723fa571756f74658aa5746f74616c82a6616d6f756e74a538362e3030a863757272656e6379a3555344a763686172676573c0a6636f75706f6ec0ad756e757365645f636f75706f6ec0a761646472657373c0ab68616e645f6f66665f746fc0a871756f74655f6964bc71756f5f623536323330626635643736363230336665343537303736a56c696e65739188aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea57469746c65aa4461776e205761746368a67469746c657381a27a68ace699a8e58589e6898be8a1a8a76f7074696f6e7380a87175616e7469747902aa756e69745f707269636582a6616d6f756e74a534332e3030a863757272656e6379a3555344a3736b75c0a77061796d656e74a96e6f745f74616b656eaa657870697265735f6174bb323132362d31322d30365430353a35373a30302e3339323631325aa86f726465725f6964c0
thr_2cce569679617f0a3dbbb4f9		reply	00000000000000000000000000000014	msgpack	\\x90
thr_2cce569679617f0a3dbbb4f9		agenda	00000000000000000000000000000012	msgpack	\\x90
thr_2cce569679617f0a3dbbb4f9		memory	00000000000000000000000000000012	msgpack	\\x8fa5746f70696387a863726974657269619189a56661636574a46b696e64a676616c75657391a777617463686573a46e616d65a0a76d696e696d756dc0a76d6178696d756dc0a86578636c75646564c2a8737472656e677468a87265717569726564a6736f75726365a473616964a56c6162656ca777617463686573a4736f7274a970726963655f617363a7736f72745f627990a96f63636173696f6e7390a47365656e93a46461776ea46475736ba46e6f6f6eac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a46c697374a56c697374739193a46461776ea46475736ba46e6f6f6ea5666f63757391a46461776ea8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a4706c616ec0a56f66666572c0af6465736372696265645f70686f746fc0a86c616e6775616765c0a773756d6d61727991a777617463686573
thr_2cce569679617f0a3dbbb4f9		messages	00000000000000000000000000000014	msgpack	\\x94c7c50594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b84920616d20616c6c657267696320746f207065616e757473b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f64333836333536632d356136322d343763632d396532312d396435386134323436343430b36d6f64656c5f76616c69646174655f6a736f6ec801270594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d95249276c6c2072656d656d6265723a20616c6c657267696320746f207065616e7574732e2053617920e2809c666f72676574206d7920707265666572656e636573e2809d20746f20636c65617220746869732eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f37336166663139342d336631342d346464352d383665372d656133373531653564393266aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7c10594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b47468652063686561706573742077617463686573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f34333134313234652d366232332d346436302d623262332d316332653130373361373137b36d6f64656c5f76616c69646174655f6a736f6ec8011f0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d94a486572652069732077686174204920666f756e643a20776174636865732e20492075736564207768617420796f7520746f6c64206d65206265666f72653a206e6f207065616e7574732eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f66623932323234372d616139392d346165362d613939382d323435323235303538663939aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
\.


--
-- Data for Name: checkpoint_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoint_migrations (v) FROM stdin;
0
1
2
3
4
5
6
7
8
9
\.


--
-- Data for Name: checkpoint_writes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoint_writes (thread_id, checkpoint_ns, checkpoint_id, task_id, idx, channel, type, blob, task_path) FROM stdin;
thr_e1cb8c8c89ec80072998a3de		1f20415d-4105-6e36-800b-4f526ea35bb6	9b04eadf-a211-fffb-f0c7-599f65d61017	-3	__interrupt__	msgpack	\\x91c7b50293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756583a56576656e74ad636c6172696669636174696f6ea87175657374696f6ed92e57686963682073697a6520776f756c6420796f75206c696b6520666f722074686520547261696c2053686f65733fa76f7074696f6e7392a23431a23432a26964d9206566373130633461656266336639333333323462613661333436616338623164af726573706f6e73655f736368656d61c0	~__pregel_pull, clarification
thr_4c119e8e249b25f7e0e6cb6d		1f20415d-4455-6104-801c-58e84cb42f33	01eae9de-2e46-3167-40f7-e1c6020fc222	-3	__interrupt__	msgpack	\\x91c8023c0293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756585a56576656e74ac636f6e6669726d6174696f6ea6616374696f6eab706c6163655f6f72646572a87175657374696f6ed95c5468617420636f6d657320746f202438362e303020666f72203220c397204461776e2057617463682e204e6f207061796d656e742069732074616b656e20686572652e205368616c6c204920706c61636520746865206f726465723fa571756f74658aa5746f74616c82a6616d6f756e74a538362e3030a863757272656e6379a3555344a763686172676573c0a6636f75706f6ec0ad756e757365645f636f75706f6ec0a761646472657373c0ab68616e645f6f66665f746fc0a871756f74655f6964bc71756f5f623536323330626635643736363230336665343537303736a56c696e65739188aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea57469746c65aa4461776e205761746368a67469746c657381a27a68ace699a8e58589e6898be8a1a8a76f7074696f6e7380a87175616e7469747902aa756e69745f707269636582a6616d6f756e74a534332e3030a863757272656e6379a3555344a3736b75c0a77061796d656e74a96e6f745f74616b656eaa657870697265735f6174bb323132362d31322d30365430353a35373a30302e3339323631325aa86f726465725f6964c0a26964d9206232323139323332643836333866636165643065333736616639366638633133af726573706f6e73655f736368656d61c0	~__pregel_pull, confirm
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata) FROM stdin;
thr_e1cb8c8c89ec80072998a3de		1f20415d-4105-6e36-800b-4f526ea35bb6	\N	\N	{"v": 4, "id": "1f20415d-4105-6e36-800b-4f526ea35bb6", "ts": "2026-12-30T05:57:00.057989+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000011"}, "intent": {"branch:to:intent": "00000000000000000000000000000009"}, "respond": {"branch:to:respond": "00000000000000000000000000000006"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008"}, "small_talk": {"branch:to:small_talk": "00000000000000000000000000000004"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000012"}}, "channel_values": {"lift": null, "image_id": null, "language": null, "speaking": "en", "branch:to:clarification": null}, "channel_versions": {"lift": "00000000000000000000000000000010", "reply": "00000000000000000000000000000012", "agenda": "00000000000000000000000000000012", "memory": "00000000000000000000000000000012", "image_id": "00000000000000000000000000000010", "language": "00000000000000000000000000000010", "messages": "00000000000000000000000000000009", "question": "00000000000000000000000000000012", "speaking": "00000000000000000000000000000012", "__start__": "00000000000000000000000000000009", "branch:to:cart": "00000000000000000000000000000012", "branch:to:intent": "00000000000000000000000000000010", "branch:to:respond": "00000000000000000000000000000007", "branch:to:small_talk": "00000000000000000000000000000005", "branch:to:supervisor": "00000000000000000000000000000013", "branch:to:clarification": "00000000000000000000000000000013"}, "updated_channels": ["branch:to:clarification"]}	{"step": 11, "source": "loop", "parents": {}}
thr_4c119e8e249b25f7e0e6cb6d		1f20415d-4455-6104-801c-58e84cb42f33	\N	\N	{"v": 4, "id": "1f20415d-4455-6104-801c-58e84cb42f33", "ts": "2026-12-30T05:57:00.405152+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000021"}, "place": {"branch:to:place": "00000000000000000000000000000014"}, "intent": {"branch:to:intent": "00000000000000000000000000000026"}, "confirm": {"branch:to:confirm": "00000000000000000000000000000010"}, "respond": {"branch:to:respond": "00000000000000000000000000000023"}, "checkout": {"branch:to:checkout": "00000000000000000000000000000028"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000025"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000029"}}, "channel_values": {"lift": null, "image_id": null, "language": null, "speaking": "en", "branch:to:confirm": null}, "channel_versions": {"lift": "00000000000000000000000000000027", "reply": "00000000000000000000000000000029", "agenda": "00000000000000000000000000000029", "memory": "00000000000000000000000000000029", "image_id": "00000000000000000000000000000027", "language": "00000000000000000000000000000027", "messages": "00000000000000000000000000000026", "question": "00000000000000000000000000000029", "speaking": "00000000000000000000000000000029", "__start__": "00000000000000000000000000000026", "branch:to:cart": "00000000000000000000000000000022", "branch:to:place": "00000000000000000000000000000015", "branch:to:intent": "00000000000000000000000000000027", "branch:to:confirm": "00000000000000000000000000000030", "branch:to:respond": "00000000000000000000000000000024", "branch:to:checkout": "00000000000000000000000000000029", "branch:to:supervisor": "00000000000000000000000000000030"}, "updated_channels": ["branch:to:confirm"]}	{"step": 28, "source": "loop", "parents": {}}
thr_2cce569679617f0a3dbbb4f9		1f20415d-452f-69ff-800c-5d1d4bb597b9	\N	\N	{"v": 4, "id": "1f20415d-452f-69ff-800c-5d1d4bb597b9", "ts": "2026-12-30T05:57:00.493997+00:00", "versions_seen": {"intent": {"branch:to:intent": "00000000000000000000000000000009"}, "memory": {"branch:to:memory": "00000000000000000000000000000004"}, "respond": {"branch:to:respond": "00000000000000000000000000000013"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008"}, "retrieval": {"branch:to:retrieval": "00000000000000000000000000000011"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000012"}}, "channel_values": {"lift": null, "image_id": null, "language": null, "question": null, "speaking": "en"}, "channel_versions": {"lift": "00000000000000000000000000000010", "reply": "00000000000000000000000000000014", "agenda": "00000000000000000000000000000012", "memory": "00000000000000000000000000000012", "image_id": "00000000000000000000000000000010", "language": "00000000000000000000000000000010", "messages": "00000000000000000000000000000014", "question": "00000000000000000000000000000012", "speaking": "00000000000000000000000000000012", "__start__": "00000000000000000000000000000009", "branch:to:intent": "00000000000000000000000000000010", "branch:to:memory": "00000000000000000000000000000005", "branch:to:respond": "00000000000000000000000000000014", "branch:to:retrieval": "00000000000000000000000000000012", "branch:to:supervisor": "00000000000000000000000000000013"}, "updated_channels": ["messages", "reply"]}	{"step": 12, "source": "loop", "parents": {}}
\.


--
-- Data for Name: coupons; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.coupons (code, percent, amount, minimum, expires_at) FROM stdin;
\.


--
-- Data for Name: document_versions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.document_versions (document_id, version, name, title, text, blocks, pages, pages_without_text, is_demo, created_at) FROM stdin;
doc_1625d90c32e5ebaf615d9974	1	terms.md	Returns	Returns\n\nTime limit\n\nYou can return anything within 45 days of delivery.	[{"end": 7, "kind": "heading", "page": 1, "level": 1, "start": 0}, {"end": 19, "kind": "heading", "page": 1, "level": 2, "start": 9}, {"end": 72, "kind": "text", "page": 1, "level": 0, "start": 21}]	1	{}	f	2026-12-30 05:57:05.52344+00
\.


--
-- Data for Name: documents; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.documents (document_id, version, analysis) FROM stdin;
doc_1625d90c32e5ebaf615d9974	1	30470b2988631f98154487ddf2c3eac3
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (thread_id, seq, turn_id, name, data) FROM stdin;
thr_e1cb8c8c89ec80072998a3de	1	trn_f5fc1759210dc25a4d89ba9d	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_e1cb8c8c89ec80072998a3de", "turn_id" : "trn_f5fc1759210dc25a4d89ba9d", "seq" : 1}
thr_e1cb8c8c89ec80072998a3de	2	trn_f5fc1759210dc25a4d89ba9d	text_delta	{"event":"text_delta","delta":"Hello! Tell me what you're looking for, and I'll find it.","thread_id":"thr_e1cb8c8c89ec80072998a3de","turn_id":"trn_f5fc1759210dc25a4d89ba9d","seq":2}
thr_e1cb8c8c89ec80072998a3de	3	trn_f5fc1759210dc25a4d89ba9d	done	{"event":"done","status":"completed","thread_id":"thr_e1cb8c8c89ec80072998a3de","turn_id":"trn_f5fc1759210dc25a4d89ba9d","seq":3}
thr_e1cb8c8c89ec80072998a3de	4	trn_f188216e18abf2bd81b4bf09	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_e1cb8c8c89ec80072998a3de", "turn_id" : "trn_f188216e18abf2bd81b4bf09", "seq" : 4}
thr_e1cb8c8c89ec80072998a3de	5	trn_f188216e18abf2bd81b4bf09	clarification	{"event":"clarification","question":"Which size would you like for the Trail Shoes?","options":["41","42"],"interrupt_id":"ef710c4aebf3f933324ba6a346ac8b1d","thread_id":"thr_e1cb8c8c89ec80072998a3de","turn_id":"trn_f188216e18abf2bd81b4bf09","seq":5}
thr_e1cb8c8c89ec80072998a3de	6	trn_f188216e18abf2bd81b4bf09	done	{"event":"done","status":"interrupted","thread_id":"thr_e1cb8c8c89ec80072998a3de","turn_id":"trn_f188216e18abf2bd81b4bf09","seq":6}
thr_4c119e8e249b25f7e0e6cb6d	1	trn_314703a3d057302e6e313973	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_4c119e8e249b25f7e0e6cb6d", "turn_id" : "trn_314703a3d057302e6e313973", "seq" : 1}
thr_4c119e8e249b25f7e0e6cb6d	2	trn_314703a3d057302e6e313973	tool	{"event":"tool","name":"add_to_cart","arguments":{"product_id":"dusk","variant_id":"dusk"},"summary":"dusk: 0 → 1","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":2}
thr_4c119e8e249b25f7e0e6cb6d	3	trn_314703a3d057302e6e313973	cart_action	{"event":"cart_action","action":"add","cart":{"lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null,"available":true,"stock":3}],"total":{"amount":"55.00","currency":"USD"}},"thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":3}
thr_4c119e8e249b25f7e0e6cb6d	4	trn_314703a3d057302e6e313973	tool	{"event":"tool","name":"quote_cart","arguments":{},"summary":"$55.00","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":4}
thr_4c119e8e249b25f7e0e6cb6d	5	trn_314703a3d057302e6e313973	text_delta	{"event":"text_delta","delta":"Added 1 × Dusk Watch.","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":5}
thr_4c119e8e249b25f7e0e6cb6d	6	trn_314703a3d057302e6e313973	text_delta	{"event":"text_delta","delta":" Your cart comes to $55.00.","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":6}
thr_4c119e8e249b25f7e0e6cb6d	7	trn_314703a3d057302e6e313973	confirmation	{"event":"confirmation","action":"place_order","question":"That comes to $55.00 for 1 × Dusk Watch. No payment is taken here. Shall I place the order?","quote":{"total":{"amount":"55.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_0c9df1a8a25402304a4aa6fa","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.151460Z"},"order_id":null,"interrupt_id":"a1a5e7bb5ce74262254e4e7d1c062346","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":7}
thr_4c119e8e249b25f7e0e6cb6d	8	trn_314703a3d057302e6e313973	done	{"event":"done","status":"interrupted","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_314703a3d057302e6e313973","seq":8}
thr_4c119e8e249b25f7e0e6cb6d	9	trn_c7350043a7092e1a08e28fe8	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_4c119e8e249b25f7e0e6cb6d", "turn_id" : "trn_c7350043a7092e1a08e28fe8", "seq" : 9}
thr_4c119e8e249b25f7e0e6cb6d	10	trn_c7350043a7092e1a08e28fe8	order	{"event":"order","order":{"order_id":"ord_78ba53b6fc212eb73bedcfa7","quote_id":"quo_0c9df1a8a25402304a4aa6fa","status":"placed","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null}],"total":{"amount":"55.00","currency":"USD"},"charges":null,"coupon":null,"address":null,"tracking":null,"payment":"not_taken","created_at":"2026-12-30T05:57:00.241245Z","expires_at":null},"thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_c7350043a7092e1a08e28fe8","seq":10}
thr_4c119e8e249b25f7e0e6cb6d	11	trn_c7350043a7092e1a08e28fe8	text_delta	{"event":"text_delta","delta":"Order ord_78ba53b6fc212eb73bedcfa7 is placed, for $55.00. No payment was taken.","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_c7350043a7092e1a08e28fe8","seq":11}
thr_4c119e8e249b25f7e0e6cb6d	12	trn_c7350043a7092e1a08e28fe8	done	{"event":"done","status":"completed","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_c7350043a7092e1a08e28fe8","seq":12}
thr_4c119e8e249b25f7e0e6cb6d	13	trn_1f8f74da5df105e5b0a97222	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_4c119e8e249b25f7e0e6cb6d", "turn_id" : "trn_1f8f74da5df105e5b0a97222", "seq" : 13}
thr_4c119e8e249b25f7e0e6cb6d	14	trn_1f8f74da5df105e5b0a97222	tool	{"event":"tool","name":"add_to_cart","arguments":{"product_id":"dawn","variant_id":"dawn","quantity":2},"summary":"dawn: 0 → 2","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_1f8f74da5df105e5b0a97222","seq":14}
thr_4c119e8e249b25f7e0e6cb6d	15	trn_1f8f74da5df105e5b0a97222	cart_action	{"event":"cart_action","action":"add","cart":{"lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null,"available":true,"stock":10}],"total":{"amount":"86.00","currency":"USD"}},"thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_1f8f74da5df105e5b0a97222","seq":15}
thr_4c119e8e249b25f7e0e6cb6d	16	trn_1f8f74da5df105e5b0a97222	text_delta	{"event":"text_delta","delta":"Added 2 × Dawn Watch.","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_1f8f74da5df105e5b0a97222","seq":16}
thr_4c119e8e249b25f7e0e6cb6d	17	trn_1f8f74da5df105e5b0a97222	text_delta	{"event":"text_delta","delta":" Your cart comes to $86.00.","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_1f8f74da5df105e5b0a97222","seq":17}
thr_4c119e8e249b25f7e0e6cb6d	18	trn_1f8f74da5df105e5b0a97222	done	{"event":"done","status":"completed","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_1f8f74da5df105e5b0a97222","seq":18}
thr_4c119e8e249b25f7e0e6cb6d	19	trn_81264cee72e675cc5c63ac03	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_4c119e8e249b25f7e0e6cb6d", "turn_id" : "trn_81264cee72e675cc5c63ac03", "seq" : 19}
thr_4c119e8e249b25f7e0e6cb6d	20	trn_81264cee72e675cc5c63ac03	tool	{"event":"tool","name":"quote_cart","arguments":{},"summary":"$86.00","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_81264cee72e675cc5c63ac03","seq":20}
thr_4c119e8e249b25f7e0e6cb6d	21	trn_81264cee72e675cc5c63ac03	confirmation	{"event":"confirmation","action":"place_order","question":"That comes to $86.00 for 2 × Dawn Watch. No payment is taken here. Shall I place the order?","quote":{"total":{"amount":"86.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_b56230bf5d766203fe457076","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.392612Z"},"order_id":null,"interrupt_id":"b2219232d8638fcaed0e376af96f8c13","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_81264cee72e675cc5c63ac03","seq":21}
thr_4c119e8e249b25f7e0e6cb6d	22	trn_81264cee72e675cc5c63ac03	done	{"event":"done","status":"interrupted","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_81264cee72e675cc5c63ac03","seq":22}
thr_2cce569679617f0a3dbbb4f9	1	trn_ccebaa7edfa1e59984937555	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_2cce569679617f0a3dbbb4f9", "turn_id" : "trn_ccebaa7edfa1e59984937555", "seq" : 1}
thr_2cce569679617f0a3dbbb4f9	5	trn_b8c8bb5feeb1a0f9b15066cc	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_2cce569679617f0a3dbbb4f9", "turn_id" : "trn_b8c8bb5feeb1a0f9b15066cc", "seq" : 5}
thr_2cce569679617f0a3dbbb4f9	6	trn_b8c8bb5feeb1a0f9b15066cc	thinking	{"event":"thinking","stage":"retrieval","skills":[],"thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":6}
thr_2cce569679617f0a3dbbb4f9	7	trn_b8c8bb5feeb1a0f9b15066cc	tool	{"event":"tool","name":"search_products","arguments":{"request":{"criteria":[{"facet":"stock","values":[],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"inferred","label":""},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"},{"facet":"feature","values":["peanuts"],"name":"","minimum":null,"maximum":null,"excluded":true,"strength":"required","source":"remembered","label":"peanuts"}],"sort":"price_asc","sort_by":[],"limit":5,"skip":[],"similar_to":"","image_id":null}},"summary":"dawn, dusk, noon","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":7}
thr_2cce569679617f0a3dbbb4f9	8	trn_b8c8bb5feeb1a0f9b15066cc	criteria_card	{"event":"criteria_card","criteria":[{"facet":"stock","values":[],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"inferred","label":"in stock"},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"},{"facet":"feature","values":["peanuts"],"name":"","minimum":null,"maximum":null,"excluded":true,"strength":"required","source":"remembered","label":"no peanuts"}],"sort":"price_asc","image_id":null,"search_id":"search_650760e76e28f450d0bc4b4a","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":8}
thr_2cce569679617f0a3dbbb4f9	9	trn_b8c8bb5feeb1a0f9b15066cc	product_card	{"event":"product_card","rank":1,"product":{"id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"brand":"Norra","price":{"amount":"43.00","currency":"USD"},"price_varies":false,"image":null,"url":null,"categories":["Gear/Watches"],"options":{},"in_stock":true,"rating":2.7,"review_count":3},"reason":"A light watch.","evidence":[{"product_id":"dawn","source":"description","name":"","text":"A light watch.","rating":null,"id":"981e778cf7f3152a","url":"/api/products/dawn/passages/981e778cf7f3152a"}],"thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":9}
thr_2cce569679617f0a3dbbb4f9	10	trn_b8c8bb5feeb1a0f9b15066cc	product_card	{"event":"product_card","rank":2,"product":{"id":"dusk","title":"Dusk Watch","titles":{},"brand":"On","price":{"amount":"55.00","currency":"USD"},"price_varies":false,"image":null,"url":null,"categories":["Gear/Watches"],"options":{},"in_stock":true,"rating":4.8,"review_count":4},"reason":"It glows at night.","evidence":[{"product_id":"dusk","source":"description","name":"","text":"It glows at night.","rating":null,"id":"22ec8d10b7adb24f","url":"/api/products/dusk/passages/22ec8d10b7adb24f"}],"thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":10}
thr_2cce569679617f0a3dbbb4f9	11	trn_b8c8bb5feeb1a0f9b15066cc	product_card	{"event":"product_card","rank":3,"product":{"id":"noon","title":"Noon Watch","titles":{},"brand":"Norra","price":{"amount":"120.00","currency":"USD"},"price_varies":false,"image":null,"url":null,"categories":["Gear/Watches"],"options":{},"in_stock":true,"rating":null,"review_count":0},"reason":"A dress watch.","evidence":[{"product_id":"noon","source":"description","name":"","text":"A dress watch.","rating":null,"id":"c86cae666240f453","url":"/api/products/noon/passages/c86cae666240f453"}],"thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":11}
thr_2cce569679617f0a3dbbb4f9	12	trn_b8c8bb5feeb1a0f9b15066cc	text_delta	{"event":"text_delta","delta":"Here is what I found: watches.","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":12}
thr_2cce569679617f0a3dbbb4f9	13	trn_b8c8bb5feeb1a0f9b15066cc	text_delta	{"event":"text_delta","delta":" I used what you told me: no peanuts.","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":13}
thr_2cce569679617f0a3dbbb4f9	14	trn_b8c8bb5feeb1a0f9b15066cc	done	{"event":"done","status":"completed","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","seq":14}
thr_2cce569679617f0a3dbbb4f9	2	trn_ccebaa7edfa1e59984937555	tool	{"event":"tool","name":"update_preferences","arguments":{"remember":[{"kind":"allergy","value":"peanuts"}],"forget":[]},"summary":"allergy: peanuts","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_ccebaa7edfa1e59984937555","seq":2}
thr_2cce569679617f0a3dbbb4f9	3	trn_ccebaa7edfa1e59984937555	text_delta	{"event":"text_delta","delta":"I'll remember: allergic to peanuts. Say “forget my preferences” to clear this.","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_ccebaa7edfa1e59984937555","seq":3}
thr_2cce569679617f0a3dbbb4f9	4	trn_ccebaa7edfa1e59984937555	done	{"event":"done","status":"completed","thread_id":"thr_2cce569679617f0a3dbbb4f9","turn_id":"trn_ccebaa7edfa1e59984937555","seq":4}
\.


--
-- Data for Name: feedback; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.feedback (shopper_id, product, signal, created_at) FROM stdin;
\.


--
-- Data for Name: feeds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.feeds (id, url, every, options) FROM stdin;
\.


--
-- Data for Name: images; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.images (name, content) FROM stdin;
\.


--
-- Data for Name: import_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.import_chunks (import_id, file, "position", content) FROM stdin;
\.


--
-- Data for Name: imports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.imports (id, feed_id, files, options, forced, status, starts, progress, report, error, created_at, finished_at) FROM stdin;
import_3c35b0d614411d6dabb3326a	\N	{candles.csv}	{"currency": null, "format": null, "mapping": {}, "encoding": null, "image_base": null, "decimal_mark": null, "price_factor": null, "dry_run": false, "retire_missing": false, "local_images": false}	f	succeeded	1	\N	{"dry_run": false, "files": [{"name": "candles.csv", "format": "spreadsheet", "encoding": null}], "currency": "USD", "products": 1, "variants": 1, "added": 1, "changed": 0, "retired": 0, "unpublished": 0, "unpriced": 0, "reviews": 0, "missing_images": 0, "unindexed_images": {}, "skipped": 0, "skips": [], "notes": ["candles.csv: shoppers see these columns as attributes: Wick. To leave some out, give --map \\"ignore=HEADER,HEADER\\"."]}	\N	2026-12-30 05:57:00.608888+00	2026-12-30 05:57:04.266064+00
\.


--
-- Data for Name: model_calls; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_calls (id, created_at, task, node, shopper_id, turn_id, server, model, is_fallback, outcome, latency_ms, input_tokens, output_tokens, cost) FROM stdin;
\.


--
-- Data for Name: model_spending; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.model_spending (month, cost) FROM stdin;
\.


--
-- Data for Name: order_lines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.order_lines (order_id, "position", product_id, variant_id, title, titles, options, quantity, unit_price, sku) FROM stdin;
ord_78ba53b6fc212eb73bedcfa7	0	dusk	dusk	Dusk Watch	{}	{}	1	55.00	\N
ord_2b0a9288906992fdeece3161	0	candle	candle	Beeswax Candle	{}	{}	1	8.00	\N
ord_878826e8ec35e5bdcea9f240	0	candle	candle	Beeswax Candle	{}	{}	2	8.00	\N
ord_9030c48d6d418c964ee9f28e	0	candle	candle	Beeswax Candle	{}	{}	3	8.00	\N
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, shopper_id, quote_id, status, total, currency, created_at, paid_at, expires_at, charges, coupon, address, tracking) FROM stdin;
ord_78ba53b6fc212eb73bedcfa7	shp_ce3fa5deaf0aa957c90c62cf	quo_0c9df1a8a25402304a4aa6fa	placed	55.00	USD	2026-12-30 05:57:00.241245+00	\N	\N	\N	\N	\N	\N
ord_2b0a9288906992fdeece3161	shp_d5bb63218e18cd7b463a3293	quo_d646d3539b2d7d3bc57c6914	shipped	8.00	USD	2026-12-30 05:57:05.587309+00	\N	\N	\N	\N	12 Elm Road, Leeds	\N
ord_878826e8ec35e5bdcea9f240	shp_d5bb63218e18cd7b463a3293	quo_f32b66ad007f92455ed83df2	placed	16.00	USD	2026-12-30 05:57:05.66087+00	2026-12-30 05:57:05.690177+00	\N	\N	\N	12 Elm Road, Leeds	\N
ord_9030c48d6d418c964ee9f28e	shp_d5bb63218e18cd7b463a3293	quo_0b7fa8446cdc5a27d5992709	cancelled	24.00	USD	2026-12-30 05:57:05.738211+00	\N	\N	\N	\N	12 Elm Road, Leeds	\N
\.


--
-- Data for Name: outbox; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outbox (id, order_id, type, body, created_at, attempts, last_error, delivered_at) FROM stdin;
\.


--
-- Data for Name: passage_terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passage_terms (passage, term, frequency) FROM stdin;
1	@return	1.3
1	@how long	3
1	within	1
1	45	1
1	day	1
1	@when	1
1	@delivery	1
\.


--
-- Data for Name: passage_vectors; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passage_vectors (passage, model, embedding) FROM stdin;
\.


--
-- Data for Name: passages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.passages (key, document_id, version, section, page, start, "end", quote, length) FROM stdin;
1	doc_1625d90c32e5ebaf615d9974	1	Time limit	1	21	72	You can return anything within 45 days of delivery.	9.3
\.


--
-- Data for Name: photo_tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.photo_tables (name, revision) FROM stdin;
\.


--
-- Data for Name: postings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.postings (term, product, frequency, length) FROM stdin;
30	2	0.5	24.505
60	1	0.5	15.504
:leather	4	0.001	14.504
:norra	2	0.001	24.505
:norra	4	0.001	14.504
:on	1	0.001	15.504
:plastic	2	0.001	24.505
:waterproof	1	0.001	15.504
=shoes	3	0.001	14.001
=watch	1	0.001	15.504
=watch	2	0.001	24.505
=watch	4	0.001	14.504
>dawn	2	0.001	24.505
>dusk	1	0.001	15.504
>noon	4	0.001	14.504
>晨 光	2	0.001	24.505
dawn	2	3	24.505
dress	4	1	14.504
dusk	1	3	15.504
g	1	0.5	15.504
g	2	0.5	24.505
gear	1	2	15.504
gear	2	2	24.505
gear	3	2	14.001
gear	4	2	14.504
glow	1	1	15.504
grip	3	1	14.001
leather	4	0.5	14.504
light	2	1	24.505
night	1	1	15.504
noon	4	3	14.504
norra	2	2	24.505
norra	4	2	14.504
on	1	2	15.504
plastic	2	0.5	24.505
rock	3	1	14.001
shoe	3	5	14.001
they	3	1	14.001
trail	3	3	14.001
watch	1	5	15.504
watch	2	6	24.505
watch	4	6	14.504
waterproof	1	0.5	15.504
wet	3	1	14.001
一款	2	1	24.505
手表	2	4	24.505
晨光	2	3	24.505
轻巧	2	1	24.505
:cotton	5	0.001	6.503
=candle	5	0.001	6.503
>beeswax	5	0.001	6.503
beeswax	5	3	6.503
candl	5	3	6.503
cotton	5	0.5	6.503
\.


--
-- Data for Name: procrastinate_events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.procrastinate_events (id, job_id, type, at) FROM stdin;
\.


--
-- Data for Name: procrastinate_jobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.procrastinate_jobs (id, queue_name, task_name, priority, lock, queueing_lock, args, status, scheduled_at, attempts, abort_requested, worker_id) FROM stdin;
\.


--
-- Data for Name: procrastinate_periodic_defers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.procrastinate_periodic_defers (id, task_name, defer_timestamp, job_id, periodic_id) FROM stdin;
1	prune_rate_counts	1798609800	\N	
4	queue_due_feeds	1798610220	\N	
5	expire_unpaid_orders	1798610220	\N	
\.


--
-- Data for Name: procrastinate_workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.procrastinate_workers (id, last_heartbeat) FROM stdin;
\.


--
-- Data for Name: products; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.products (key, id, retired, price, in_stock, rating, popularity, digest, passage_digest, length, tags, measures, listing) FROM stdin;
1	dusk	f	55.00	t	4.8	0	3e10e09eeeea2baa9cc1aeb0b2d4d586	f03bc0edac2beaebaa4c5a3f44d66e89	15.504	'b:on' 'c:gear':6 'c:watch':8 'f:60':10 'f:dusk':1 'f:g':11 'f:gear':6 'f:on':4 'f:watch':2,8 'f:waterproof':13 'k:watch':2 'n:waterproof' 'n:weight' 'p:at':17 'p:glow':16 'p:it':15 'p:night':18 's:gear' 's:gear_watch' 's:watch' 't:dusk':1 't:on':4 't:watch':2	{"mass": [60.0], "mass:weight": [60.0]}	{"id":"dusk","title":"Dusk Watch","description":"It glows at night.","brand":"On","url":null,"categories":["Gear/Watches"],"attributes":{"weight":["60 g"],"waterproof":["Yes"]},"images":[],"reviews":[{"rating":5.0,"title":"Review","text":"I give it 5."},{"rating":5.0,"title":"Review","text":"I give it 5."},{"rating":5.0,"title":"Review","text":"I give it 5."},{"rating":4.0,"title":"Review","text":"I give it 4."}],"faq":[{"question":"Does it have an alarm?","answer":"Two of them."}],"translations":{}}
2	dawn	f	43.00	t	2.7	0	f1d88cf5b4efe150ea5e58805e540f95	dbd7cb893b2d7679cebc2e1ea8a2e15a	24.505	'b:norra' 'c:gear':11 'c:watch':13 'f:30':15 'f:dawn':1 'f:g':16 'f:gear':11 'f:norra':9 'f:plastic':18 'f:watch':2,13 'f:光':5 'f:手':6 'f:晨':4 'f:表':7 'k:watch':2 'k:手_表':6 'n:material' 'n:weight' 'p:a':20 'p:light':21 'p:watch':22 'p:一':24 'p:巧':27 'p:手':29 'p:款':25 'p:的':28 'p:表':30 'p:轻':26 's:gear' 's:gear_watch' 's:watch' 't:dawn':1 't:norra':9 't:watch':2 't:光':5 't:手':6 't:晨':4 't:表':7	{"mass": [30.0], "mass:weight": [30.0]}	{"id":"dawn","title":"Dawn Watch","description":"A light watch.","brand":"Norra","url":null,"categories":["Gear/Watches"],"attributes":{"weight":["30 g"],"material":["Plastic"]},"images":[],"reviews":[{"rating":3.0,"title":"Review","text":"I give it 3."},{"rating":2.0,"title":"Review","text":"I give it 2."},{"rating":3.0,"title":"Review","text":"I give it 3."}],"faq":[],"translations":{"zh":{"title":"晨光手表","description":"一款轻巧的手表。"}}}
3	trail	f	90.00	t	\N	0	4f113095e0f15e2ecfbcc308cb42bac1	e1c6a6b471a10f8c894f258ea3ff3e0e	14.001	'c:gear':4 'c:sho':6 'f:gear':4 'f:sho':2,6 'f:trail':1 'k:sho':2 'p:grip':9 'p:rock':11 'p:they':8 'p:wet':10 's:gear' 's:gear_sho' 's:sho' 't:sho':2 't:trail':1	{}	{"id":"trail","title":"Trail Shoes","description":"They grip wet rock.","brand":null,"url":null,"categories":["Gear/Shoes"],"attributes":{},"images":[],"reviews":[],"faq":[],"translations":{}}
4	noon	f	120.00	t	\N	0	82cee09533014782d28e5f622e11d76e	3a5fab85600d713b1c781d31e747c8cd	14.504	'b:norra' 'c:gear':6 'c:watch':8 'f:gear':6 'f:leather':10 'f:noon':1 'f:norra':4 'f:watch':2,8 'k:watch':2 'n:material' 'n:waterproof' 'p:a':14 'p:dress':15 'p:watch':16 's:gear' 's:gear_watch' 's:watch' 't:noon':1 't:norra':4 't:watch':2 'x:waterproof':12	{}	{"id":"noon","title":"Noon Watch","description":"A dress watch.","brand":"Norra","url":null,"categories":["Gear/Watches"],"attributes":{"material":["Leather"],"waterproof":["No"]},"images":[],"reviews":[],"faq":[],"translations":{}}
5	candle	f	8.00	t	\N	0	89a5c9e5fb46b3e1aaa302a7c411922b	b4c6f35a4f67a33ecd952371253ba883	6.503	'f:beeswax':1 'f:candle':2 'f:cotton':4 'k:candle':2 'n:wick' 't:beeswax':1 't:candle':2	{}	{"id":"candle","title":"Beeswax Candle","description":"","brand":null,"url":null,"categories":[],"attributes":{"Wick":["Cotton"]},"images":[],"reviews":[],"faq":[],"translations":{}}
\.


--
-- Data for Name: quotes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.quotes (id, shopper_id, status, document, expires_at, answer) FROM stdin;
quo_0c9df1a8a25402304a4aa6fa	shp_ce3fa5deaf0aa957c90c62cf	ordered	{"total":{"amount":"55.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_0c9df1a8a25402304a4aa6fa","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.151460Z"}	2126-12-06 05:57:00.15146+00	\N
quo_b56230bf5d766203fe457076	shp_ce3fa5deaf0aa957c90c62cf	open	{"total":{"amount":"86.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_b56230bf5d766203fe457076","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.392612Z"}	2126-12-06 05:57:00.392612+00	\N
quo_d646d3539b2d7d3bc57c6914	shp_d5bb63218e18cd7b463a3293	ordered	{"total":{"amount":"8.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":"12 Elm Road, Leeds","hand_off_to":null,"quote_id":"quo_d646d3539b2d7d3bc57c6914","lines":[{"product_id":"candle","variant_id":"candle","title":"Beeswax Candle","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"8.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:05.568545Z"}	2126-12-06 05:57:05.568545+00	\N
quo_f32b66ad007f92455ed83df2	shp_d5bb63218e18cd7b463a3293	ordered	{"total":{"amount":"16.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":"12 Elm Road, Leeds","hand_off_to":null,"quote_id":"quo_f32b66ad007f92455ed83df2","lines":[{"product_id":"candle","variant_id":"candle","title":"Beeswax Candle","titles":{},"options":{},"quantity":2,"unit_price":{"amount":"8.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:05.641603Z"}	2126-12-06 05:57:05.641603+00	\N
quo_0b7fa8446cdc5a27d5992709	shp_d5bb63218e18cd7b463a3293	ordered	{"total":{"amount":"24.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":"12 Elm Road, Leeds","hand_off_to":null,"quote_id":"quo_0b7fa8446cdc5a27d5992709","lines":[{"product_id":"candle","variant_id":"candle","title":"Beeswax Candle","titles":{},"options":{},"quantity":3,"unit_price":{"amount":"8.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:05.722479Z"}	2126-12-06 05:57:05.722479+00	\N
\.


--
-- Data for Name: rate_counts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rate_counts (key, uses, ends_at) FROM stdin;
new guests from this address/minute/127.0.0.1	4	2026-12-30 05:57:58.577702+00
requests by this shopper/minute/shp_05642fdaa686fd62a7c5edcf	6	2026-12-30 05:57:58.785793+00
requests by this shopper/minute/shp_a402d5fe02f9c19cafe35051	6	2026-12-30 05:58:00.426825+00
requests by this shopper/minute/shp_ce3fa5deaf0aa957c90c62cf	8	2026-12-30 05:58:00.092101+00
requests by this shopper/minute/shp_d5bb63218e18cd7b463a3293	9	2026-12-30 05:58:05.544962+00
requests from this address/minute/127.0.0.1	35	2026-12-30 05:57:58.526055+00
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (shopper_id, key, result, created_at) FROM stdin;
shp_05642fdaa686fd62a7c5edcf	trn_f188216e18abf2bd81b4bf09/reading	{"acts":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["trail"],"variant_id":null,"words":[{"facet":"feature","values":["trail"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"trail"},{"facet":"kind","values":["shoes"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"shoes"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":true},"quantity":null,"may_be_size":false,"replacement":null}]}],"proposed":null}	2026-12-30 05:57:00.031036+00
shp_ce3fa5deaf0aa957c90c62cf	trn_314703a3d057302e6e313973/reading	{"acts":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["dusk"],"variant_id":null,"words":[{"facet":"feature","values":["dusk"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"preferred","source":"said","label":"dusk"},{"facet":"kind","values":["watch"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watch"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":true},"quantity":null,"may_be_size":false,"replacement":null}]},{"products":[],"act":"check_out"}],"proposed":null}	2026-12-30 05:57:00.107679+00
shp_ce3fa5deaf0aa957c90c62cf	trn_314703a3d057302e6e313973/edit_cart:1	{"changes":[{"line":{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null,"available":true,"stock":3},"before":0,"after":1}],"cart":{"lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null,"available":true,"stock":3}],"total":{"amount":"55.00","currency":"USD"}}}	2026-12-30 05:57:00.125933+00
shp_ce3fa5deaf0aa957c90c62cf	trn_314703a3d057302e6e313973/check_out:0	{"total":{"amount":"55.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_0c9df1a8a25402304a4aa6fa","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.151460Z"}	2026-12-30 05:57:00.15146+00
shp_ce3fa5deaf0aa957c90c62cf	a1a5e7bb5ce74262254e4e7d1c062346:fba7e8d85981b77de7c9c177fef3b59af09768ff2ce9711caf0fd8d5edb84d03/verdict:0	{"order_id":"ord_78ba53b6fc212eb73bedcfa7","quote_id":"quo_0c9df1a8a25402304a4aa6fa","status":"placed","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"sku":null}],"total":{"amount":"55.00","currency":"USD"},"charges":null,"coupon":null,"address":null,"tracking":null,"payment":"not_taken","created_at":"2026-12-30T05:57:00.241245Z","expires_at":null}	2026-12-30 05:57:00.241245+00
shp_ce3fa5deaf0aa957c90c62cf	trn_1f8f74da5df105e5b0a97222/reading	{"acts":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["dawn"],"variant_id":null,"words":[{"facet":"feature","values":["dawn"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"preferred","source":"said","label":"dawn"},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":false},"quantity":2,"may_be_size":false,"replacement":null}]}],"proposed":null}	2026-12-30 05:57:00.334811+00
shp_ce3fa5deaf0aa957c90c62cf	trn_1f8f74da5df105e5b0a97222/edit_cart:0	{"changes":[{"line":{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null,"available":true,"stock":10},"before":0,"after":2}],"cart":{"lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null,"available":true,"stock":10}],"total":{"amount":"86.00","currency":"USD"}}}	2026-12-30 05:57:00.351673+00
shp_ce3fa5deaf0aa957c90c62cf	trn_81264cee72e675cc5c63ac03/reading	{"acts":[{"products":[],"act":"check_out"}],"proposed":null}	2026-12-30 05:57:00.385418+00
shp_ce3fa5deaf0aa957c90c62cf	trn_81264cee72e675cc5c63ac03/check_out:0	{"total":{"amount":"86.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_b56230bf5d766203fe457076","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.392612Z"}	2026-12-30 05:57:00.392612+00
shp_a402d5fe02f9c19cafe35051	trn_ccebaa7edfa1e59984937555/reading	{"acts":[{"products":[],"act":"remember","preferences":[{"kind":"allergy","value":"peanuts"}],"forget":[],"forget_values":[]}],"proposed":null}	2026-12-30 05:57:00.436536+00
\.


--
-- Data for Name: searches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.searches (slot, id, created_at, trace, turn_id, found_nothing) FROM stdin;
1	search_650760e76e28f450d0bc4b4a	2026-12-30 05:57:00.487206+00	{"search_id":"search_650760e76e28f450d0bc4b4a","created_at":"2026-12-30T05:57:00.487206Z","turn_id":"trn_b8c8bb5feeb1a0f9b15066cc","query":{"text":"watches","terms":{"watch":1.0,"手表":0.5},"synonyms":{"watch":"watch","手表":"watch"},"marks":["=watch",">",">watch"],"options":[],"passage":"watches"},"shown":["dawn","dusk","noon"],"filters":[{"test":"in_stock"},{"test":"mentions","phrases":["watches"],"places":["c"],"negated":false},{"test":"mentions","phrases":["peanuts","peanut","groundnut","花生"],"places":["f","p"],"negated":true}],"sort":"price_asc","weights":{"meaning":1.0,"words":0.3,"attributes":0.1,"model":0.5,"kind":0.1,"accessory":-0.15,"popularity":0.1,"photo":4.0,"pictured":0.1,"reranker":0.03,"repeats":-0.1,"deference":-1.0},"candidates":[]}	trn_b8c8bb5feeb1a0f9b15066cc	f
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (name, value) FROM stdin;
\.


--
-- Data for Name: shoppers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shoppers (id, created_at, active_at, origin, coupon, address) FROM stdin;
shp_05642fdaa686fd62a7c5edcf	2026-12-30 05:56:58.578593+00	2026-12-30 05:57:00.031036+00	a97709a1a7e1ed1199245d66e9c7f56b	\N	\N
shp_ce3fa5deaf0aa957c90c62cf	2026-12-30 05:57:00.077769+00	2026-12-30 05:57:00.392612+00	a97709a1a7e1ed1199245d66e9c7f56b	\N	\N
shp_a402d5fe02f9c19cafe35051	2026-12-30 05:57:00.415829+00	2026-12-30 05:57:00.436536+00	a97709a1a7e1ed1199245d66e9c7f56b	\N	\N
shp_d5bb63218e18cd7b463a3293	2026-12-30 05:57:05.535889+00	2026-12-30 05:57:05.738211+00	a97709a1a7e1ed1199245d66e9c7f56b	\N	12 Elm Road, Leeds
\.


--
-- Data for Name: simulated_order_lines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.simulated_order_lines (order_id, product_id, quantity, unit_price) FROM stdin;
\.


--
-- Data for Name: simulated_orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.simulated_orders (id, shopper_id, status, created_at) FROM stdin;
\.


--
-- Data for Name: simulated_searches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.simulated_searches (shopper_id, text, found_nothing, created_at) FROM stdin;
\.


--
-- Data for Name: store; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.store (prefix, key, value, created_at, updated_at, expires_at, ttl_minutes) FROM stdin;
preferences.7368705f613430326435666530326639633139636166653335303531	allergy:peanuts	{"kind": "allergy", "value": "peanuts"}	2026-12-30 05:57:00.447026+00	2026-12-30 05:57:00.447026+00	\N	\N
\.


--
-- Data for Name: store_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.store_migrations (v) FROM stdin;
0
1
2
3
\.


--
-- Data for Name: terms; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.terms (term, rarity) FROM stdin;
wet	1.3862944
night	1.3862944
>noon	1.3862944
>dawn	1.3862944
:cotton	1.3862944
gear	0.2876821
cotton	1.3862944
:norra	0.87546873
=watch	0.5389965
leather	1.3862944
>dusk	1.3862944
一款	1.3862944
trail	1.3862944
dress	1.3862944
g	0.87546873
norra	0.87546873
=shoes	1.3862944
=candle	1.3862944
>晨 光	1.3862944
:on	1.3862944
轻巧	1.3862944
rock	1.3862944
they	1.3862944
手表	1.3862944
light	1.3862944
candl	1.3862944
waterproof	1.3862944
dawn	1.3862944
beeswax	1.3862944
:plastic	1.3862944
on	1.3862944
dusk	1.3862944
30	1.3862944
晨光	1.3862944
shoe	1.3862944
:leather	1.3862944
glow	1.3862944
plastic	1.3862944
watch	0.5389965
60	1.3862944
:waterproof	1.3862944
noon	1.3862944
>beeswax	1.3862944
grip	1.3862944
\.


--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.threads (id, shopper_id, title, last_seq, pending, running_turn, lease_epoch, lease_until, cancel_requested, created_at, updated_at) FROM stdin;
thr_e1cb8c8c89ec80072998a3de	shp_05642fdaa686fd62a7c5edcf	hello	6	{"event":"clarification","question":"Which size would you like for the Trail Shoes?","options":["41","42"],"interrupt_id":"ef710c4aebf3f933324ba6a346ac8b1d","thread_id":"thr_e1cb8c8c89ec80072998a3de","turn_id":"trn_f188216e18abf2bd81b4bf09","seq":5}	\N	1	2026-12-30 05:57:05.014612+00	f	2026-12-30 05:56:58.785149+00	2026-12-30 05:57:00.064123+00
thr_4c119e8e249b25f7e0e6cb6d	shp_ce3fa5deaf0aa957c90c62cf	add the Dusk Watch and check out	22	{"event":"confirmation","action":"place_order","question":"That comes to $86.00 for 2 × Dawn Watch. No payment is taken here. Shall I place the order?","quote":{"total":{"amount":"86.00","currency":"USD"},"charges":null,"coupon":null,"unused_coupon":null,"address":null,"hand_off_to":null,"quote_id":"quo_b56230bf5d766203fe457076","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"sku":null}],"payment":"not_taken","expires_at":"2126-12-06T05:57:00.392612Z"},"order_id":null,"interrupt_id":"b2219232d8638fcaed0e376af96f8c13","thread_id":"thr_4c119e8e249b25f7e0e6cb6d","turn_id":"trn_81264cee72e675cc5c63ac03","seq":21}	\N	3	2026-12-30 05:57:05.375345+00	f	2026-12-30 05:57:00.095051+00	2026-12-30 05:57:00.406918+00
thr_2cce569679617f0a3dbbb4f9	shp_a402d5fe02f9c19cafe35051	I am allergic to peanuts	14	\N	\N	1	2026-12-30 05:57:05.46325+00	f	2026-12-30 05:57:00.426829+00	2026-12-30 05:57:00.494812+00
\.


--
-- Data for Name: turn_records; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turn_records (turn_id, created_at, status, duration_ms, course) FROM stdin;
trn_f5fc1759210dc25a4d89ba9d	2026-12-30 05:56:59.995511+00	completed	1191.805	{"steps":[["intent",0,1187.975],["supervisor",1187.975,1189.104],["small_talk",1189.104,1189.994],["supervisor",1189.994,1190.556],["respond",1190.556,1191.269]],"reading":[{"products":[],"act":"chat","remark":"greeting"}],"event_ms":{"2":1191.162},"error":null}
trn_f188216e18abf2bd81b4bf09	2026-12-30 05:57:00.064123+00	interrupted	38.118	{"steps":[["intent",0,23.075],["supervisor",23.075,27.518],["cart",27.518,36.195],["supervisor",36.195,36.872],["clarification",36.872,37.513]],"reading":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["trail"],"variant_id":null,"words":[{"facet":"feature","values":["trail"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"trail"},{"facet":"kind","values":["shoes"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"shoes"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":true},"quantity":null,"may_be_size":false,"replacement":null}]}],"event_ms":{},"error":null}
trn_314703a3d057302e6e313973	2026-12-30 05:57:00.193939+00	interrupted	92.631	{"steps":[["intent",0,15.297],["supervisor",15.297,16.653],["cart",16.653,48.913],["supervisor",48.913,49.712],["checkout",49.712,77.098],["supervisor",77.098,77.849],["respond",77.849,80.609],["supervisor",80.609,81.328],["confirm",81.328,82.535]],"reading":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["dusk"],"variant_id":null,"words":[{"facet":"feature","values":["dusk"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"preferred","source":"said","label":"dusk"},{"facet":"kind","values":["watch"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watch"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":true},"quantity":null,"may_be_size":false,"replacement":null}]},{"products":[],"act":"check_out"}],"event_ms":{"2":48.706,"3":48.732,"4":76.928,"5":78.474,"6":78.484},"error":null}
trn_c7350043a7092e1a08e28fe8	2026-12-30 05:57:00.320019+00	completed	91.28	{"steps":[["intent",0,11.397],["supervisor",11.397,12.105],["place",12.105,84.748],["supervisor",84.748,85.747],["respond",85.747,90.507]],"reading":[{"products":[],"act":"verdict","on":"place_order","subject_id":"quo_0c9df1a8a25402304a4aa6fa","answer":"approved"}],"event_ms":{"10":84.563,"11":90.284},"error":null}
trn_1f8f74da5df105e5b0a97222	2026-12-30 05:57:00.365877+00	completed	35.777	{"steps":[["intent",0,11.021],["supervisor",11.021,11.845],["cart",11.845,32.145],["supervisor",32.145,33.499],["respond",33.499,34.929]],"reading":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["dawn"],"variant_id":null,"words":[{"facet":"feature","values":["dawn"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"preferred","source":"said","label":"dawn"},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":false},"quantity":2,"may_be_size":false,"replacement":null}]}],"event_ms":{"14":31.953,"15":31.97,"16":34.752,"17":34.766},"error":null}
trn_81264cee72e675cc5c63ac03	2026-12-30 05:57:00.406918+00	interrupted	26.987	{"steps":[["intent",0,10.667],["supervisor",10.667,11.563],["checkout",11.563,24.093],["supervisor",24.093,25.481],["confirm",25.481,26.319]],"reading":[{"products":[],"act":"check_out"}],"event_ms":{"20":23.9},"error":null}
trn_ccebaa7edfa1e59984937555	2026-12-30 05:57:00.455968+00	completed	26.005	{"steps":[["intent",0,10.916],["supervisor",10.916,11.742],["memory",11.742,23.241],["supervisor",23.241,24.677],["respond",24.677,25.449]],"reading":[{"products":[],"act":"remember","preferences":[{"kind":"allergy","value":"peanuts"}],"forget":[],"forget_values":[]}],"event_ms":{"2":22.879,"3":25.339},"error":null}
trn_b8c8bb5feeb1a0f9b15066cc	2026-12-30 05:57:00.494812+00	completed	27.414	{"steps":[["intent",0,7.478],["supervisor",7.478,8.112],["retrieval",8.112,25.061],["supervisor",25.061,25.97],["respond",25.97,26.782]],"reading":[{"products":[],"act":"search","criteria":[{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"}],"lifted":[],"sort":"price_asc","sort_by":[],"singles_out":true,"limit":null,"relation":null,"scope":"refine","occasions":[],"no_questions":false,"image_id":null}],"event_ms":{"6":9.596,"7":24.828,"8":24.848,"9":24.862,"10":24.872,"11":24.881,"12":26.666,"13":26.675},"error":null}
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (id, thread_id, shopper_id, request_key, request, first_seq, attempts, created_at) FROM stdin;
trn_f5fc1759210dc25a4d89ba9d	thr_e1cb8c8c89ec80072998a3de	shp_05642fdaa686fd62a7c5edcf	message:b87c2dc512434d3d9a3a7545418d48fb	{"may_approve":true,"message_id":"b87c2dc512434d3d9a3a7545418d48fb","text":"hello"}	1	1	2026-12-30 05:56:58.785149+00
trn_f188216e18abf2bd81b4bf09	thr_e1cb8c8c89ec80072998a3de	shp_05642fdaa686fd62a7c5edcf	message:a044ae437b9c46c9889306b502ae444e	{"may_approve":true,"thread_id":"thr_e1cb8c8c89ec80072998a3de","message_id":"a044ae437b9c46c9889306b502ae444e","text":"add the Trail Shoes"}	4	1	2026-12-30 05:57:00.014612+00
trn_314703a3d057302e6e313973	thr_4c119e8e249b25f7e0e6cb6d	shp_ce3fa5deaf0aa957c90c62cf	message:cb2d8cfb97cd4e12841d7d9ba0b0db58	{"may_approve":true,"message_id":"cb2d8cfb97cd4e12841d7d9ba0b0db58","text":"add the Dusk Watch and check out"}	1	1	2026-12-30 05:57:00.095051+00
trn_c7350043a7092e1a08e28fe8	thr_4c119e8e249b25f7e0e6cb6d	shp_ce3fa5deaf0aa957c90c62cf	message:c00aeb7d016c463e9f73fa336bcc9d4a	{"may_approve":true,"thread_id":"thr_4c119e8e249b25f7e0e6cb6d","message_id":"c00aeb7d016c463e9f73fa336bcc9d4a","text":"yes"}	9	1	2026-12-30 05:57:00.21613+00
trn_1f8f74da5df105e5b0a97222	thr_4c119e8e249b25f7e0e6cb6d	shp_ce3fa5deaf0aa957c90c62cf	message:0db18f84a48f4d73a88d70e4999d2644	{"may_approve":true,"thread_id":"thr_4c119e8e249b25f7e0e6cb6d","message_id":"0db18f84a48f4d73a88d70e4999d2644","text":"add 2 Dawn Watches"}	13	1	2026-12-30 05:57:00.326702+00
trn_81264cee72e675cc5c63ac03	thr_4c119e8e249b25f7e0e6cb6d	shp_ce3fa5deaf0aa957c90c62cf	message:52591c8e144a448e8437958cd8286ace	{"may_approve":true,"thread_id":"thr_4c119e8e249b25f7e0e6cb6d","message_id":"52591c8e144a448e8437958cd8286ace","text":"check out"}	19	1	2026-12-30 05:57:00.375345+00
trn_ccebaa7edfa1e59984937555	thr_2cce569679617f0a3dbbb4f9	shp_a402d5fe02f9c19cafe35051	message:b663d8a2677f430ca75fd28b269b6ff2	{"may_approve":true,"message_id":"b663d8a2677f430ca75fd28b269b6ff2","text":"I am allergic to peanuts"}	1	1	2026-12-30 05:57:00.426829+00
trn_b8c8bb5feeb1a0f9b15066cc	thr_2cce569679617f0a3dbbb4f9	shp_a402d5fe02f9c19cafe35051	message:c858ec127f6a47f9831fe51b1b52c70d	{"may_approve":true,"thread_id":"thr_2cce569679617f0a3dbbb4f9","message_id":"c858ec127f6a47f9831fe51b1b52c70d","text":"the cheapest watches"}	5	1	2026-12-30 05:57:00.46325+00
\.


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.uploads (id, shopper_id, content, expires_at) FROM stdin;
\.


--
-- Data for Name: variants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.variants (product, id, "position", retired, options, option_tags, price, stock, image, sku, store_id) FROM stdin;
2	dawn	0	f	{}	{}	43.00	10	\N	\N	\N
4	noon	0	f	{}	{}	120.00	10	\N	\N	\N
3	trail-41-Blue	0	f	{"size": "41", "color": "Blue"}	{color,color=blue,size,size=41}	90.00	5	\N	\N	\N
3	trail-42-Blue	1	f	{"size": "42", "color": "Blue"}	{color,color=blue,size,size=42}	90.00	5	\N	\N	\N
1	dusk	0	f	{}	{}	55.00	2	\N	\N	\N
5	candle	0	f	{}	{}	8.00	7	\N	\N	\N
\.


--
-- Data for Name: vector_indexes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vector_indexes (name, model, is_remote, unrelated, completed_at) FROM stdin;
\.


--
-- Name: audit_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_id_seq', 16, true);


--
-- Name: cart_lines_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.cart_lines_position_seq', 5, true);


--
-- Name: feeds_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.feeds_id_seq', 1, false);


--
-- Name: model_calls_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.model_calls_id_seq', 1, false);


--
-- Name: passages_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.passages_key_seq', 1, true);


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 12, true);


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 6, true);


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 5, true);


--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);


--
-- Name: products_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.products_key_seq', 5, true);


--
-- Name: search_numbers; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_numbers', 1, true);


--
-- Name: agents agents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_pkey PRIMARY KEY (id);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: audit audit_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);


--
-- Name: cart_lines cart_lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_pkey PRIMARY KEY (shopper_id, product, variant_id);


--
-- Name: catalog catalog_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.catalog
    ADD CONSTRAINT catalog_pkey PRIMARY KEY (only_row);


--
-- Name: checkpoint_blobs checkpoint_blobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_blobs
    ADD CONSTRAINT checkpoint_blobs_pkey PRIMARY KEY (thread_id, checkpoint_ns, channel, version);


--
-- Name: checkpoint_migrations checkpoint_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_migrations
    ADD CONSTRAINT checkpoint_migrations_pkey PRIMARY KEY (v);


--
-- Name: checkpoint_writes checkpoint_writes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_writes
    ADD CONSTRAINT checkpoint_writes_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id, task_id, idx);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (thread_id, checkpoint_ns, checkpoint_id);


--
-- Name: coupons coupons_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.coupons
    ADD CONSTRAINT coupons_pkey PRIMARY KEY (code);


--
-- Name: document_versions document_versions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_versions
    ADD CONSTRAINT document_versions_pkey PRIMARY KEY (document_id, version);


--
-- Name: documents documents_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.documents
    ADD CONSTRAINT documents_pkey PRIMARY KEY (document_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (thread_id, seq);


--
-- Name: feedback feedback_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_pkey PRIMARY KEY (shopper_id, product);


--
-- Name: feeds feeds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (id);


--
-- Name: images images_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.images
    ADD CONSTRAINT images_pkey PRIMARY KEY (name);


--
-- Name: import_chunks import_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_chunks
    ADD CONSTRAINT import_chunks_pkey PRIMARY KEY (import_id, file, "position");


--
-- Name: imports imports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_pkey PRIMARY KEY (id);


--
-- Name: model_calls model_calls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_calls
    ADD CONSTRAINT model_calls_pkey PRIMARY KEY (id);


--
-- Name: model_spending model_spending_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.model_spending
    ADD CONSTRAINT model_spending_pkey PRIMARY KEY (month);


--
-- Name: order_lines order_lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_lines
    ADD CONSTRAINT order_lines_pkey PRIMARY KEY (order_id, "position");


--
-- Name: orders orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);


--
-- Name: orders orders_quote_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_quote_id_key UNIQUE (quote_id);


--
-- Name: outbox outbox_order_id_type_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_order_id_type_key UNIQUE (order_id, type);


--
-- Name: outbox outbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);


--
-- Name: passage_terms passage_terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passage_terms
    ADD CONSTRAINT passage_terms_pkey PRIMARY KEY (passage, term);


--
-- Name: passages passages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_pkey PRIMARY KEY (key);


--
-- Name: photo_tables photo_tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.photo_tables
    ADD CONSTRAINT photo_tables_pkey PRIMARY KEY (name);


--
-- Name: procrastinate_events procrastinate_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_pkey PRIMARY KEY (id);


--
-- Name: procrastinate_jobs procrastinate_jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_pkey PRIMARY KEY (id);


--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_pkey PRIMARY KEY (id);


--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_unique; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_unique UNIQUE (task_name, periodic_id, defer_timestamp);


--
-- Name: procrastinate_workers procrastinate_workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_workers
    ADD CONSTRAINT procrastinate_workers_pkey PRIMARY KEY (id);


--
-- Name: products products_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_id_key UNIQUE (id);


--
-- Name: products products_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.products
    ADD CONSTRAINT products_pkey PRIMARY KEY (key);


--
-- Name: quotes quotes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.quotes
    ADD CONSTRAINT quotes_pkey PRIMARY KEY (id);


--
-- Name: rate_counts rate_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rate_counts
    ADD CONSTRAINT rate_counts_pkey PRIMARY KEY (key);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (shopper_id, key);


--
-- Name: searches searches_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_id_key UNIQUE (id);


--
-- Name: searches searches_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (slot);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


--
-- Name: shoppers shoppers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shoppers
    ADD CONSTRAINT shoppers_pkey PRIMARY KEY (id);


--
-- Name: simulated_order_lines simulated_order_lines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.simulated_order_lines
    ADD CONSTRAINT simulated_order_lines_pkey PRIMARY KEY (order_id, product_id);


--
-- Name: simulated_orders simulated_orders_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.simulated_orders
    ADD CONSTRAINT simulated_orders_pkey PRIMARY KEY (id);


--
-- Name: store_migrations store_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.store_migrations
    ADD CONSTRAINT store_migrations_pkey PRIMARY KEY (v);


--
-- Name: store store_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.store
    ADD CONSTRAINT store_pkey PRIMARY KEY (prefix, key);


--
-- Name: terms terms_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.terms
    ADD CONSTRAINT terms_pkey PRIMARY KEY (term);


--
-- Name: threads threads_id_lease_epoch_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_id_lease_epoch_key UNIQUE (id, lease_epoch);


--
-- Name: threads threads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (id);


--
-- Name: turn_records turn_records_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_records
    ADD CONSTRAINT turn_records_pkey PRIMARY KEY (turn_id);


--
-- Name: turns turns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_pkey PRIMARY KEY (id);


--
-- Name: turns turns_shopper_id_request_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_shopper_id_request_key_key UNIQUE (shopper_id, request_key);


--
-- Name: uploads uploads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (id);


--
-- Name: variants variants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_pkey PRIMARY KEY (product, id);


--
-- Name: vector_indexes vector_indexes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.vector_indexes
    ADD CONSTRAINT vector_indexes_pkey PRIMARY KEY (name);


--
-- Name: agents_shopper_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX agents_shopper_id_idx ON public.agents USING btree (shopper_id);


--
-- Name: audit_order_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_order_id_idx ON public.audit USING btree (order_id) WHERE (order_id IS NOT NULL);


--
-- Name: audit_shopper_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_shopper_id_id_idx ON public.audit USING btree (shopper_id, id);


--
-- Name: audit_turn_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX audit_turn_id_idx ON public.audit USING btree (turn_id) WHERE (turn_id IS NOT NULL);


--
-- Name: checkpoint_blobs_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_blobs_thread_id_idx ON public.checkpoint_blobs USING btree (thread_id);


--
-- Name: checkpoint_writes_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_writes_thread_id_idx ON public.checkpoint_writes USING btree (thread_id);


--
-- Name: checkpoints_thread_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_thread_id_idx ON public.checkpoints USING btree (thread_id);


--
-- Name: idx_procrastinate_jobs_worker_not_null; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_procrastinate_jobs_worker_not_null ON public.procrastinate_jobs USING btree (worker_id) WHERE ((worker_id IS NOT NULL) AND (status = 'doing'::public.procrastinate_job_status));


--
-- Name: idx_procrastinate_workers_last_heartbeat; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_procrastinate_workers_last_heartbeat ON public.procrastinate_workers USING btree (last_heartbeat);


--
-- Name: idx_store_expires_at; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idx_store_expires_at ON public.store USING btree (expires_at) WHERE (expires_at IS NOT NULL);


--
-- Name: imports_feed_id_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX imports_feed_id_created_at_idx ON public.imports USING btree (feed_id, created_at);


--
-- Name: imports_feed_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX imports_feed_id_idx ON public.imports USING btree (feed_id) WHERE (finished_at IS NULL);


--
-- Name: model_calls_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_calls_created_at_idx ON public.model_calls USING brin (created_at);


--
-- Name: model_calls_shopper_id_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_calls_shopper_id_created_at_idx ON public.model_calls USING btree (shopper_id, created_at);


--
-- Name: model_calls_turn_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX model_calls_turn_id_idx ON public.model_calls USING btree (turn_id);


--
-- Name: orders_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_created_at_idx ON public.orders USING btree (created_at);


--
-- Name: orders_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_expires_at_idx ON public.orders USING btree (expires_at) WHERE ((status = 'placed'::text) AND (expires_at IS NOT NULL));


--
-- Name: orders_shopper_id_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_shopper_id_created_at_idx ON public.orders USING btree (shopper_id, created_at);


--
-- Name: outbox_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outbox_created_at_idx ON public.outbox USING btree (created_at) WHERE (delivered_at IS NULL);


--
-- Name: passage_terms_term_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passage_terms_term_idx ON public.passage_terms USING btree (term);


--
-- Name: passage_vectors_passage_model_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passage_vectors_passage_model_idx ON public.passage_vectors USING btree (passage, model);


--
-- Name: passages_document_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX passages_document_id_idx ON public.passages USING btree (document_id);


--
-- Name: postings_term_expr_product_frequency_length_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX postings_term_expr_product_frequency_length_idx ON public.postings USING btree (term, ((frequency / (length + (30)::double precision))) DESC) INCLUDE (product, frequency, length) WHERE (frequency > (0)::double precision);


--
-- Name: postings_term_product_frequency_length_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX postings_term_product_frequency_length_idx ON public.postings USING btree (term, product) INCLUDE (frequency, length);


--
-- Name: procrastinate_events_job_id_fkey_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_events_job_id_fkey_v1 ON public.procrastinate_events USING btree (job_id);


--
-- Name: procrastinate_jobs_id_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_jobs_id_lock_idx_v1 ON public.procrastinate_jobs USING btree (id, lock) WHERE (status = ANY (ARRAY['todo'::public.procrastinate_job_status, 'doing'::public.procrastinate_job_status]));


--
-- Name: procrastinate_jobs_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX procrastinate_jobs_lock_idx_v1 ON public.procrastinate_jobs USING btree (lock) WHERE (status = 'doing'::public.procrastinate_job_status);


--
-- Name: procrastinate_jobs_priority_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_jobs_priority_idx_v1 ON public.procrastinate_jobs USING btree (priority DESC, id) WHERE (status = 'todo'::public.procrastinate_job_status);


--
-- Name: procrastinate_jobs_queue_name_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_jobs_queue_name_idx_v1 ON public.procrastinate_jobs USING btree (queue_name);


--
-- Name: procrastinate_jobs_queueing_lock_idx_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX procrastinate_jobs_queueing_lock_idx_v1 ON public.procrastinate_jobs USING btree (queueing_lock) WHERE (status = 'todo'::public.procrastinate_job_status);


--
-- Name: procrastinate_periodic_defers_job_id_fkey_v1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX procrastinate_periodic_defers_job_id_fkey_v1 ON public.procrastinate_periodic_defers USING btree (job_id);


--
-- Name: products_key_retired_price_in_stock_rating_popularity_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_key_retired_price_in_stock_rating_popularity_idx ON public.products USING btree (key) INCLUDE (retired, price, in_stock, rating, popularity);


--
-- Name: products_popularity_key_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_popularity_key_idx ON public.products USING btree (popularity DESC, key);


--
-- Name: products_price_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_price_idx ON public.products USING btree (price);


--
-- Name: products_tags_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX products_tags_idx ON public.products USING gin (tags) WITH (fastupdate=off);


--
-- Name: quotes_shopper_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX quotes_shopper_id_idx ON public.quotes USING btree (shopper_id);


--
-- Name: shoppers_origin_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shoppers_origin_idx ON public.shoppers USING btree (origin) WHERE (origin IS NOT NULL);


--
-- Name: store_prefix_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX store_prefix_idx ON public.store USING btree (prefix text_pattern_ops);


--
-- Name: threads_running_turn_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX threads_running_turn_idx ON public.threads USING btree (running_turn) WHERE (running_turn IS NOT NULL);


--
-- Name: threads_shopper_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX threads_shopper_id_idx ON public.threads USING btree (shopper_id);


--
-- Name: turn_records_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turn_records_created_at_idx ON public.turn_records USING btree (created_at);


--
-- Name: turns_thread_id_first_seq_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX turns_thread_id_first_seq_idx ON public.turns USING btree (thread_id, first_seq);


--
-- Name: uploads_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX uploads_expires_at_idx ON public.uploads USING btree (expires_at);


--
-- Name: uploads_shopper_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX uploads_shopper_id_idx ON public.uploads USING btree (shopper_id);


--
-- Name: cart_lines audit; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER audit AFTER INSERT OR DELETE OR UPDATE ON public.cart_lines FOR EACH ROW EXECUTE FUNCTION public.audit_cart_line();


--
-- Name: orders audit; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER audit AFTER INSERT OR DELETE OR UPDATE ON public.orders FOR EACH ROW EXECUTE FUNCTION public.audit_order();


--
-- Name: procrastinate_jobs procrastinate_jobs_notify_queue_job_aborted_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_jobs_notify_queue_job_aborted_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN (((old.abort_requested = false) AND (new.abort_requested = true) AND (new.status = 'doing'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_notify_queue_abort_job_v1();


--
-- Name: procrastinate_jobs procrastinate_jobs_notify_queue_job_inserted_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_jobs_notify_queue_job_inserted_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_notify_queue_job_inserted_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_abort_requested_events_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_abort_requested_events_v1 AFTER UPDATE OF abort_requested ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.abort_requested = true)) EXECUTE FUNCTION public.procrastinate_trigger_abort_requested_events_procedure_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_delete_jobs_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_delete_jobs_v1 BEFORE DELETE ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_unlink_periodic_defers_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_scheduled_events_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_scheduled_events_v1 AFTER INSERT OR UPDATE ON public.procrastinate_jobs FOR EACH ROW WHEN (((new.scheduled_at IS NOT NULL) AND (new.status = 'todo'::public.procrastinate_job_status))) EXECUTE FUNCTION public.procrastinate_trigger_function_scheduled_events_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_status_events_insert_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_status_events_insert_v1 AFTER INSERT ON public.procrastinate_jobs FOR EACH ROW WHEN ((new.status = 'todo'::public.procrastinate_job_status)) EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_insert_v1();


--
-- Name: procrastinate_jobs procrastinate_trigger_status_events_update_v1; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER procrastinate_trigger_status_events_update_v1 AFTER UPDATE OF status ON public.procrastinate_jobs FOR EACH ROW EXECUTE FUNCTION public.procrastinate_trigger_function_status_events_update_v1();


--
-- Name: agents agents_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.agents
    ADD CONSTRAINT agents_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: audit audit_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit
    ADD CONSTRAINT audit_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: cart_lines cart_lines_product_variant_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_product_variant_id_fkey FOREIGN KEY (product, variant_id) REFERENCES public.variants(product, id) ON DELETE CASCADE;


--
-- Name: cart_lines cart_lines_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cart_lines
    ADD CONSTRAINT cart_lines_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: document_versions document_versions_document_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.document_versions
    ADD CONSTRAINT document_versions_document_id_fkey FOREIGN KEY (document_id) REFERENCES public.documents(document_id);


--
-- Name: events events_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;


--
-- Name: feedback feedback_product_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_product_fkey FOREIGN KEY (product) REFERENCES public.products(key) ON DELETE CASCADE;


--
-- Name: feedback feedback_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.feedback
    ADD CONSTRAINT feedback_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: import_chunks import_chunks_import_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.import_chunks
    ADD CONSTRAINT import_chunks_import_id_fkey FOREIGN KEY (import_id) REFERENCES public.imports(id) ON DELETE CASCADE;


--
-- Name: imports imports_feed_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.imports
    ADD CONSTRAINT imports_feed_id_fkey FOREIGN KEY (feed_id) REFERENCES public.feeds(id) ON DELETE CASCADE;


--
-- Name: order_lines order_lines_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.order_lines
    ADD CONSTRAINT order_lines_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;


--
-- Name: orders orders_quote_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_quote_id_fkey FOREIGN KEY (quote_id) REFERENCES public.quotes(id);


--
-- Name: orders orders_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.orders
    ADD CONSTRAINT orders_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id);


--
-- Name: outbox outbox_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.orders(id) ON DELETE CASCADE;


--
-- Name: passage_terms passage_terms_passage_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passage_terms
    ADD CONSTRAINT passage_terms_passage_fkey FOREIGN KEY (passage) REFERENCES public.passages(key) ON DELETE CASCADE;


--
-- Name: passage_vectors passage_vectors_passage_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passage_vectors
    ADD CONSTRAINT passage_vectors_passage_fkey FOREIGN KEY (passage) REFERENCES public.passages(key) ON DELETE CASCADE;


--
-- Name: passages passages_document_id_version_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.passages
    ADD CONSTRAINT passages_document_id_version_fkey FOREIGN KEY (document_id, version) REFERENCES public.document_versions(document_id, version) ON DELETE CASCADE;


--
-- Name: procrastinate_events procrastinate_events_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_events
    ADD CONSTRAINT procrastinate_events_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id) ON DELETE CASCADE;


--
-- Name: procrastinate_jobs procrastinate_jobs_worker_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_jobs
    ADD CONSTRAINT procrastinate_jobs_worker_id_fkey FOREIGN KEY (worker_id) REFERENCES public.procrastinate_workers(id) ON DELETE SET NULL;


--
-- Name: procrastinate_periodic_defers procrastinate_periodic_defers_job_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.procrastinate_periodic_defers
    ADD CONSTRAINT procrastinate_periodic_defers_job_id_fkey FOREIGN KEY (job_id) REFERENCES public.procrastinate_jobs(id);


--
-- Name: quotes quotes_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.quotes
    ADD CONSTRAINT quotes_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: receipts receipts_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: simulated_order_lines simulated_order_lines_order_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.simulated_order_lines
    ADD CONSTRAINT simulated_order_lines_order_id_fkey FOREIGN KEY (order_id) REFERENCES public.simulated_orders(id) ON DELETE CASCADE;


--
-- Name: threads threads_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: turn_records turn_records_turn_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turn_records
    ADD CONSTRAINT turn_records_turn_id_fkey FOREIGN KEY (turn_id) REFERENCES public.turns(id) ON DELETE CASCADE;


--
-- Name: turns turns_thread_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.turns
    ADD CONSTRAINT turns_thread_id_fkey FOREIGN KEY (thread_id) REFERENCES public.threads(id) ON DELETE CASCADE;


--
-- Name: uploads uploads_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


--
-- Name: variants variants_product_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.variants
    ADD CONSTRAINT variants_product_fkey FOREIGN KEY (product) REFERENCES public.products(key) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--

\unrestrict DWCHGdlTIYcdU64eknFCvoctyOZjyuWbb7AhQoYZ6NICvwNnmbObpfDbR7Win16

