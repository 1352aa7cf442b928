"""Run by `shop.infra.database.schema.migrate`, which supplies the engine and holds the lock."""

from alembic import context

with context.config.attributes["engine"].begin() as connection:
    context.configure(connection)
    context.run_migrations()
