"""How a process runs turns, and how long data is kept."""

from pydantic import BaseModel, PositiveFloat


class Operation(BaseModel):
    lease_seconds: PositiveFloat = 5
