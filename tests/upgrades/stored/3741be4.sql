--
-- PostgreSQL database dump
--

\restrict Iw2xazAXwyDJQVIfErRGs6EDIdzjaENLgMIWKDb57mD25aLMq33GCsxzNFL052I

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


SET default_table_access_method = heap;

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
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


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
    unit_price numeric NOT NULL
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
    created_at timestamp with time zone DEFAULT now() NOT NULL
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
    expires_at timestamp with time zone NOT NULL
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
-- Name: search_numbers; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE UNLOGGED SEQUENCE public.search_numbers
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: searches; Type: TABLE; Schema: public; Owner: -
--

CREATE UNLOGGED TABLE public.searches (
    slot integer NOT NULL,
    id text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    trace text NOT NULL
);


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
    active_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Name: uploads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uploads (
    id text NOT NULL,
    shopper_id text NOT NULL,
    content bytea NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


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
    CONSTRAINT variants_price_check CHECK ((price >= (0)::numeric)),
    CONSTRAINT variants_stock_check CHECK ((stock >= 0))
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
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0006
\.


--
-- Data for Name: cart_lines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.cart_lines (shopper_id, product, variant_id, quantity, "position") FROM stdin;
shp_0f9fdb249336de91c8f7b336	2	dawn	2	2
\.


--
-- Data for Name: catalog; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.catalog (only_row, currency, is_demo, revision, index_version, product_count, mean_length, vocabulary) FROM stdin;
t	USD	f	1	3:b13173e8daabba66569cbb856741b92a	4	17.1285	{"currency":"USD","product_count":4,"is_english":true,"names":[["dawn watch",["title","Dawn Watch","dawn"]],["watch",["noun","watch",""]],["watch",["category","Watches",""]],["晨 光 手 表",["title","晨光手表","dawn"]],["手 表",["noun","手表",""]],["gear",["category","Gear",""]],["norra",["brand","Norra",""]],["weight",["attribute","weight",""]],["material",["attribute","material",""]],["plastic",["value","Plastic","material"]],["dusk watch",["title","Dusk Watch","dusk"]],["on",["brand","On",""]],["waterproof",["attribute","waterproof",""]],["noon watch",["title","Noon Watch","noon"]],["leather",["value","Leather","material"]],["trail sho",["title","Trail Shoes","trail"]],["sho",["noun","shoes",""]],["sho",["category","Shoes",""]],["color",["attribute","color",""]],["blue",["option","Blue","color"]],["size",["attribute","size",""]],["41",["option","41","size"]],["42",["option","42","size"]],["wristwatch",["gloss","手表",""]]],"words":{"watch":3,"norra":2,"光手":1,"手表":1,"dawn":1,"gear":4,"plastic":1,"晨光":1,"g":2,"款轻":0,"a":0,"的手":0,"轻巧":0,"一款":0,"巧的":0,"light":0,"dusk":1,"on":1,"waterproof":2,"it":0,"glow":0,"night":0,"at":0,"noon":1,"leather":1,"dress":0,"sho":1,"blue":1,"trail":1,"grip":0,"wet":0,"they":0,"rock":0},"title_words":["noon","norra","trail","watch","dusk","光手","sho","on","手表","晨光","dawn"]}
\.


--
-- Data for Name: checkpoint_blobs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoint_blobs (thread_id, checkpoint_ns, channel, version, type, blob) FROM stdin;
thr_1a4b0caefee3df3352e24ab0		messages	00000000000000000000000000000007.0.21446669847014055	msgpack	\\x92c7b20594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a568656c6c6fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f63613439343835632d656430632d343066312d393562662d643332353030623938326633b36d6f64656c5f76616c69646174655f6a736f6ec8010e0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d93948656c6c6f212054656c6c206d65207768617420796f75277265206c6f6f6b696e6720666f722c20616e642049276c6c2066696e642069742eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32663534616266392d633937622d346330342d616462382d396331336564396631326432aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
thr_1a4b0caefee3df3352e24ab0		agenda	00000000000000000000000000000005.0.7609187307687867	msgpack	\\x90
thr_1a4b0caefee3df3352e24ab0		reply	00000000000000000000000000000007.0.21446669847014055	msgpack	\\x90
thr_1a4b0caefee3df3352e24ab0		memory	00000000000000000000000000000005.0.7609187307687867	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a76e6f7468696e67a56c6973747390a5666f63757390a8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727990
thr_1a4b0caefee3df3352e24ab0		reply	00000000000000000000000000000012.0.5471157830615336	msgpack	\\x90
thr_1a4b0caefee3df3352e24ab0		agenda	00000000000000000000000000000012.0.5471157830615336	msgpack	\\x90
thr_1a4b0caefee3df3352e24ab0		memory	00000000000000000000000000000012.0.5471157830615336	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a76e6f7468696e67a56c6973747390a5666f63757391a5747261696ca8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727990
thr_1a4b0caefee3df3352e24ab0		messages	00000000000000000000000000000009.0.5600264371323116	msgpack	\\x93c7b20594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a568656c6c6fb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f63613439343835632d656430632d343066312d393562662d643332353030623938326633b36d6f64656c5f76616c69646174655f6a736f6ec8010e0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d93948656c6c6f212054656c6c206d65207768617420796f75277265206c6f6f6b696e6720666f722c20616e642049276c6c2066696e642069742eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32663534616266392d633937622d346330342d616462382d396331336564396631326432aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7c00594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b36164642074686520547261696c2053686f6573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f33646437633162312d663831362d343138632d396236642d363734383165333631343632b36d6f64656c5f76616c69646174655f6a736f6e
thr_1a4b0caefee3df3352e24ab0		question	00000000000000000000000000000012.0.5471157830615336	msgpack	\\x86a670726f6d707484a56576656e74ad636c6172696669636174696f6eac696e746572727570745f6964a0a87175657374696f6ed92e57686963682073697a6520776f756c6420796f75206c696b6520666f722074686520547261696c2053686f65733fa76f7074696f6e7392a23431a23432a361637483a870726f647563747390a3616374a9656469745f63617274a565646974739185a476657262a3616464a46974656d89a8706f736974696f6ec0ab70726f647563745f69647391a5747261696caa76617269616e745f6964c0a5776f7264739289a56661636574a766656174757265a676616c75657391a5747261696ca46e616d65a0a76d696e696d756dc0a76d6178696d756dc0a86578636c75646564c2a8737472656e677468a87265717569726564a6736f75726365a473616964a56c6162656ca5747261696c89a56661636574a46b696e64a676616c75657391a573686f6573a46e616d65a0a76d696e696d756dc0a76d6178696d756dc0a86578636c75646564c2a8737472656e677468a87265717569726564a6736f75726365a473616964a56c6162656ca573686f6573a763686f6963657390a765787472656d65c0a8686f775f6d616e79a36f6e65a5616d6f6e67a3616e79a8646566696e697465c3a87175616e74697479c0ab6d61795f62655f73697a65c2ab7265706c6163656d656e74c0a4736c6f7400a461736b73a66f7074696f6ea46e616d65a473697a65a676616c75657392a23431a23432
thr_ab36a355f84be62548a4aa54		messages	00000000000000000000000000000009.0.09815338351427882	msgpack	\\x92c7ce0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d92061646420746865204475736b20576174636820616e6420636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62313763353534632d313962612d346132642d386266322d393464303266356534333164b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203120c397204475736b2057617463682e20596f7572206361727420636f6d657320746f202435352e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f33326233653734612d373366652d343632652d626332632d343366663666653238343633aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
thr_ab36a355f84be62548a4aa54		agenda	00000000000000000000000000000007.0.5613622749306462	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		question	00000000000000000000000000000007.0.5613622749306462	msgpack	\\x82a461736b73ac636f6e6669726d6174696f6ea670726f6d707486a56576656e74ac636f6e6669726d6174696f6eac696e746572727570745f6964a0a6616374696f6eab706c6163655f6f72646572a87175657374696f6ed95c5468617420636f6d657320746f202435352e303020666f72203120c397204475736b2057617463682e204e6f207061796d656e742069732074616b656e20686572652e205368616c6c204920706c61636520746865206f726465723fa571756f746585a871756f74655f6964bc71756f5f316563356633396437336235626439326163613061343864a56c696e65739187aa70726f647563745f6964a46475736baa76617269616e745f6964a46475736ba57469746c65aa4475736b205761746368a67469746c657380a76f7074696f6e7380a87175616e7469747901aa756e69745f707269636582a6616d6f756e74a535352e3030a863757272656e6379a3555344a5746f74616c82a6616d6f756e74a535352e3030a863757272656e6379a3555344a77061796d656e74a96e6f745f74616b656eaa657870697265735f6174bb323132362d31322d30315431373a34303a35342e3932363334315aa86f726465725f6964c0
thr_ab36a355f84be62548a4aa54		reply	00000000000000000000000000000009.0.09815338351427882	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		memory	00000000000000000000000000000007.0.5613622749306462	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a463617274a56c6973747390a5666f63757391a46475736ba8636f6d706172656490a56c696e65739192a46475736ba46475736bab636172745f6c6973746564c3a772656d6f76656490a4756e646f9184a6616374696f6ea672656d6f7665aa70726f647563745f6964a46475736baa76617269616e745f6964a46475736ba87175616e7469747901b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727991b64164646564203120c397204475736b2057617463682e
thr_ab36a355f84be62548a4aa54		reply	00000000000000000000000000000017.0.5140260182357707	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		agenda	00000000000000000000000000000015.0.2316083862588285	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		memory	00000000000000000000000000000015.0.2316083862588285	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a56f72646572a56c6973747390a5666f63757391a46475736ba8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727992b64164646564203120c397204475736b2057617463682ed94f4f72646572206f72645f31373638333863663661636163366262386265306464376520697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2e
thr_ab36a355f84be62548a4aa54		messages	00000000000000000000000000000017.0.5140260182357707	msgpack	\\x94c7ce0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d92061646420746865204475736b20576174636820616e6420636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62313763353534632d313962612d346132642d386266322d393464303266356534333164b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203120c397204475736b2057617463682e20596f7572206361727420636f6d657320746f202435352e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f33326233653734612d373366652d343632652d626332632d343366663666653238343633aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7b00594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a3796573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62343636626534342d653333622d343562642d393938662d326466616631623431366634b36d6f64656c5f76616c69646174655f6a736f6ec801240594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d94f4f72646572206f72645f31373638333863663661636163366262386265306464376520697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32336562646232652d366330312d346162612d613963352d663566333535633131666636aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
thr_ab36a355f84be62548a4aa54		reply	00000000000000000000000000000024.0.8658647547915223	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		agenda	00000000000000000000000000000022.0.4898499387892955	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		memory	00000000000000000000000000000022.0.4898499387892955	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a463617274a56c6973747390a5666f63757391a46461776ea8636f6d706172656490a56c696e65739192a46461776ea46461776eab636172745f6c6973746564c2a772656d6f76656490a4756e646f9184a6616374696f6ea672656d6f7665aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea87175616e7469747902b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727993b64164646564203120c397204475736b2057617463682ed94f4f72646572206f72645f31373638333863663661636163366262386265306464376520697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb64164646564203220c397204461776e2057617463682e
thr_ab36a355f84be62548a4aa54		messages	00000000000000000000000000000024.0.8658647547915223	msgpack	\\x96c7ce0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d92061646420746865204475736b20576174636820616e6420636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62313763353534632d313962612d346132642d386266322d393464303266356534333164b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203120c397204475736b2057617463682e20596f7572206361727420636f6d657320746f202435352e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f33326233653734612d373366652d343632652d626332632d343366663666653238343633aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7b00594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a3796573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62343636626534342d653333622d343562642d393938662d326466616631623431366634b36d6f64656c5f76616c69646174655f6a736f6ec801240594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d94f4f72646572206f72645f31373638333863663661636163366262386265306464376520697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32336562646232652d366330312d346162612d613963352d663566333535633131666636aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7bf0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b26164642032204461776e2057617463686573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f63383039303137642d393265382d346432322d613531352d626435386133323933336130b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203220c397204461776e2057617463682e20596f7572206361727420636f6d657320746f202438362e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f30656361653161392d613933322d343338372d613635622d333765303036656630616563aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
thr_ab36a355f84be62548a4aa54		reply	00000000000000000000000000000029.0.4445350808323725	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		agenda	00000000000000000000000000000029.0.4445350808323725	msgpack	\\x90
thr_ab36a355f84be62548a4aa54		memory	00000000000000000000000000000029.0.4445350808323725	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a463617274a56c6973747390a5666f63757391a46461776ea8636f6d706172656490a56c696e65739192a46461776ea46461776eab636172745f6c6973746564c3a772656d6f76656490a4756e646f9184a6616374696f6ea672656d6f7665aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea87175616e7469747902b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727993b64164646564203120c397204475736b2057617463682ed94f4f72646572206f72645f31373638333863663661636163366262386265306464376520697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb64164646564203220c397204461776e2057617463682e
thr_ab36a355f84be62548a4aa54		messages	00000000000000000000000000000026.0.3902712127815676	msgpack	\\x97c7ce0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74d92061646420746865204475736b20576174636820616e6420636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62313763353534632d313962612d346132642d386266322d393464303266356534333164b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203120c397204475736b2057617463682e20596f7572206361727420636f6d657320746f202435352e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f33326233653734612d373366652d343632652d626332632d343366663666653238343633aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7b00594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a3796573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f62343636626534342d653333622d343562642d393938662d326466616631623431366634b36d6f64656c5f76616c69646174655f6a736f6ec801240594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d94f4f72646572206f72645f31373638333863663661636163366262386265306464376520697320706c616365642c20666f72202435352e30302e204e6f207061796d656e74207761732074616b656e2eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f32336562646232652d366330312d346162612d613963352d663566333535633131666636aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7bf0594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b26164642032204461776e2057617463686573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f63383039303137642d393265382d346432322d613531352d626435386133323933336130b36d6f64656c5f76616c69646174655f6a736f6ec801060594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d9314164646564203220c397204461776e2057617463682e20596f7572206361727420636f6d657320746f202438362e30302eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f30656361653161392d613933322d343338372d613635622d333765303036656630616563aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7b60594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74a9636865636b206f7574b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f64623833666262642d643136382d346164612d613164372d396535333265623266323639b36d6f64656c5f76616c69646174655f6a736f6e
thr_ab36a355f84be62548a4aa54		question	00000000000000000000000000000029.0.4445350808323725	msgpack	\\x82a461736b73ac636f6e6669726d6174696f6ea670726f6d707486a56576656e74ac636f6e6669726d6174696f6eac696e746572727570745f6964a0a6616374696f6eab706c6163655f6f72646572a87175657374696f6ed95c5468617420636f6d657320746f202438362e303020666f72203220c397204461776e2057617463682e204e6f207061796d656e742069732074616b656e20686572652e205368616c6c204920706c61636520746865206f726465723fa571756f746585a871756f74655f6964bc71756f5f653636336366316564313835343865616266663464623161a56c696e65739187aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea57469746c65aa4461776e205761746368a67469746c657381a27a68ace699a8e58589e6898be8a1a8a76f7074696f6e7380a87175616e7469747902aa756e69745f707269636582a6616d6f756e74a534332e3030a863757272656e6379a3555344a5746f74616c82a6616d6f756e74a538362e3030a863757272656e6379a3555344a77061796d656e74a96e6f745f74616b656eaa657870697265735f6174bb323132362d31322d30315431373a34303a35362e3839323231315aa86f726465725f6964c0
thr_d6b3bfae010be8a39f9ee31e		reply	00000000000000000000000000000014.0.21378900237218101	msgpack	\\x90
thr_d6b3bfae010be8a39f9ee31e		agenda	00000000000000000000000000000012.0.765729668570894	msgpack	\\x90
thr_d6b3bfae010be8a39f9ee31e		memory	00000000000000000000000000000012.0.765729668570894	msgpack	\\x8da5746f70696387a863726974657269619189a56661636574a46b696e64a676616c75657391a777617463686573a46e616d65a0a76d696e696d756dc0a76d6178696d756dc0a86578636c75646564c2a8737472656e677468a87265717569726564a6736f75726365a473616964a56c6162656ca777617463686573a4736f7274a970726963655f617363a7736f72745f627990a96f63636173696f6e7390a47365656e93a46461776ea46475736ba46e6f6f6eac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a46c697374a56c697374739193a46461776ea46475736ba46e6f6f6ea5666f63757391a46461776ea8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727991a777617463686573
thr_d6b3bfae010be8a39f9ee31e		messages	00000000000000000000000000000014.0.21378900237218101	msgpack	\\x94c7c50594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b84920616d20616c6c657267696320746f207065616e757473b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f32376336336561662d373335302d343137662d383937352d646637303066326132346561b36d6f64656c5f76616c69646174655f6a736f6ec801270594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d95249276c6c2072656d656d6265723a20616c6c657267696320746f207065616e7574732e2053617920e2809c666f72676574206d7920707265666572656e636573e2809d20746f20636c65617220746869732eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f33643362356433372d333835362d346430302d623533622d303965356462656631306161aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6ec7c10594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b47468652063686561706573742077617463686573b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f30643734343362382d656563362d343634642d616331632d326333626132313730303862b36d6f64656c5f76616c69646174655f6a736f6ec8011f0594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d94a486572652069732077686174204920666f756e643a20776174636865732e20492075736564207768617420796f7520746f6c64206d65206265666f72653a206e6f207065616e7574732eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f37336333383230322d303064632d346662372d623561372d396238633962633235326164aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
thr_d6b3bfae010be8a39f9ee31e		messages	00000000000000000000000000000007.0.6631233065212031	msgpack	\\x92c7c50594bd6c616e67636861696e5f636f72652e6d657373616765732e68756d616eac48756d616e4d65737361676586a7636f6e74656e74b84920616d20616c6c657267696320746f207065616e757473b16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a568756d616ea46e616d65c0a26964d9276c635f32376336336561662d373335302d343137662d383937352d646637303066326132346561b36d6f64656c5f76616c69646174655f6a736f6ec801270594ba6c616e67636861696e5f636f72652e6d657373616765732e6169a941494d65737361676589a7636f6e74656e74d95249276c6c2072656d656d6265723a20616c6c657267696320746f207065616e7574732e2053617920e2809c666f72676574206d7920707265666572656e636573e2809d20746f20636c65617220746869732eb16164646974696f6e616c5f6b776172677380b1726573706f6e73655f6d6574616461746180a474797065a26169a46e616d65c0a26964d9276c635f33643362356433372d333835362d346430302d623533622d303965356462656631306161aa746f6f6c5f63616c6c7390b2696e76616c69645f746f6f6c5f63616c6c7390ae75736167655f6d65746164617461c0b36d6f64656c5f76616c69646174655f6a736f6e
thr_d6b3bfae010be8a39f9ee31e		agenda	00000000000000000000000000000005.0.4367796223439434	msgpack	\\x90
thr_d6b3bfae010be8a39f9ee31e		reply	00000000000000000000000000000007.0.6631233065212031	msgpack	\\x90
thr_d6b3bfae010be8a39f9ee31e		memory	00000000000000000000000000000005.0.4367796223439434	msgpack	\\x8da5746f70696387a8637269746572696190a4736f7274a972656c6576616e6365a7736f72745f627990a96f63636173696f6e7390a47365656e90ac69676e6f7265735f73697a65c2a8696d6167655f6964c0a77375626a656374a76e6f7468696e67a56c6973747390a5666f63757390a8636f6d706172656490a56c696e657390ab636172745f6c6973746564c2a772656d6f76656490a4756e646f90b27175657374696f6e735f696e5f615f726f7700a56f66666572c0a86c616e6775616765c0a773756d6d61727990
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
thr_1a4b0caefee3df3352e24ab0		1f2008a5-57e5-633c-800b-2150efba0730	16107ec5-e5b4-c8a3-e28d-83f1e907dfbb	-3	__interrupt__	msgpack	\\x91c7b50293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756583a56576656e74ad636c6172696669636174696f6ea87175657374696f6ed92e57686963682073697a6520776f756c6420796f75206c696b6520666f722074686520547261696c2053686f65733fa76f7074696f6e7392a23431a23432a26964d9203730326462623035316564386630626261383865663030633064656562656136af726573706f6e73655f736368656d61c0	~__pregel_pull, clarification
thr_ab36a355f84be62548a4aa54		1f2008a5-5fb1-6217-8008-6dd126f37af7	553369bb-934e-14db-c4c0-1dca9ae8db10	-3	__interrupt__	msgpack	\\x91c801f10293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756585a56576656e74ac636f6e6669726d6174696f6ea6616374696f6eab706c6163655f6f72646572a87175657374696f6ed95c5468617420636f6d657320746f202435352e303020666f72203120c397204475736b2057617463682e204e6f207061796d656e742069732074616b656e20686572652e205368616c6c204920706c61636520746865206f726465723fa571756f746585a871756f74655f6964bc71756f5f316563356633396437336235626439326163613061343864a56c696e65739187aa70726f647563745f6964a46475736baa76617269616e745f6964a46475736ba57469746c65aa4475736b205761746368a67469746c657380a76f7074696f6e7380a87175616e7469747901aa756e69745f707269636582a6616d6f756e74a535352e3030a863757272656e6379a3555344a5746f74616c82a6616d6f756e74a535352e3030a863757272656e6379a3555344a77061796d656e74a96e6f745f74616b656eaa657870697265735f6174bb323132362d31322d30315431373a34303a35342e3932363334315aa86f726465725f6964c0a26964d9206163353435383866643462323632366133663233306339616333373531323961af726573706f6e73655f736368656d61c0	~__pregel_pull, confirm
thr_ab36a355f84be62548a4aa54		1f2008a5-72e6-613b-801c-bd54b5a79c28	0bc532cc-08f8-81e7-1b6a-e07561b9c028	-3	__interrupt__	msgpack	\\x91c802010293af6c616e6767726170682e7479706573a9496e7465727275707483a576616c756585a56576656e74ac636f6e6669726d6174696f6ea6616374696f6eab706c6163655f6f72646572a87175657374696f6ed95c5468617420636f6d657320746f202438362e303020666f72203220c397204461776e2057617463682e204e6f207061796d656e742069732074616b656e20686572652e205368616c6c204920706c61636520746865206f726465723fa571756f746585a871756f74655f6964bc71756f5f653636336366316564313835343865616266663464623161a56c696e65739187aa70726f647563745f6964a46461776eaa76617269616e745f6964a46461776ea57469746c65aa4461776e205761746368a67469746c657381a27a68ace699a8e58589e6898be8a1a8a76f7074696f6e7380a87175616e7469747902aa756e69745f707269636582a6616d6f756e74a534332e3030a863757272656e6379a3555344a5746f74616c82a6616d6f756e74a538362e3030a863757272656e6379a3555344a77061796d656e74a96e6f745f74616b656eaa657870697265735f6174bb323132362d31322d30315431373a34303a35362e3839323231315aa86f726465725f6964c0a26964d9203332653565623163346663353631336537323764313932623332656535343236af726573706f6e73655f736368656d61c0	~__pregel_pull, confirm
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (thread_id, checkpoint_ns, checkpoint_id, parent_checkpoint_id, type, checkpoint, metadata) FROM stdin;
thr_1a4b0caefee3df3352e24ab0		1f2008a5-54c7-6132-8005-3b8e1e7e9c3e	\N	\N	{"v": 4, "id": "1f2008a5-54c7-6132-8005-3b8e1e7e9c3e", "ts": "2026-12-25T17:40:53.846987+00:00", "versions_seen": {"intent": {"branch:to:intent": "00000000000000000000000000000002.0.963646541889983"}, "respond": {"branch:to:respond": "00000000000000000000000000000006.0.18550359205089162"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.7930530198303061"}, "small_talk": {"branch:to:small_talk": "00000000000000000000000000000004.0.8011693971419638"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000005.0.7609187307687867"}}, "channel_values": {"image_id": null, "language": null, "question": null, "speaking": "en"}, "channel_versions": {"reply": "00000000000000000000000000000007.0.21446669847014055", "agenda": "00000000000000000000000000000005.0.7609187307687867", "memory": "00000000000000000000000000000005.0.7609187307687867", "image_id": "00000000000000000000000000000003.0.8418282341553819", "language": "00000000000000000000000000000003.0.8418282341553819", "messages": "00000000000000000000000000000007.0.21446669847014055", "question": "00000000000000000000000000000005.0.7609187307687867", "speaking": "00000000000000000000000000000005.0.7609187307687867", "__start__": "00000000000000000000000000000002.0.963646541889983", "branch:to:intent": "00000000000000000000000000000003.0.8418282341553819", "branch:to:respond": "00000000000000000000000000000007.0.21446669847014055", "branch:to:small_talk": "00000000000000000000000000000005.0.7609187307687867", "branch:to:supervisor": "00000000000000000000000000000006.0.18550359205089162"}, "updated_channels": ["messages", "reply"]}	{"step": 5, "source": "loop", "parents": {}}
thr_1a4b0caefee3df3352e24ab0		1f2008a5-57e5-633c-800b-2150efba0730	1f2008a5-54c7-6132-8005-3b8e1e7e9c3e	\N	{"v": 4, "id": "1f2008a5-57e5-633c-800b-2150efba0730", "ts": "2026-12-25T17:40:54.174586+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000011.0.8344798272383979"}, "intent": {"branch:to:intent": "00000000000000000000000000000009.0.5600264371323116"}, "respond": {"branch:to:respond": "00000000000000000000000000000006.0.18550359205089162"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008.0.6869306719563716"}, "small_talk": {"branch:to:small_talk": "00000000000000000000000000000004.0.8011693971419638"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000012.0.5471157830615336"}}, "channel_values": {"image_id": null, "language": null, "speaking": "en", "branch:to:clarification": null}, "channel_versions": {"reply": "00000000000000000000000000000012.0.5471157830615336", "agenda": "00000000000000000000000000000012.0.5471157830615336", "memory": "00000000000000000000000000000012.0.5471157830615336", "image_id": "00000000000000000000000000000010.0.9470302031483497", "language": "00000000000000000000000000000010.0.9470302031483497", "messages": "00000000000000000000000000000009.0.5600264371323116", "question": "00000000000000000000000000000012.0.5471157830615336", "speaking": "00000000000000000000000000000012.0.5471157830615336", "__start__": "00000000000000000000000000000009.0.5600264371323116", "branch:to:cart": "00000000000000000000000000000012.0.5471157830615336", "branch:to:intent": "00000000000000000000000000000010.0.9470302031483497", "branch:to:respond": "00000000000000000000000000000007.0.21446669847014055", "branch:to:small_talk": "00000000000000000000000000000005.0.7609187307687867", "branch:to:supervisor": "00000000000000000000000000000013.0.6959506302682255", "branch:to:clarification": "00000000000000000000000000000013.0.6959506302682255"}, "updated_channels": ["branch:to:clarification"]}	{"step": 11, "source": "loop", "parents": {}}
thr_ab36a355f84be62548a4aa54		1f2008a5-5fb1-6217-8008-6dd126f37af7	\N	\N	{"v": 4, "id": "1f2008a5-5fb1-6217-8008-6dd126f37af7", "ts": "2026-12-25T17:40:54.991602+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000004.0.11547743519386133"}, "intent": {"branch:to:intent": "00000000000000000000000000000002.0.2391259856639174"}, "respond": {"branch:to:respond": "00000000000000000000000000000008.0.8296359931983955"}, "checkout": {"branch:to:checkout": "00000000000000000000000000000006.0.2115700516902984"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.2361846256319622"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000009.0.09815338351427882"}}, "channel_values": {"image_id": null, "language": null, "speaking": "en", "branch:to:confirm": null}, "channel_versions": {"reply": "00000000000000000000000000000009.0.09815338351427882", "agenda": "00000000000000000000000000000007.0.5613622749306462", "memory": "00000000000000000000000000000007.0.5613622749306462", "image_id": "00000000000000000000000000000003.0.510624918890148", "language": "00000000000000000000000000000003.0.510624918890148", "messages": "00000000000000000000000000000009.0.09815338351427882", "question": "00000000000000000000000000000007.0.5613622749306462", "speaking": "00000000000000000000000000000007.0.5613622749306462", "__start__": "00000000000000000000000000000002.0.2391259856639174", "branch:to:cart": "00000000000000000000000000000005.0.9637262327558018", "branch:to:intent": "00000000000000000000000000000003.0.510624918890148", "branch:to:confirm": "00000000000000000000000000000010.0.937379991086007", "branch:to:respond": "00000000000000000000000000000009.0.09815338351427882", "branch:to:checkout": "00000000000000000000000000000007.0.5613622749306462", "branch:to:supervisor": "00000000000000000000000000000010.0.937379991086007"}, "updated_channels": ["branch:to:confirm"]}	{"step": 8, "source": "loop", "parents": {}}
thr_ab36a355f84be62548a4aa54		1f2008a5-630e-6b2e-800f-d4f18b9528eb	1f2008a5-5fb1-6217-8008-6dd126f37af7	\N	{"v": 4, "id": "1f2008a5-630e-6b2e-800f-d4f18b9528eb", "ts": "2026-12-25T17:40:55.344100+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000004.0.11547743519386133"}, "place": {"branch:to:place": "00000000000000000000000000000014.0.3068575999664479"}, "intent": {"branch:to:intent": "00000000000000000000000000000012.0.6157378395910248"}, "confirm": {"branch:to:confirm": "00000000000000000000000000000010.0.937379991086007"}, "respond": {"branch:to:respond": "00000000000000000000000000000016.0.5837899622262611"}, "checkout": {"branch:to:checkout": "00000000000000000000000000000006.0.2115700516902984"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000011.0.5657587903928661"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000015.0.2316083862588285"}}, "channel_values": {"image_id": null, "language": null, "question": null, "speaking": "en"}, "channel_versions": {"reply": "00000000000000000000000000000017.0.5140260182357707", "agenda": "00000000000000000000000000000015.0.2316083862588285", "memory": "00000000000000000000000000000015.0.2316083862588285", "image_id": "00000000000000000000000000000013.0.16151868001939496", "language": "00000000000000000000000000000013.0.16151868001939496", "messages": "00000000000000000000000000000017.0.5140260182357707", "question": "00000000000000000000000000000015.0.2316083862588285", "speaking": "00000000000000000000000000000015.0.2316083862588285", "__start__": "00000000000000000000000000000012.0.6157378395910248", "branch:to:cart": "00000000000000000000000000000005.0.9637262327558018", "branch:to:place": "00000000000000000000000000000015.0.2316083862588285", "branch:to:intent": "00000000000000000000000000000013.0.16151868001939496", "branch:to:confirm": "00000000000000000000000000000011.0.5657587903928661", "branch:to:respond": "00000000000000000000000000000017.0.5140260182357707", "branch:to:checkout": "00000000000000000000000000000007.0.5613622749306462", "branch:to:supervisor": "00000000000000000000000000000016.0.5837899622262611"}, "updated_channels": ["messages", "reply"]}	{"step": 15, "source": "loop", "parents": {}}
thr_ab36a355f84be62548a4aa54		1f2008a5-7044-6d79-8016-c2acf18b0425	1f2008a5-630e-6b2e-800f-d4f18b9528eb	\N	{"v": 4, "id": "1f2008a5-7044-6d79-8016-c2acf18b0425", "ts": "2026-12-25T17:40:56.729467+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000021.0.11535656773493119"}, "place": {"branch:to:place": "00000000000000000000000000000014.0.3068575999664479"}, "intent": {"branch:to:intent": "00000000000000000000000000000019.0.3882042072074082"}, "confirm": {"branch:to:confirm": "00000000000000000000000000000010.0.937379991086007"}, "respond": {"branch:to:respond": "00000000000000000000000000000023.0.5572822797758374"}, "checkout": {"branch:to:checkout": "00000000000000000000000000000006.0.2115700516902984"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000018.0.5849285432030733"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000022.0.4898499387892955"}}, "channel_values": {"image_id": null, "language": null, "question": null, "speaking": "en"}, "channel_versions": {"reply": "00000000000000000000000000000024.0.8658647547915223", "agenda": "00000000000000000000000000000022.0.4898499387892955", "memory": "00000000000000000000000000000022.0.4898499387892955", "image_id": "00000000000000000000000000000020.0.5191748225938547", "language": "00000000000000000000000000000020.0.5191748225938547", "messages": "00000000000000000000000000000024.0.8658647547915223", "question": "00000000000000000000000000000022.0.4898499387892955", "speaking": "00000000000000000000000000000022.0.4898499387892955", "__start__": "00000000000000000000000000000019.0.3882042072074082", "branch:to:cart": "00000000000000000000000000000022.0.4898499387892955", "branch:to:place": "00000000000000000000000000000015.0.2316083862588285", "branch:to:intent": "00000000000000000000000000000020.0.5191748225938547", "branch:to:confirm": "00000000000000000000000000000011.0.5657587903928661", "branch:to:respond": "00000000000000000000000000000024.0.8658647547915223", "branch:to:checkout": "00000000000000000000000000000007.0.5613622749306462", "branch:to:supervisor": "00000000000000000000000000000023.0.5572822797758374"}, "updated_channels": ["messages", "reply"]}	{"step": 22, "source": "loop", "parents": {}}
thr_ab36a355f84be62548a4aa54		1f2008a5-72e6-613b-801c-bd54b5a79c28	1f2008a5-7044-6d79-8016-c2acf18b0425	\N	{"v": 4, "id": "1f2008a5-72e6-613b-801c-bd54b5a79c28", "ts": "2026-12-25T17:40:57.005426+00:00", "versions_seen": {"cart": {"branch:to:cart": "00000000000000000000000000000021.0.11535656773493119"}, "place": {"branch:to:place": "00000000000000000000000000000014.0.3068575999664479"}, "intent": {"branch:to:intent": "00000000000000000000000000000026.0.3902712127815676"}, "confirm": {"branch:to:confirm": "00000000000000000000000000000010.0.937379991086007"}, "respond": {"branch:to:respond": "00000000000000000000000000000023.0.5572822797758374"}, "checkout": {"branch:to:checkout": "00000000000000000000000000000028.0.8378449013410189"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000025.0.7292792486097135"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000029.0.4445350808323725"}}, "channel_values": {"image_id": null, "language": null, "speaking": "en", "branch:to:confirm": null}, "channel_versions": {"reply": "00000000000000000000000000000029.0.4445350808323725", "agenda": "00000000000000000000000000000029.0.4445350808323725", "memory": "00000000000000000000000000000029.0.4445350808323725", "image_id": "00000000000000000000000000000027.0.9447583711743867", "language": "00000000000000000000000000000027.0.9447583711743867", "messages": "00000000000000000000000000000026.0.3902712127815676", "question": "00000000000000000000000000000029.0.4445350808323725", "speaking": "00000000000000000000000000000029.0.4445350808323725", "__start__": "00000000000000000000000000000026.0.3902712127815676", "branch:to:cart": "00000000000000000000000000000022.0.4898499387892955", "branch:to:place": "00000000000000000000000000000015.0.2316083862588285", "branch:to:intent": "00000000000000000000000000000027.0.9447583711743867", "branch:to:confirm": "00000000000000000000000000000030.0.531405435632702", "branch:to:respond": "00000000000000000000000000000024.0.8658647547915223", "branch:to:checkout": "00000000000000000000000000000029.0.4445350808323725", "branch:to:supervisor": "00000000000000000000000000000030.0.531405435632702"}, "updated_channels": ["branch:to:confirm"]}	{"step": 28, "source": "loop", "parents": {}}
thr_d6b3bfae010be8a39f9ee31e		1f2008a5-7734-6316-8005-d8171870d9df	\N	\N	{"v": 4, "id": "1f2008a5-7734-6316-8005-d8171870d9df", "ts": "2026-12-25T17:40:57.456657+00:00", "versions_seen": {"intent": {"branch:to:intent": "00000000000000000000000000000002.0.8786844339904154"}, "memory": {"branch:to:memory": "00000000000000000000000000000004.0.7693240324574422"}, "respond": {"branch:to:respond": "00000000000000000000000000000006.0.40711017414492057"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000001.0.14027341173406604"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000005.0.4367796223439434"}}, "channel_values": {"image_id": null, "language": null, "question": null, "speaking": "en"}, "channel_versions": {"reply": "00000000000000000000000000000007.0.6631233065212031", "agenda": "00000000000000000000000000000005.0.4367796223439434", "memory": "00000000000000000000000000000005.0.4367796223439434", "image_id": "00000000000000000000000000000003.0.9851032201776811", "language": "00000000000000000000000000000003.0.9851032201776811", "messages": "00000000000000000000000000000007.0.6631233065212031", "question": "00000000000000000000000000000005.0.4367796223439434", "speaking": "00000000000000000000000000000005.0.4367796223439434", "__start__": "00000000000000000000000000000002.0.8786844339904154", "branch:to:intent": "00000000000000000000000000000003.0.9851032201776811", "branch:to:memory": "00000000000000000000000000000005.0.4367796223439434", "branch:to:respond": "00000000000000000000000000000007.0.6631233065212031", "branch:to:supervisor": "00000000000000000000000000000006.0.40711017414492057"}, "updated_channels": ["messages", "reply"]}	{"step": 5, "source": "loop", "parents": {}}
thr_d6b3bfae010be8a39f9ee31e		1f2008a5-797b-669d-800c-690e46be5bee	1f2008a5-7734-6316-8005-d8171870d9df	\N	{"v": 4, "id": "1f2008a5-797b-669d-800c-690e46be5bee", "ts": "2026-12-25T17:40:57.695490+00:00", "versions_seen": {"intent": {"branch:to:intent": "00000000000000000000000000000009.0.5696122014482241"}, "memory": {"branch:to:memory": "00000000000000000000000000000004.0.7693240324574422"}, "respond": {"branch:to:respond": "00000000000000000000000000000013.0.4318809224536908"}, "__input__": {}, "__start__": {"__start__": "00000000000000000000000000000008.0.20392318487552408"}, "retrieval": {"branch:to:retrieval": "00000000000000000000000000000011.0.5576035378322881"}, "supervisor": {"branch:to:supervisor": "00000000000000000000000000000012.0.765729668570894"}}, "channel_values": {"image_id": null, "language": null, "question": null, "speaking": "en"}, "channel_versions": {"reply": "00000000000000000000000000000014.0.21378900237218101", "agenda": "00000000000000000000000000000012.0.765729668570894", "memory": "00000000000000000000000000000012.0.765729668570894", "image_id": "00000000000000000000000000000010.0.3769925781248824", "language": "00000000000000000000000000000010.0.3769925781248824", "messages": "00000000000000000000000000000014.0.21378900237218101", "question": "00000000000000000000000000000012.0.765729668570894", "speaking": "00000000000000000000000000000012.0.765729668570894", "__start__": "00000000000000000000000000000009.0.5696122014482241", "branch:to:intent": "00000000000000000000000000000010.0.3769925781248824", "branch:to:memory": "00000000000000000000000000000005.0.4367796223439434", "branch:to:respond": "00000000000000000000000000000014.0.21378900237218101", "branch:to:retrieval": "00000000000000000000000000000012.0.765729668570894", "branch:to:supervisor": "00000000000000000000000000000013.0.4318809224536908"}, "updated_channels": ["messages", "reply"]}	{"step": 12, "source": "loop", "parents": {}}
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (thread_id, seq, turn_id, name, data) FROM stdin;
thr_1a4b0caefee3df3352e24ab0	1	trn_6eddc02cd99782fcbf3d97d6	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_1a4b0caefee3df3352e24ab0", "turn_id" : "trn_6eddc02cd99782fcbf3d97d6", "seq" : 1}
thr_1a4b0caefee3df3352e24ab0	2	trn_6eddc02cd99782fcbf3d97d6	text_delta	{"event":"text_delta","delta":"Hello! Tell me what you're looking for, and I'll find it.","thread_id":"thr_1a4b0caefee3df3352e24ab0","turn_id":"trn_6eddc02cd99782fcbf3d97d6","seq":2}
thr_1a4b0caefee3df3352e24ab0	3	trn_6eddc02cd99782fcbf3d97d6	done	{"event":"done","status":"completed","thread_id":"thr_1a4b0caefee3df3352e24ab0","turn_id":"trn_6eddc02cd99782fcbf3d97d6","seq":3}
thr_1a4b0caefee3df3352e24ab0	4	trn_348f5159e8ae2df3d81380db	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_1a4b0caefee3df3352e24ab0", "turn_id" : "trn_348f5159e8ae2df3d81380db", "seq" : 4}
thr_1a4b0caefee3df3352e24ab0	5	trn_348f5159e8ae2df3d81380db	clarification	{"event":"clarification","question":"Which size would you like for the Trail Shoes?","options":["41","42"],"interrupt_id":"702dbb051ed8f0bba88ef00c0deebea6","thread_id":"thr_1a4b0caefee3df3352e24ab0","turn_id":"trn_348f5159e8ae2df3d81380db","seq":5}
thr_1a4b0caefee3df3352e24ab0	6	trn_348f5159e8ae2df3d81380db	done	{"event":"done","status":"interrupted","thread_id":"thr_1a4b0caefee3df3352e24ab0","turn_id":"trn_348f5159e8ae2df3d81380db","seq":6}
thr_ab36a355f84be62548a4aa54	1	trn_284daf01de76151d8cdfc720	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_ab36a355f84be62548a4aa54", "turn_id" : "trn_284daf01de76151d8cdfc720", "seq" : 1}
thr_ab36a355f84be62548a4aa54	2	trn_284daf01de76151d8cdfc720	tool	{"event":"tool","name":"add_to_cart","arguments":{"product_id":"dusk","variant_id":"dusk"},"summary":"dusk: 0 → 1","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":2}
thr_ab36a355f84be62548a4aa54	3	trn_284daf01de76151d8cdfc720	cart_action	{"event":"cart_action","action":"add","cart":{"lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"available":true,"stock":3}],"total":{"amount":"55.00","currency":"USD"}},"thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":3}
thr_ab36a355f84be62548a4aa54	4	trn_284daf01de76151d8cdfc720	tool	{"event":"tool","name":"quote_cart","arguments":{},"summary":"$55.00","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":4}
thr_ab36a355f84be62548a4aa54	5	trn_284daf01de76151d8cdfc720	text_delta	{"event":"text_delta","delta":"Added 1 × Dusk Watch.","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":5}
thr_ab36a355f84be62548a4aa54	6	trn_284daf01de76151d8cdfc720	text_delta	{"event":"text_delta","delta":" Your cart comes to $55.00.","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":6}
thr_ab36a355f84be62548a4aa54	7	trn_284daf01de76151d8cdfc720	confirmation	{"event":"confirmation","action":"place_order","question":"That comes to $55.00 for 1 × Dusk Watch. No payment is taken here. Shall I place the order?","quote":{"quote_id":"quo_1ec5f39d73b5bd92aca0a48d","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"}}],"total":{"amount":"55.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:54.926341Z"},"order_id":null,"interrupt_id":"ac54588fd4b2626a3f230c9ac375129a","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":7}
thr_ab36a355f84be62548a4aa54	8	trn_284daf01de76151d8cdfc720	done	{"event":"done","status":"interrupted","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_284daf01de76151d8cdfc720","seq":8}
thr_ab36a355f84be62548a4aa54	9	trn_d72cc181713afc7f7b079827	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_ab36a355f84be62548a4aa54", "turn_id" : "trn_d72cc181713afc7f7b079827", "seq" : 9}
thr_ab36a355f84be62548a4aa54	10	trn_d72cc181713afc7f7b079827	order	{"event":"order","order":{"order_id":"ord_176838cf6acac6bb8be0dd7e","quote_id":"quo_1ec5f39d73b5bd92aca0a48d","status":"placed","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"}}],"total":{"amount":"55.00","currency":"USD"},"payment":"not_taken","created_at":"2026-12-25T17:40:55.132671Z"},"thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_d72cc181713afc7f7b079827","seq":10}
thr_ab36a355f84be62548a4aa54	11	trn_d72cc181713afc7f7b079827	text_delta	{"event":"text_delta","delta":"Order ord_176838cf6acac6bb8be0dd7e is placed, for $55.00. No payment was taken.","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_d72cc181713afc7f7b079827","seq":11}
thr_ab36a355f84be62548a4aa54	12	trn_d72cc181713afc7f7b079827	done	{"event":"done","status":"completed","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_d72cc181713afc7f7b079827","seq":12}
thr_ab36a355f84be62548a4aa54	13	trn_46576759ee536260f4a99041	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_ab36a355f84be62548a4aa54", "turn_id" : "trn_46576759ee536260f4a99041", "seq" : 13}
thr_ab36a355f84be62548a4aa54	14	trn_46576759ee536260f4a99041	tool	{"event":"tool","name":"add_to_cart","arguments":{"product_id":"dawn","variant_id":"dawn","quantity":2},"summary":"dawn: 0 → 2","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_46576759ee536260f4a99041","seq":14}
thr_ab36a355f84be62548a4aa54	15	trn_46576759ee536260f4a99041	cart_action	{"event":"cart_action","action":"add","cart":{"lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"available":true,"stock":10}],"total":{"amount":"86.00","currency":"USD"}},"thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_46576759ee536260f4a99041","seq":15}
thr_ab36a355f84be62548a4aa54	16	trn_46576759ee536260f4a99041	text_delta	{"event":"text_delta","delta":"Added 2 × Dawn Watch.","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_46576759ee536260f4a99041","seq":16}
thr_ab36a355f84be62548a4aa54	17	trn_46576759ee536260f4a99041	text_delta	{"event":"text_delta","delta":" Your cart comes to $86.00.","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_46576759ee536260f4a99041","seq":17}
thr_ab36a355f84be62548a4aa54	18	trn_46576759ee536260f4a99041	done	{"event":"done","status":"completed","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_46576759ee536260f4a99041","seq":18}
thr_ab36a355f84be62548a4aa54	19	trn_9509d7cda0378407cc332225	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_ab36a355f84be62548a4aa54", "turn_id" : "trn_9509d7cda0378407cc332225", "seq" : 19}
thr_ab36a355f84be62548a4aa54	20	trn_9509d7cda0378407cc332225	tool	{"event":"tool","name":"quote_cart","arguments":{},"summary":"$86.00","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_9509d7cda0378407cc332225","seq":20}
thr_ab36a355f84be62548a4aa54	21	trn_9509d7cda0378407cc332225	confirmation	{"event":"confirmation","action":"place_order","question":"That comes to $86.00 for 2 × Dawn Watch. No payment is taken here. Shall I place the order?","quote":{"quote_id":"quo_e663cf1ed18548eabff4db1a","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"}}],"total":{"amount":"86.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:56.892211Z"},"order_id":null,"interrupt_id":"32e5eb1c4fc5613e727d192b32ee5426","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_9509d7cda0378407cc332225","seq":21}
thr_ab36a355f84be62548a4aa54	22	trn_9509d7cda0378407cc332225	done	{"event":"done","status":"interrupted","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_9509d7cda0378407cc332225","seq":22}
thr_d6b3bfae010be8a39f9ee31e	7	trn_e5158d5169ef38d6da3f25c5	tool	{"event":"tool","name":"search_products","arguments":{"request":{"criteria":[{"facet":"stock","values":[],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"inferred","label":""},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"},{"facet":"feature","values":["peanuts"],"name":"","minimum":null,"maximum":null,"excluded":true,"strength":"required","source":"remembered","label":"peanuts"}],"sort":"price_asc","sort_by":[],"limit":5,"skip":[],"similar_to":"","image_id":null}},"summary":"dawn, dusk, noon","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":7}
thr_d6b3bfae010be8a39f9ee31e	8	trn_e5158d5169ef38d6da3f25c5	criteria_card	{"event":"criteria_card","criteria":[{"facet":"stock","values":[],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"inferred","label":"in stock"},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"},{"facet":"feature","values":["peanuts"],"name":"","minimum":null,"maximum":null,"excluded":true,"strength":"required","source":"remembered","label":"no peanuts"}],"sort":"price_asc","image_id":null,"search_id":"search_cb5d53cd1667e480d343653a","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":8}
thr_d6b3bfae010be8a39f9ee31e	9	trn_e5158d5169ef38d6da3f25c5	product_card	{"event":"product_card","rank":1,"product":{"id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"brand":"Norra","price":{"amount":"43.00","currency":"USD"},"price_varies":false,"image":null,"url":null,"categories":["Gear/Watches"],"options":{},"in_stock":true,"rating":2.7,"review_count":3},"reason":"A light watch.","evidence":[{"product_id":"dawn","source":"description","name":"","text":"A light watch.","rating":null,"id":"981e778cf7f3152a","url":"/api/products/dawn/passages/981e778cf7f3152a"}],"thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":9}
thr_d6b3bfae010be8a39f9ee31e	10	trn_e5158d5169ef38d6da3f25c5	product_card	{"event":"product_card","rank":2,"product":{"id":"dusk","title":"Dusk Watch","titles":{},"brand":"On","price":{"amount":"55.00","currency":"USD"},"price_varies":false,"image":null,"url":null,"categories":["Gear/Watches"],"options":{},"in_stock":true,"rating":4.8,"review_count":4},"reason":"It glows at night.","evidence":[{"product_id":"dusk","source":"description","name":"","text":"It glows at night.","rating":null,"id":"22ec8d10b7adb24f","url":"/api/products/dusk/passages/22ec8d10b7adb24f"}],"thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":10}
thr_d6b3bfae010be8a39f9ee31e	11	trn_e5158d5169ef38d6da3f25c5	product_card	{"event":"product_card","rank":3,"product":{"id":"noon","title":"Noon Watch","titles":{},"brand":"Norra","price":{"amount":"120.00","currency":"USD"},"price_varies":false,"image":null,"url":null,"categories":["Gear/Watches"],"options":{},"in_stock":true,"rating":null,"review_count":0},"reason":"A dress watch.","evidence":[{"product_id":"noon","source":"description","name":"","text":"A dress watch.","rating":null,"id":"c86cae666240f453","url":"/api/products/noon/passages/c86cae666240f453"}],"thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":11}
thr_d6b3bfae010be8a39f9ee31e	12	trn_e5158d5169ef38d6da3f25c5	text_delta	{"event":"text_delta","delta":"Here is what I found: watches.","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":12}
thr_d6b3bfae010be8a39f9ee31e	13	trn_e5158d5169ef38d6da3f25c5	text_delta	{"event":"text_delta","delta":" I used what you told me: no peanuts.","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":13}
thr_d6b3bfae010be8a39f9ee31e	14	trn_e5158d5169ef38d6da3f25c5	done	{"event":"done","status":"completed","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":14}
thr_d6b3bfae010be8a39f9ee31e	1	trn_66f0c30a6f27c397842f64f9	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_d6b3bfae010be8a39f9ee31e", "turn_id" : "trn_66f0c30a6f27c397842f64f9", "seq" : 1}
thr_d6b3bfae010be8a39f9ee31e	6	trn_e5158d5169ef38d6da3f25c5	thinking	{"event":"thinking","stage":"retrieval","skills":[],"thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_e5158d5169ef38d6da3f25c5","seq":6}
thr_d6b3bfae010be8a39f9ee31e	2	trn_66f0c30a6f27c397842f64f9	tool	{"event":"tool","name":"update_preferences","arguments":{"remember":[{"kind":"allergy","value":"peanuts"}],"forget":[]},"summary":"allergy: peanuts","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_66f0c30a6f27c397842f64f9","seq":2}
thr_d6b3bfae010be8a39f9ee31e	3	trn_66f0c30a6f27c397842f64f9	text_delta	{"event":"text_delta","delta":"I'll remember: allergic to peanuts. Say “forget my preferences” to clear this.","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_66f0c30a6f27c397842f64f9","seq":3}
thr_d6b3bfae010be8a39f9ee31e	4	trn_66f0c30a6f27c397842f64f9	done	{"event":"done","status":"completed","thread_id":"thr_d6b3bfae010be8a39f9ee31e","turn_id":"trn_66f0c30a6f27c397842f64f9","seq":4}
thr_d6b3bfae010be8a39f9ee31e	5	trn_e5158d5169ef38d6da3f25c5	thinking	{"event" : "thinking", "stage" : "reading", "skills" : [], "thread_id" : "thr_d6b3bfae010be8a39f9ee31e", "turn_id" : "trn_e5158d5169ef38d6da3f25c5", "seq" : 5}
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

COPY public.order_lines (order_id, "position", product_id, variant_id, title, titles, options, quantity, unit_price) FROM stdin;
ord_176838cf6acac6bb8be0dd7e	0	dusk	dusk	Dusk Watch	{}	{}	1	55.00
\.


--
-- Data for Name: orders; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.orders (id, shopper_id, quote_id, status, total, currency, created_at) FROM stdin;
ord_176838cf6acac6bb8be0dd7e	shp_0f9fdb249336de91c8f7b336	quo_1ec5f39d73b5bd92aca0a48d	placed	55.00	USD	2026-12-25 17:40:55.132671+00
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
1	queue_due_feeds	1798220400	\N	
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
\.


--
-- Data for Name: quotes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.quotes (id, shopper_id, status, document, expires_at) FROM stdin;
quo_1ec5f39d73b5bd92aca0a48d	shp_0f9fdb249336de91c8f7b336	ordered	{"quote_id":"quo_1ec5f39d73b5bd92aca0a48d","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"}}],"total":{"amount":"55.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:54.926341Z"}	2126-12-01 17:40:54.926341+00
quo_e663cf1ed18548eabff4db1a	shp_0f9fdb249336de91c8f7b336	open	{"quote_id":"quo_e663cf1ed18548eabff4db1a","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"}}],"total":{"amount":"86.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:56.892211Z"}	2126-12-01 17:40:56.892211+00
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (shopper_id, key, result, created_at) FROM stdin;
shp_617940e2db53c8bb399aeb2e	trn_348f5159e8ae2df3d81380db/reading	{"acts":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["trail"],"variant_id":null,"words":[{"facet":"feature","values":["trail"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"trail"},{"facet":"kind","values":["shoes"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"shoes"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":true},"quantity":null,"may_be_size":false,"replacement":null}]}],"language":"en","proposed":null}	2026-12-25 17:40:54.075371+00
shp_0f9fdb249336de91c8f7b336	trn_284daf01de76151d8cdfc720/reading	{"acts":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["dusk"],"variant_id":null,"words":[{"facet":"feature","values":["dusk"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"preferred","source":"said","label":"dusk"},{"facet":"kind","values":["watch"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watch"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":true},"quantity":null,"may_be_size":false,"replacement":null}]},{"products":[],"act":"check_out"}],"language":"en","proposed":null}	2026-12-25 17:40:54.428224+00
shp_0f9fdb249336de91c8f7b336	trn_284daf01de76151d8cdfc720/edit_cart:1	{"changes":[{"line":{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"available":true,"stock":3},"before":0,"after":1}],"cart":{"lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"},"available":true,"stock":3}],"total":{"amount":"55.00","currency":"USD"}}}	2026-12-25 17:40:54.551805+00
shp_0f9fdb249336de91c8f7b336	trn_284daf01de76151d8cdfc720/check_out:0	{"quote_id":"quo_1ec5f39d73b5bd92aca0a48d","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"}}],"total":{"amount":"55.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:54.926341Z"}	2026-12-25 17:40:54.926341+00
shp_0f9fdb249336de91c8f7b336	ac54588fd4b2626a3f230c9ac375129a:fba7e8d85981b77de7c9c177fef3b59af09768ff2ce9711caf0fd8d5edb84d03/verdict:0	{"order_id":"ord_176838cf6acac6bb8be0dd7e","quote_id":"quo_1ec5f39d73b5bd92aca0a48d","status":"placed","lines":[{"product_id":"dusk","variant_id":"dusk","title":"Dusk Watch","titles":{},"options":{},"quantity":1,"unit_price":{"amount":"55.00","currency":"USD"}}],"total":{"amount":"55.00","currency":"USD"},"payment":"not_taken","created_at":"2026-12-25T17:40:55.132671Z"}	2026-12-25 17:40:55.132671+00
shp_0f9fdb249336de91c8f7b336	trn_46576759ee536260f4a99041/reading	{"acts":[{"products":[],"act":"edit_cart","edits":[{"verb":"add","item":{"position":null,"product_ids":["dawn"],"variant_id":null,"words":[{"facet":"feature","values":["dawn"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"preferred","source":"said","label":"dawn"},{"facet":"kind","values":["watches"],"name":"","minimum":null,"maximum":null,"excluded":false,"strength":"required","source":"said","label":"watches"}],"choices":[],"extreme":null,"how_many":"one","among":"any","definite":false},"quantity":2,"may_be_size":false,"replacement":null}]}],"language":"en","proposed":null}	2026-12-25 17:40:55.536175+00
shp_0f9fdb249336de91c8f7b336	trn_46576759ee536260f4a99041/edit_cart:0	{"changes":[{"line":{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"available":true,"stock":10},"before":0,"after":2}],"cart":{"lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"},"available":true,"stock":10}],"total":{"amount":"86.00","currency":"USD"}}}	2026-12-25 17:40:55.672205+00
shp_0f9fdb249336de91c8f7b336	trn_9509d7cda0378407cc332225/reading	{"acts":[{"products":[],"act":"check_out"}],"language":"en","proposed":null}	2026-12-25 17:40:56.857738+00
shp_0f9fdb249336de91c8f7b336	trn_9509d7cda0378407cc332225/check_out:0	{"quote_id":"quo_e663cf1ed18548eabff4db1a","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"}}],"total":{"amount":"86.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:56.892211Z"}	2026-12-25 17:40:56.892211+00
shp_c109b0e32277ad66dd61ad11	trn_66f0c30a6f27c397842f64f9/reading	{"acts":[{"products":[],"act":"remember","preferences":[{"kind":"allergy","value":"peanuts"}],"forget":[],"forget_values":[]}],"language":"en","proposed":null}	2026-12-25 17:40:57.210336+00
\.


