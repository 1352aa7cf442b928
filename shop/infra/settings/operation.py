"""How a process runs turns and logs, and how long data is kept."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt, SecretStr

Days = Annotated[float, Field(gt=0, le=36_500)]


class Operation(BaseModel):
    lease_seconds: PositiveFloat = 5
    capacity: PositiveInt = 1024
    pooler_url: SecretStr | None = None
    log_format: Literal["text", "json"] = "text"
    guest_days: Days | None = None
    upload_days: Days = 7
    trace_days: Days = 90
