"""Draws one turn's events in a terminal."""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rich import box
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from shop.infra.money import Money
from shopgraph.client import Json

_LABELS = {"en": ("Delivery", "Tax"), "zh": ("运费", "税费")}
_FORM_HINTS = {
    "en": "Type your answer, or press Enter to fill in one field at a time.",
    "zh": "直接输入回答，或按回车逐项填写。",
}
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def _text(text: object, style: str = "") -> Text:
    """Removes control characters, so that catalogue text cannot send escape codes to a terminal."""
    return Text(_CONTROL.sub("", str(text)), style)


def is_form(question: Json) -> bool:
    """One choice needs no form."""
    fields = question.get("fields", [])
    return len(fields) > 1 or any(not field["options"] for field in fields)


def field_prompt(field: Json, options: Sequence[str]) -> str:
    label = " · ".join(filter(None, (field["group"], field["label"])))
    hint = " / ".join(options) or field["value"]
    return _text(f"  {label} [{hint}]" if hint else f"  {label}").plain


def _table(event: Json) -> Table:
    table = Table(*map(Column, map(_text, event["columns"])), box=box.ROUNDED, border_style="dim")
    for row in event["rows"]:
        table.add_row(*map(_text, row))
    return table


class Screen:
    def __init__(self, console: Console, language: str) -> None:
        self._console = console
        self._language = language
        self._cards: list[Json] = []
        self._column = 0

    def show(self, event: Json) -> None:
        if event["event"] == "product_card":
            self._cards.append(event)
            return
        self._draw_cards()
        match event:
            case {"event": "text_delta", "delta": delta}:
                self._stream(delta)
            case {"event": "citation", "citation": citation}:
                place = " › ".join(filter(None, (event["title"], event["section"])))
                source = f"❝ {place} (v{citation['version']}, p. {citation['page']})"
                self._print(_text(source, "dim"))
            case {"event": "compare_card" | "table"}:
                self._print(_table(event) if "columns" in event else self._comparison(event))
            case {"event": "plan_card"}:
                lines = list(map(_plan_line, event["items"]))
                self._draw_lines({"lines": lines, "total": event["total"]})
            case {"event": "cart_action", "cart": cart} if cart["lines"]:
                self._draw_lines(cart)
            case {"event": "clarification"}:
                self._draw_question(event)
            case {"event": "recovery"}:
                self._print(_text(event["question"], "bold"))
            case {"event": "confirmation"}:
                self._draw_lines(event["quote"])
                self._print(_text(event["question"], "bold") + _text(" [y/n]", "cyan"))
            case {"event": "error", "message": message}:
                self.warn(message)
            case {"event": "done"}:
                self._end_line()

    def warn(self, message: str) -> None:
        self._print(_text(message, "red"))

    def _stream(self, delta: str) -> None:
        """Wraps lines between words. The terminal would break them in the middle of one."""
        for word in re.findall(r"\s*[^\s，。、]*[，。、]?", delta):
            text = _text(word)
            if self._column and self._column + text.cell_len >= self._console.width:
                self._end_line()
                text = _text(word.lstrip())
            self._console.print(text, end="", soft_wrap=True)
            self._column += text.cell_len

    def _end_line(self) -> None:
        if self._column:
            self._console.print()
            self._column = 0

    def _print(self, content: Text | Table) -> None:
        self._end_line()
        self._console.print(content)

    def _title(self, item: Json) -> str:
        return str(item["titles"].get(self._language, item["title"]))

    def _money(self, money: Json | None, times: int = 1) -> str:
        if money is None:
            return "–"
        price = Money(**money)
        return Money(amount=price.amount * times, currency=price.currency).format(self._language)

    def _draw_cards(self) -> None:
        if not self._cards:
            return
        table = Table(box=box.ROUNDED, show_header=False, show_lines=True, border_style="dim")
        for no_wrap in (True, False, True):
            table.add_column(no_wrap=no_wrap)
        for card in self._cards:
            product = card["product"]
            brand = _text(f"  {product['brand'] or ''}\n", "dim")
            about = _text(self._title(product), "bold") + brand
            price = _text(self._money(product["price"]) + "+" * product["price_varies"], "green")
            if product["rating"] is not None:
                price += _text(f"\n★ {product['rating']:g} ({product['review_count']})", "yellow")
            table.add_row(_text(card["rank"], "cyan"), about + _text(card["reason"]), price)
        self._cards = []
        self._print(table)

    def _comparison(self, card: Json) -> Table:
        table = Table("", box=box.ROUNDED, border_style="dim")
        for product in card["products"]:
            table.add_column(_text(self._title(product)))
        for row in card["rows"]:
            table.add_row(_text(row["label"], "dim"), *(_text(v or "–") for v in row["values"]))
        return table

    def _draw_lines(self, cart: Json) -> None:
        table = Table(box=box.ROUNDED, show_header=False, border_style="dim")
        for justify in ("right", "left", "right"):
            table.add_column(justify=justify)
        for line in cart["lines"]:
            options = _text(f"  {', '.join(line['options'].values())}", "dim")
            amount = self._money(line["unit_price"], line["quantity"])
            table.add_row(f"{line['quantity']} ×", _text(self._title(line)) + options, amount)
        table.add_section()
        for label, amount in self._charges(cart):
            table.add_row("", _text(label, "dim"), amount)
        table.add_row("", "", _text(self._money(cart["total"]), "bold green"))
        self._print(table)

    def _charges(self, bill: Json) -> Iterator[tuple[str, str]]:
        charges = bill.get("charges") or {}
        delivery_label, tax_label = _LABELS.get(self._language, _LABELS["en"])
        if discount := charges.get("discount"):
            yield bill["coupon"], self._money(discount, -1)
        if delivery := charges.get("delivery"):
            yield delivery_label, self._money(delivery)
        if (tax := charges.get("tax")) and not tax["included"]:
            yield tax_label, self._money(tax["amount"])

    def _draw_question(self, question: Json) -> None:
        self._print(_text(question["question"], "bold"))
        if not is_form(question):
            self._draw_options(question["options"])
            return
        for field in question["fields"]:
            self._print(_text(field_prompt(field, field["options"])))
        self._print(_text(_FORM_HINTS.get(self._language, _FORM_HINTS["en"]), "dim"))

    def _draw_options(self, options: Sequence[str]) -> None:
        are_numbers = any(option.isdigit() for option in options)
        for number, option in enumerate(options, 1):
            self._print(_text("  • " if are_numbers else f"  {number}. ", "cyan") + _text(option))


def _plan_line(item: Json) -> Json:
    product, price, quantity = item["product"], item["price"], item["quantity"]
    unit_price = {**price, "amount": str(Decimal(price["amount"]) / quantity)}
    return {**product, "quantity": quantity, "options": {}, "unit_price": unit_price}
