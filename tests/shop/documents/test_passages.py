from agent_graph.replies.quotations import quotation
from agent_graph.replies.voice import Voice
from shop.documents.citations import Source, citation_faults
from shop.documents.excerpts import excerpt, narrowed
from shop.documents.passages import SECTION_GAP, passages_of
from shop.documents.readers.formats import read
from shop.documents.readers.lines import is_unfinished
from shop.documents.topics.model import EXAMPLES, topic_model
from shopgraph.training.needs import examples_digest
from tests.documents import pdf

WARRANTY = """# Manual

## Warranty

1. **Covered**:
   - Torn seams.
2. **Not covered**:
{harms}   - Hail.

Write to us.
"""
RATES = "# Terms\n\n## Rates\n\n| Country | Standard | Express |\n|---|---|---|\n{rows}"


def shown(markdown, words, question):
    """The reply that quotes the passage with these words, and its citation."""
    content = read("a.md", markdown.encode())
    [passage] = [p for p in passages_of(content) if words in content.text[p.start : p.end]]
    row = {"document_id": "d", "version": 1, "title": content.title, **passage._asdict()}
    row["section"] = SECTION_GAP.join(passage.headings)
    source = narrowed(
        Source.of(row | {"quote": content.text[passage.start : passage.end]}), question
    )
    assert not list(citation_faults(source.citation, content))
    return quotation(source, excerpt(source, question), Voice("en")), source.citation.quote


def test_a_list_item_is_quoted_with_its_own_lead_in():
    reply, _ = shown(WARRANTY.format(harms=""), "Hail", "is hail covered?")
    assert reply == "From “Manual”, under “Warranty”: 2. Not covered:\n• Hail."

    harms = "   - Harm that comes of misuse or of poor care.\n" * 25
    reply, quote = shown(WARRANTY.format(harms=harms), "Hail", "is hail covered?")
    assert "Not covered" not in quote
    assert reply.endswith(f": 2. Not covered:\n{quote}")


def test_a_long_table_gives_the_row_that_is_asked_for_with_its_header():
    rows = "".join(f"| Zone {n} | $5.00 | $40.00 |\n" for n in range(60)) + "| Japan | $35 | $70 |"
    for question in ("how much is express to Japan?", "寄到日本多少钱"):
        reply, quote = shown(RATES.format(rows=rows), "Japan", question)
        assert reply.endswith(": Country: Japan; Standard: $35; Express: $70.")
        assert quote == "Japan | $35 | $70"
    reply, _ = shown(RATES.format(rows=rows), "Zone 0", "how much is delivery?")
    assert "The table gives Standard and Express" in reply


def test_widely_spaced_lines_of_one_sentence_are_joined():
    body = "(One.) Tj 0 -11 Td (Two.) Tj 0 -11 Td (Three.) Tj"
    page = f"BT /F 10 Tf 20 200 Td {body} 0 -18 Td (Do not,) Tj 0 -18 Td (ever, boil it.) Tj ET"
    assert read("a.pdf", pdf(page.encode())).text.endswith("\n\nDo not, ever, boil it.")
    assert is_unfinished("干，不可使用烘", "干机。")
    assert not is_unfinished("不可烘干。", "请平铺。")
    assert not is_unfinished("电源线", "说明书")


def test_the_topics_were_learned_from_the_present_examples():
    assert topic_model().arrays["trained_on"] == examples_digest(EXAMPLES), "Run `shopgraph train`"
