"""Renders a catalogue's SVG pictures."""

from lxml import etree

from shop.infra.errors import InvalidError
from shop.photos.decoding import LONGEST_SIDE


def draw_svg(content: bytes) -> bytes:
    """A PNG, made without loading any font, file or link. Raises `InvalidError` for a bad SVG."""
    import resvg_py

    try:
        svg = etree.fromstring(content)  # lxml loads no external entity
        # The only elements for which resvg opens another file.
        etree.strip_elements(svg, "{*}image", "{*}feImage")
        png: bytes = resvg_py.svg_to_bytes(
            etree.tostring(svg, encoding="unicode"),
            width=LONGEST_SIDE,
            height=LONGEST_SIDE,
            dpi=96,
            skip_system_fonts=True,
        )
    except (etree.XMLSyntaxError, ValueError) as error:
        raise InvalidError("photo_damaged", "The SVG file cannot be drawn.") from error
    return png
