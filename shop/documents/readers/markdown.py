"""Markdown, with tables. Markup, comments and front matter are left out."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from shop.documents.content import Paragraph, heading, table
from shop.documents.readers.plain import decoded
from shop.text.atoms import has_han
from shop.text.markup import text_of

_FRONT_MATTER = re.compile(r"\A\s*---\s*\n\w+:.*?\n---\s*\n", re.DOTALL)


def read_markdown(data: bytes) -> Iterator[Paragraph]:
    source = _FRONT_MATTER.sub("", "\n".join(decoded(data).splitlines()))
    source = source.replace("\N{NO-BREAK SPACE}", " ")  # after "##", it would undo the heading
    tree = SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(source))
    return map(_paragraph, tree.children)


def _paragraph(node: SyntaxTreeNode) -> Paragraph:
    if node.type == "heading":
        return heading(_text(node), int(node.tag[1]))
    if node.type == "table":
        rows = (row for row in node.walk() if row.type == "tr")
        return table([_text(cell) for cell in row.children] for row in rows)
    inlines = node.children[0].children if node.type == "paragraph" else []
    is_bold = [inline.type for inline in inlines if _text(inline)] == ["strong"]
    text = _text(node)
    return heading(text) if is_bold and not text.endswith(".") else Paragraph(text)


def _text(node: SyntaxTreeNode) -> str:
    match node.type:
        case "text" | "code_inline" | "code_block" | "fence":
            return node.content
        case "html_block":
            return text_of(node.content)
        case "html_inline":
            return "\n" if node.content.startswith("<br") else ""
        case "hardbreak":
            return "\n"
        case "softbreak":
            return "" if node.next_sibling and has_han(_text(node.next_sibling)[:1]) else " "
        case "list_item":
            marker = f"{node.info}. " if node.info else "• "
            return marker + "\n".join(map(_text, node.children))
        case "bullet_list" | "ordered_list" | "blockquote":
            return "\n".join(map(_text, node.children))
        case "table":
            return _paragraph(node).text
    return "".join(map(_text, node.children))
