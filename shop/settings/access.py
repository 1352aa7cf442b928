"""Who is let in, and how much they may ask for."""

from pydantic import BaseModel, Field, PositiveInt, SecretStr


class Access(BaseModel):
    admin_key: SecretStr | None = None
    token_secret: SecretStr | None = Field(None, min_length=32)
    token_days: PositiveInt = 30
