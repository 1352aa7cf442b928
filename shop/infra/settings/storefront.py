"""How the shop looks, and which sites may show it."""

import re
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyUrl, BaseModel, BeforeValidator, HttpUrl, UrlConstraints
from pydantic_settings import NoDecode


def _split(origins: Any) -> Any:
    return origins.replace(",", " ").split() if isinstance(origins, str) else origins


def _validate_origin(address: str) -> str:
    """Returns it as a browser writes it. It goes into a header, so nothing else is allowed."""
    origin = str(HttpUrl(address)).removesuffix("/") if "://" in address else ""
    if not re.fullmatch(r"https?://[a-z0-9.-]+(:\d+)?", origin):
        raise ValueError(f"{address!r} is not an origin, such as https://www.example.com")
    return origin


def _validate_color(text: str) -> str:
    if not re.fullmatch(r"#([0-9a-fA-F]{3}){1,2}", text):
        raise ValueError("write it as in #14594a")
    return text


Origin = Annotated[str, AfterValidator(_validate_origin)]
Contact = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["https", "http", "mailto", "tel"])]


class Branding(BaseModel):
    """All of this is public."""

    shop_name: str = "Shopgraph"
    shop_logo: HttpUrl | None = None
    shop_color: Annotated[str, AfterValidator(_validate_color)] = "#14594a"
    greeting: str | None = None
    contact_url: Contact | None = None


class Storefront(Branding):
    widget_origins: Annotated[list[Origin], NoDecode, BeforeValidator(_split)] = []

    def widget_page(self, address: str) -> str | None:
        """The address without query and fragment, or None if its site may not show the widget."""
        url = urlsplit(address)
        origin = f"{url.scheme}://{url.netloc}"
        return origin + url.path if origin in self.widget_origins else None