--
-- Data for Name: searches; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.searches (slot, id, created_at, trace) FROM stdin;
1	search_cb5d53cd1667e480d343653a	2026-12-25 17:40:57.656536+00	{"search_id":"search_cb5d53cd1667e480d343653a","created_at":"2026-12-25T17:40:57.656536Z","query":{"text":"watches","terms":{"watch":1.0,"手表":0.5},"synonyms":{"watch":"watch","手表":"watch"},"marks":["=watch",">",">watch"],"options":[],"passage":"watches"},"shown":["dawn","dusk","noon"],"filters":[{"test":"in_stock"},{"test":"mentions","phrases":["watches"],"places":["c"],"negated":false},{"test":"mentions","phrases":["peanuts","peanut","groundnut","花生"],"places":["f","p"],"negated":true}],"sort":"price_asc","weights":{"meaning":1.0,"words":0.3,"attributes":0.1,"model":0.5,"kind":0.1,"accessory":-0.15,"popularity":0.1,"photo":4.0,"pictured":0.1,"reranker":0.03,"repeats":-0.1,"deference":-1.0},"candidates":[]}
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (name, value) FROM stdin;
\.


--
-- Data for Name: shoppers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shoppers (id, created_at, active_at) FROM stdin;
shp_617940e2db53c8bb399aeb2e	2026-12-25 17:40:52.25171+00	2026-12-25 17:40:54.075371+00
shp_0f9fdb249336de91c8f7b336	2026-12-25 17:40:54.300176+00	2026-12-25 17:40:56.892211+00
shp_c109b0e32277ad66dd61ad11	2026-12-25 17:40:57.089118+00	2026-12-25 17:40:57.210336+00
\.


