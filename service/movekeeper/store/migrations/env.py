"""Run by Alembic, on the connection that `movekeeper.store.schema.migrate` has locked."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
