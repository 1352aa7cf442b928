import io
import zipfile

import pytest
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st

from shop.documents import reading
from shop.documents.content import LONGEST_TEXT, Content, Paragraph
from shop.documents.passages import passages_of
from shop.documents.readers.formats import read
from shop.infra.errors import InvalidError
from tests.documents import MERCHANT, RETURNS, pdf, printed, word

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)
LOCKED_DOCX = OLD_OFFICE + "EncryptedPackage".encode("utf-16-le")


def sections(name, data):
    content = read(name, data)
    return {p.headings: (p.page, content.text[p.start : p.end]) for p in passages_of(content)}


def test_a_pdf_gives_sections_with_their_pages_and_no_running_lines():
    data = (MERCHANT / "kettle-manual.pdf").read_bytes()
    content = read("manual.pdf", data)
    assert content.title == "Precision Gooseneck Kettle: user manual"
    assert "Page" not in content.text
    assert "Kilnworth PG-900" not in content.text
    assert sections("manual.pdf", data)["5 Troubleshooting", "Error E1"] == (
        7,
        "E1 on the display means that the kettle has boiled dry. "
        "Let it cool for ten minutes before refilling it.",
    )


def test_a_docx_keeps_its_tables_and_its_bold_headings():
    found = sections("terms.docx", (MERCHANT / "conditions-of-sale.docx").read_bytes())
    assert "\nIreland | £7.50 | 4 business days\n" in found["1. Carriage",][1]
    assert "Leeds" in found["1. Carriage", "Collection in person"][1]


def test_a_merged_cell_is_repeated_where_it_spans():
    def build(document):
        cell = document.add_table(3, 3).cell
        cell(0, 0).merge(cell(0, 1)).text = "Zone"
        cell(1, 2).merge(cell(2, 2)).text = "Free"
        cell(0, 2).text, cell(1, 0).text, cell(1, 1).text = "Fee", "UK", "North"
        cell(2, 0).text, cell(2, 1).text = "UK", "South"

    lines = read("a.docx", word(build)).text.splitlines()
    assert lines == ["Zone | Zone | Fee", "UK | North | Free", "UK | South | Free"]


def test_tracked_changes_are_read_as_accepted():
    def build(document):
        document.add_paragraph("Return it within ")
        [paragraph] = document.element.body.p_lst
        for change in (
            "<w:del {}><w:r><w:delText>7 days.</w:delText></w:r></w:del>",
            "<w:ins {}><w:r><w:t>30 days.</w:t></w:r></w:ins>",
        ):
            paragraph.append(parse_xml(change.format(nsdecls("w"))))

    assert read("a.docx", word(build)).text == "Return it within 30 days."


def test_a_footnote_is_read_where_it_is_cited():
    def build(document):
        note = f"""<w:footnotes {nsdecls("w")}><w:footnote w:id="2">
            <w:p><w:r><w:t> Not sale items.</w:t></w:r></w:p></w:footnote></w:footnotes>"""
        part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, note.encode())
        document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
        reference = f'<w:r {nsdecls("w")}><w:footnoteReference w:id="2"/></w:r>'
        document.add_paragraph("Returns are free.")
        document.element.body.p_lst[0].append(parse_xml(reference))

    assert read("a.docx", word(build)).text == "Returns are free. (Not sale items.)"


def test_markdown_loses_its_markup_and_its_comments():
    source = (
        "---\ntitle: x\n---\n<!-- draft -->\n\nSee **our** [terms](http://a.b)\nfirst.\n\n1. Pack"
    )
    assert read("a.md", source.encode()).text == "See our terms first.\n\n1. Pack"


def test_no_break_spaces_in_markdown_read_as_spaces():
    assert read("a.md", RETURNS.replace(" ", "\xa0").encode()) == read("a.md", RETURNS.encode())


def test_plain_text_has_headings_and_wrapped_lines():
    text = "RETURNS\n=======\nSend it back within\nthirty days.\n\nIs it free?\nYes, it is.\n"
    assert sections("a.txt", text.encode()) == {
        ("RETURNS",): (1, "Send it back within thirty days."),
        ("Is it free?",): (1, "Yes, it is."),
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_a_file_as_windows_saves_it_reads_the_same(name, encoding):
    text = (MERCHANT / "earbuds-manual.txt").read_text("utf-8") + RETURNS
    assert read(name, text.replace("\n", "\r\n").encode(encoding)) == read(name, text.encode())


def test_a_pdf_that_only_restricts_editing_is_read():
    assert read("a.pdf", pdf(printed("Free returns."), password="")).text == "Free returns."


def zip_bomb(xml):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("word/document.xml", xml)
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "make", "code", "cause"),
    [
        ("a.pdf", lambda: pdf(b"0 0 9 9 re f"), "document_scanned", "OCR"),
        ("a.pdf", lambda: pdf(printed("Hi"), password="x"), "document_encrypted", "password"),
        ("a.docx", lambda: LOCKED_DOCX, "document_encrypted", "password"),
        ("a.docx", lambda: OLD_OFFICE, "document_unsupported", r"\.doc "),
        ("a.xlsx", lambda: b"PK\x03\x04", "document_unsupported", "xlsx"),
        ("a.pdf", lambda: b"<html>", "bad_document", "not a .pdf"),
        ("a.txt", lambda: b" \n", "bad_document", "no text"),
        ("a.txt", lambda: bytes(range(256)), "bad_document", "not text"),
        ("a.docx", lambda: zip_bomb(bytes(101_000_000)), "document_too_large", "unpacked"),
        ("a.docx", lambda: zip_bomb(b"<p/>" * 2_000_000), "document_too_large", "tags"),
        ("a.pdf", lambda: pdf(bytes(80_000_000)), "document_too_large", "unpacked"),
        ("a.pdf", lambda: pdf(*[b""] * 501), "document_too_large", "500 pages"),
        ("a.txt", lambda: b"a" * (LONGEST_TEXT + 1), "document_too_large", "characters"),
    ],
)  # fmt: skip
def test_a_refusal_names_its_cause(name, make, code, cause):
    with pytest.raises(InvalidError, match=cause) as refusal:
        read(name, make())
    assert refusal.value.code == code


async def test_a_pdf_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(reading, "READING_SECONDS", 1)
    with pytest.raises(InvalidError, match=r"slow\.pdf: .* seconds"):
        await reading.read_in_subprocess("slow.pdf", pdf(b"q Q " * 10_000_000))


async def test_a_damaged_file_is_refused_by_its_name():
    with pytest.raises(InvalidError, match=r"cut\.pdf: It is damaged"):
        await reading.read_in_subprocess("cut.pdf", pdf(printed("Hi"))[:200])


texts = st.builds(str.__mul__, st.text("ab .。退\n|1", min_size=1), st.integers(1, 200))
kinds = st.sampled_from(["text", "table"])


@given(st.lists(st.builds(Paragraph, texts, kinds, page=st.integers(1, 2)), max_size=4))
def test_passages_hold_all_of_the_text_once_and_each_lies_on_its_page(paragraphs):
    content = Content.of(paragraphs)
    passages = passages_of(content) if content.text else []
    quoted = "".join(content.text[p.start : p.end] for p in passages)
    assert "".join(quoted.split()) == "".join(content.text.split())
    assert all(content.page_at(p.start) == content.page_at(p.end - 1) == p.page for p in passages)
    assert all(p.end - p.start <= 1000 for p in passages)
