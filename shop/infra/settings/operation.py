"""How a process runs turns, and how long data is kept."""

from typing import Annotated

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt, SecretStr

Days = Annotated[float, Field(gt=0, le=36_500)]


class Operation(BaseModel):
    lease_seconds: PositiveFloat = 5
    capacity: PositiveInt = 1024
    pooler_url: SecretStr | None = None
    guest_days: Days | None = None
    upload_days: Days = 7
    trace_days: Days = 90
