"""Small documents, in each format."""

import io
from pathlib import Path

import docx
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

MERCHANT = Path(__file__).parents[1] / "evals" / "documents" / "merchant"
RETURNS = """# Returns

## Return period

You may return most items within 30 days. Electronics have a period of 14 days.

## Worn shoes

We cannot take back shoes that have been worn outside.

## Delivery times

Delivery takes 3 days in Canada, and 7 days in China.

## Measuring your foot

Stand on a sheet of paper, and mark the tip of your longest toe.
"""


def pdf(*pages, password=None):
    """Each page is given as its drawing instructions."""
    writer, name = PdfWriter(), NameObject
    font = {name("/Subtype"): name("/Type1"), name("/BaseFont"): name("/Helvetica")}
    for instructions in pages:
        page, stream = writer.add_blank_page(300, 300), DecodedStreamObject()
        stream.set_data(instructions)
        fonts = DictionaryObject({name("/F"): DictionaryObject(font)})
        page[name("/Resources")] = DictionaryObject({name("/Font"): fonts})
        page.replace_contents(stream.flate_encode())
    if password is not None:
        writer.encrypt(password, "owner", algorithm="AES-256")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def printed(text):
    return f"BT /F 10 Tf 20 200 Td ({text}) Tj ET".encode()


def word(build):
    build(document := docx.Document())
    document.save(file := io.BytesIO())
    return file.getvalue()