--
-- Data for Name: store; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.store (prefix, key, value, created_at, updated_at, expires_at, ttl_minutes) FROM stdin;
preferences.7368705f633130396230653332323737616436366464363161643131	allergy:peanuts	{"kind": "allergy", "value": "peanuts"}	2026-12-25 17:40:57.390266+00	2026-12-25 17:40:57.390266+00	\N	\N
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
night	1.2039728
>dusk	1.2039728
dress	1.2039728
norra	0.6931472
rock	1.2039728
they	1.2039728
light	1.2039728
:leather	1.2039728
60	1.2039728
:waterproof	1.2039728
>dawn	1.2039728
gear	0.105360515
trail	1.2039728
g	0.6931472
轻巧	1.2039728
手表	1.2039728
waterproof	1.2039728
glow	1.2039728
plastic	1.2039728
watch	0.35667494
grip	1.2039728
=watch	0.35667494
leather	1.2039728
一款	1.2039728
=shoes	1.2039728
:on	1.2039728
dawn	1.2039728
dusk	1.2039728
30	1.2039728
晨光	1.2039728
>noon	1.2039728
:norra	0.6931472
>晨 光	1.2039728
:plastic	1.2039728
on	1.2039728
shoe	1.2039728
noon	1.2039728
wet	1.2039728
\.


