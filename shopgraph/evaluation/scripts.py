"""The dialogue file format."""

from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ValidationError, model_validator

from shop.infra.errors import InvalidError, explain

Form = TypeVar("Form", bound=BaseModel)
Words = Annotated[
    list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]


class Strict(BaseModel, extra="forbid"):
    """Refuses unknown keys, since a misspelt check would always pass."""


class Shows(Strict):
    category: str | None = None
    min_price: Decimal | None = None
    max_price: Decimal | None = None
    option: dict[str, str] = {}
    has: Words = []
    lacks: Words = []
    first: str | None = None
    in_first_three: Words = []  # one of these is in the title or a category of one of those
    first_price: Decimal | None = None
    none_from: int | None = None


class Plans(Strict):
    max_total: Decimal | None = None
    has: Words = []  # each is in the title or a category of some item
    lacks: Words = []
    first: str | None = None  # the same, for the first item
    unmet: int | None = None  # how many needs have no product
    cheaper_than: int | None = None  # the number of an earlier turn


class Turn(Strict):
    say: str | None = None
    approve: bool | None = None
    shows: Shows | Literal["nothing"] | None = None
    asks: Literal["clarification", "confirmation", "nothing"] | None = None
    compares: list[str] | None = None
    plans: Plans | None = None
    cart: dict[str, int] | None = None
    orders: int | None = None

    @model_validator(mode="after")
    def _require_say_or_approve(self) -> Self:
        if (self.say is None) == (self.approve is None):
            raise ValueError("a turn has either `say` or `approve`")
        return self


class Dialogue(Strict):
    name: str
    turns: list[Turn]


class Script(Strict):
    catalog: Path  # a file, or a folder of them
    dialogues: list[Dialogue]

    @property
    def catalog_files(self) -> tuple[Path, ...]:
        path = self.catalog
        return tuple(sorted(path.glob("*.jsonl"))) if path.is_dir() else (path,)


def read_yaml(file: Path, form: type[Form], code: str) -> Form:
    """Raises `InvalidError` with `code` if the file is not YAML or does not fit `form`."""
    try:
        # The base loader keeps `say: yes` a word, and `1.10` the tenth product.
        document: Any = yaml.load(file.read_bytes(), yaml.CBaseLoader)
        return form.model_validate(document)
    except yaml.YAMLError as error:
        raise InvalidError(code, f"{file.name}: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        raise InvalidError(code, f"{file.name}: {explain(error)}") from None


def read_script(file: Path) -> Script:
    """Raises `InvalidError` if the file is malformed or has no dialogues."""
    script = read_yaml(file, Script, "bad_dialogues")
    if not script.dialogues:
        raise InvalidError("bad_dialogues", f"{file.name} has no dialogues.")
    script.catalog = (file.parent / script.catalog).resolve()
    return script
