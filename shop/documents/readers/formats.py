"""Chooses a file's reader: by what the file holds, and only then by its name."""

from collections.abc import Callable, Iterable
from pathlib import PurePath

from shop.documents.content import Content, Paragraph
from shop.documents.readers.markdown import read_markdown
from shop.documents.readers.pdf import encrypted_error, read_pdf
from shop.documents.readers.plain import read_plain
from shop.documents.readers.word import read_word
from shop.infra.errors import InvalidError
from shop.text.encodings import OLD_OFFICE, ZIP

Reader = Callable[[bytes], Iterable[Paragraph]]

BY_SUFFIX: dict[str, Reader] = {
    "": read_plain,
    ".txt": read_plain,
    ".md": read_markdown,
    ".markdown": read_markdown,
}
SUPPORTED = "Save it as DOCX, PDF, Markdown or TXT."


def read(name: str, data: bytes) -> Content:
    """Raises `InvalidError` if the file is unsupported, encrypted, damaged, empty or too large."""
    content = Content.of(_reader_for(name, data)(data) if data else [])
    if not content.text:
        raise InvalidError("bad_document", "It has no text.")
    return content


def _reader_for(name: str, data: bytes) -> Reader:
    if data.lstrip().startswith(b"%PDF-"):
        return read_pdf
    if data.startswith(ZIP) and b"word/" in data:
        return read_word
    if data.startswith(OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in data:
        raise encrypted_error()
    if data.startswith((OLD_OFFICE, rb"{\rtf")):
        raise _unsupported("It is in a legacy format, such as Word's .doc or RTF.")
    suffix = PurePath(name).suffix.lower()
    if suffix in (".pdf", ".docx"):
        raise InvalidError("bad_document", f"It is damaged, or not a {suffix} file.")
    if suffix not in BY_SUFFIX:
        raise _unsupported(f"{suffix} files cannot be read.")
    return BY_SUFFIX[suffix]


def _unsupported(cause: str) -> InvalidError:
    return InvalidError("document_unsupported", f"{cause} {SUPPORTED}")