--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.threads (id, shopper_id, title, last_seq, pending, running_turn, lease_epoch, lease_until, cancel_requested, created_at, updated_at) FROM stdin;
thr_1a4b0caefee3df3352e24ab0	shp_617940e2db53c8bb399aeb2e	hello	6	{"event":"clarification","question":"Which size would you like for the Trail Shoes?","options":["41","42"],"interrupt_id":"702dbb051ed8f0bba88ef00c0deebea6","thread_id":"thr_1a4b0caefee3df3352e24ab0","turn_id":"trn_348f5159e8ae2df3d81380db","seq":5}	\N	1	2026-12-25 17:40:58.968377+00	f	2026-12-25 17:40:52.424483+00	2026-12-25 17:40:54.175207+00
thr_d6b3bfae010be8a39f9ee31e	shp_c109b0e32277ad66dd61ad11	I am allergic to peanuts	14	\N	\N	1	2026-12-25 17:41:02.713633+00	f	2026-12-25 17:40:57.133197+00	2026-12-25 17:40:57.696339+00
thr_ab36a355f84be62548a4aa54	shp_0f9fdb249336de91c8f7b336	add the Dusk Watch and check out	22	{"event":"confirmation","action":"place_order","question":"That comes to $86.00 for 2 × Dawn Watch. No payment is taken here. Shall I place the order?","quote":{"quote_id":"quo_e663cf1ed18548eabff4db1a","lines":[{"product_id":"dawn","variant_id":"dawn","title":"Dawn Watch","titles":{"zh":"晨光手表"},"options":{},"quantity":2,"unit_price":{"amount":"43.00","currency":"USD"}}],"total":{"amount":"86.00","currency":"USD"},"payment":"not_taken","expires_at":"2126-12-01T17:40:56.892211Z"},"order_id":null,"interrupt_id":"32e5eb1c4fc5613e727d192b32ee5426","thread_id":"thr_ab36a355f84be62548a4aa54","turn_id":"trn_9509d7cda0378407cc332225","seq":21}	\N	3	2026-12-25 17:41:01.884992+00	f	2026-12-25 17:40:54.334928+00	2026-12-25 17:40:57.006273+00
\.


