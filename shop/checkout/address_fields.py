"""A delivery address as a form shows it. It is stored as one line: name, contact, address."""

import re
from typing import Self

from pydantic import BaseModel

CONTACT = re.compile(r"\+?\(?\d(?:[ ().-]{0,2}\d){6,14}|[^\s@,]+@[^\s@,]+\.[^\s@,]+")
# Chinese sets a name off with a space, and a short word such as 北京市 is a place.
_NAME = r"[^\d,@]+(?=,)|[\u4e00-\u9fff]{2,4}(?<![省市区县])(?= )|[^\d,@]+?(?= ?\+?\d{7})"
_PARTS = re.compile(
    rf"(?:(?P<name>{_NAME})[, ]*)?(?:(?P<contact>{CONTACT.pattern})[, ]+)?(?P<address>.*)"
)


class Delivery(BaseModel):
    name: str = ""
    contact: str = ""  # a phone number or an email address
    address: str = ""

    @classmethod
    def of(cls, line: str) -> Self:
        """What cannot be told apart stays in `address`."""
        parts = _PARTS.match(line)
        assert parts
        return cls(**parts.groupdict(""))

    def replaced_by(self, line: str) -> str:
        """A line with no name or contact of its own keeps these."""
        is_address_alone = self.of(line).address == line
        return self.model_copy(update={"address": line}).line if is_address_alone else line

    @property
    def line(self) -> str:
        name = " ".join(self.name.replace(",", " ").split())
        return ", ".join(filter(None, (name, self.contact, self.address)))
