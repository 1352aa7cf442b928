"""The database role that can read the reporting views and nothing else.

It is made on first use, not by a migration: roles belong to the server, and no backup has them.
"""

from contextlib import suppress

from psycopg.errors import DuplicateObject, InsufficientPrivilege, UniqueViolation
from psycopg.sql import SQL, Identifier

from agent_graph.analyst.semantics import semantics
from shop.infra.database.pool import Database

_ROLE_STATUS = """
    SELECT name, current_schema() AS schema, me.rolsuper OR me.rolcreaterole AS may_create,
        pg_has_role(reader.oid, 'member') AND (
            SELECT bool_and(has_table_privilege(reader.oid, view, 'select'))
            FROM unnest(%s::text[]) view) AS is_ready
    FROM pg_roles me CROSS JOIN concat(left(current_user, 50), '_reports') name
    LEFT JOIN pg_roles reader ON reader.rolname = name
    WHERE me.rolname = current_user
"""
_CREATE = SQL("CREATE ROLE {role} NOLOGIN; GRANT {role} TO CURRENT_USER")
_GRANT = SQL("""
    SELECT pg_advisory_xact_lock(hashtext('reader role'));  -- two grants at once would collide
    GRANT USAGE ON SCHEMA {schema} TO {role};
    GRANT SELECT ON {views} TO {role}
""")


async def reader_role(database: Database) -> str | None:
    """Creates the role if needed. Returns None if the database user may not create it."""
    views = list(semantics().views)
    [found] = await database.rows(_ROLE_STATUS, [views])
    if found["may_create"] and not found["is_ready"]:
        role, schema = Identifier(found["name"]), Identifier(found["schema"])
        listed = SQL(", ").join(map(Identifier, views))
        with suppress(InsufficientPrivilege):
            with suppress(DuplicateObject, UniqueViolation):
                await database.execute(_CREATE.format(role=role))
            await database.execute(_GRANT.format(role=role, schema=schema, views=listed))
        [found] = await database.rows(_ROLE_STATUS, [views])
    return found["name"] if found["is_ready"] else None