--
-- Data for Name: turns; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.turns (id, thread_id, shopper_id, request_key, request, first_seq, attempts, created_at) FROM stdin;
trn_6eddc02cd99782fcbf3d97d6	thr_1a4b0caefee3df3352e24ab0	shp_617940e2db53c8bb399aeb2e	message:f90f4caaa1ef4491a244a0f84bd4e772	{"may_approve":true,"message_id":"f90f4caaa1ef4491a244a0f84bd4e772","text":"hello"}	1	1	2026-12-25 17:40:52.424483+00
trn_348f5159e8ae2df3d81380db	thr_1a4b0caefee3df3352e24ab0	shp_617940e2db53c8bb399aeb2e	message:c5a9501faedd4ac4ac68e4241b9a6fca	{"may_approve":true,"thread_id":"thr_1a4b0caefee3df3352e24ab0","message_id":"c5a9501faedd4ac4ac68e4241b9a6fca","text":"add the Trail Shoes"}	4	1	2026-12-25 17:40:53.968377+00
trn_284daf01de76151d8cdfc720	thr_ab36a355f84be62548a4aa54	shp_0f9fdb249336de91c8f7b336	message:646598a3d7aa461ea01c1d56d4b643e4	{"may_approve":true,"message_id":"646598a3d7aa461ea01c1d56d4b643e4","text":"add the Dusk Watch and check out"}	1	1	2026-12-25 17:40:54.334928+00
trn_d72cc181713afc7f7b079827	thr_ab36a355f84be62548a4aa54	shp_0f9fdb249336de91c8f7b336	message:302b0c20b480405bb722fd62bc0fb1da	{"may_approve":true,"thread_id":"thr_ab36a355f84be62548a4aa54","message_id":"302b0c20b480405bb722fd62bc0fb1da","text":"yes"}	9	1	2026-12-25 17:40:55.059795+00
trn_46576759ee536260f4a99041	thr_ab36a355f84be62548a4aa54	shp_0f9fdb249336de91c8f7b336	message:3853fd49d9d8449395a9f007845d2b26	{"may_approve":true,"thread_id":"thr_ab36a355f84be62548a4aa54","message_id":"3853fd49d9d8449395a9f007845d2b26","text":"add 2 Dawn Watches"}	13	1	2026-12-25 17:40:55.438955+00
trn_9509d7cda0378407cc332225	thr_ab36a355f84be62548a4aa54	shp_0f9fdb249336de91c8f7b336	message:7aa5e5a19bd4408392764a4a80e5bbe0	{"may_approve":true,"thread_id":"thr_ab36a355f84be62548a4aa54","message_id":"7aa5e5a19bd4408392764a4a80e5bbe0","text":"check out"}	19	1	2026-12-25 17:40:56.820609+00
trn_66f0c30a6f27c397842f64f9	thr_d6b3bfae010be8a39f9ee31e	shp_c109b0e32277ad66dd61ad11	message:3aa24faa01d64bd3815b32712af958e4	{"may_approve":true,"message_id":"3aa24faa01d64bd3815b32712af958e4","text":"I am allergic to peanuts"}	1	1	2026-12-25 17:40:57.133197+00
trn_e5158d5169ef38d6da3f25c5	thr_d6b3bfae010be8a39f9ee31e	shp_c109b0e32277ad66dd61ad11	message:4e6de769213848cd8b7daa2a1bb124dd	{"may_approve":true,"thread_id":"thr_d6b3bfae010be8a39f9ee31e","message_id":"4e6de769213848cd8b7daa2a1bb124dd","text":"the cheapest watches"}	5	1	2026-12-25 17:40:57.4987+00
\.


