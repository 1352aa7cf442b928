"""The errors that mean the database is down or cannot write, not that a statement is wrong."""

import psycopg
from psycopg import errors

from shop.infra.errors import first_line

# Unlike a lost connection, these last until somebody does something.
WRITE_REFUSALS = (
    errors.DiskFull,
    errors.InsufficientResources,
    errors.IoError,
    errors.ReadOnlySqlTransaction,
)
DATABASE_FAULTS = (psycopg.OperationalError, *WRITE_REFUSALS)


def database_fault_behind(error: BaseException | None) -> psycopg.Error | None:
    """Finds a database fault among an error's causes, since libraries wrap them. Else None."""
    if error is None:
        return None
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for cause in (error.__cause__ or error.__context__, *members):
        if fault := database_fault_behind(cause):
            return fault
    return error if isinstance(error, DATABASE_FAULTS) else None


def describe_fault(error: psycopg.Error) -> str:
    """One line for the operator."""
    state = "cannot write" if isinstance(error, WRITE_REFUSALS) else "is not answering"
    return f"The database {state}: {first_line(error)}."
