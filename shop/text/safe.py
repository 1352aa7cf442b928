"""Text that Postgres and the checkpoint serialiser can store."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


def storable(value: Any) -> Any:
    """Drop NUL and lone surrogates from every string in a JSON value."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("", value)
    if isinstance(value, list):
        return [storable(item) for item in value]
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    return value


Storable = BeforeValidator(lambda value: storable(value) if isinstance(value, str) else value)
Text = Annotated[str, Storable]