--
-- Data for Name: uploads; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.uploads (id, shopper_id, content, expires_at) FROM stdin;
\.


--
-- Data for Name: variants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.variants (product, id, "position", retired, options, option_tags, price, stock, image) FROM stdin;
2	dawn	0	f	{}	{}	43.00	10	\N
4	noon	0	f	{}	{}	120.00	10	\N
3	trail-41-Blue	0	f	{"size": "41", "color": "Blue"}	{color,color=blue,size,size=41}	90.00	5	\N
3	trail-42-Blue	1	f	{"size": "42", "color": "Blue"}	{color,color=blue,size,size=42}	90.00	5	\N
1	dusk	0	f	{}	{}	55.00	2	\N
\.


--
-- Data for Name: vector_indexes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.vector_indexes (name, model, is_remote, unrelated, completed_at) FROM stdin;
\.


--
-- Name: cart_lines_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.cart_lines_position_seq', 2, true);


--
-- Name: feeds_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.feeds_id_seq', 1, false);


--
-- Name: model_calls_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.model_calls_id_seq', 1, false);


--
-- Name: procrastinate_events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_events_id_seq', 2, true);


--
-- Name: procrastinate_jobs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_jobs_id_seq', 1, true);


--
-- Name: procrastinate_periodic_defers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_periodic_defers_id_seq', 1, true);


--
-- Name: procrastinate_workers_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.procrastinate_workers_id_seq', 1, true);


--
-- Name: products_key_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.products_key_seq', 4, true);


--
-- Name: search_numbers; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.search_numbers', 1, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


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
-- Name: orders_shopper_id_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX orders_shopper_id_created_at_idx ON public.orders USING btree (shopper_id, created_at);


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
-- Name: threads threads_shopper_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_shopper_id_fkey FOREIGN KEY (shopper_id) REFERENCES public.shoppers(id) ON DELETE CASCADE;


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

\unrestrict Iw2xazAXwyDJQVIfErRGs6EDIdzjaENLgMIWKDb57mD25aLMq33GCsxzNFL052I

