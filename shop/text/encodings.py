"""Tells what a file's bytes are: an archive, or text in some encoding."""

import chardet

ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# Those in which office programs save. Among all encodings, a short file is often misjudged.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "cp1252", "gb18030")


def encoding_of(data: bytes) -> str:
    found = chardet.detect(
        data, max_bytes=max(len(data), 1), include_encodings=ENCODINGS, compat_names=False
    )
    return found["encoding"] or "utf-8"
