"""Works out the exact edits that a message asks for. Nothing is written until all are clear."""

from collections.abc import Sequence
from itertools import chain
from typing import Literal

from agent_graph.acts import CartEdit, Choice, EditCart, Reference
from agent_graph.nodes.proposals import as_resolved, question_about
from agent_graph.nodes.references.cart_lines import lines_meant
from agent_graph.nodes.references.option_form import Undecided, ask_for_options
from agent_graph.nodes.references.products import chosen_products, one_product, picks_of
from agent_graph.nodes.references.variants import one_variant
from agent_graph.questions import yes_or_no
from agent_graph.replies.warner import AllergyWarner
from agent_graph.step import Step, StopAct
from agent_graph.understanding.picks import (
    Pick,
    cart_picks,
    fitting,
    option_for,
    says_its_name,
    score,
    variants_with,
)
from shop.cart.carts import Edit
from shop.catalog.products import Product, Variant
from shop.search.passages import says
from shop.text.plurals import is_plural

MOST_UNMARKED = 5  # a larger number, with no word for counting, is confirmed first


async def plan_edits(step: Step, act: EditCart, warner: AllergyWarner) -> list[Edit]:
    lines = await cart_picks(step.shop, await step.shop.carts.view(step.actor.shopper_id))
    planner = _Planner(step, lines)
    memory, before = step.memory, step.memory.model_copy(deep=True)
    try:
        wanted = [e for e in act.edits if not e.if_held or fitting(lines, e.item)] or act.edits
        for edit in wanted:
            await (planner.add_planned(edit, warner) if act.from_plan else planner.plan(edit))
        act.asks_first |= planner.has_guessed
        if act.asks_first and planner.has_open_options:
            step.say("if_you_want_it")  # for choosing an option then counts as a yes
        edits = planner.finish()
        resolved = as_resolved(edits)
        # A plan is added afresh, so that the reply says what was left out.
        confirmed = act.model_copy(update={"asks_first": False}) if act.from_plan else resolved
        # "Add it anyway?" names only additions, so its yes approves nothing else.
        has_more_to_ask = act.asks_first and any(edit.action != "add" for edit in edits)
        after_warning = confirmed.model_copy(update={"asks_first": has_more_to_ask})
        await _ask_if_unwarned(step, after_warning, _growing(edits, lines), warner)
        if act.asks_first and edits:
            proposal = await question_about(resolved, step.voice, step.shop)
            raise StopAct(proposal.model_copy(update={"act": confirmed}))
    except StopAct as outcome:
        is_relative = len(act.edits) > 1 or any(
            ref.among == "others" or ref.how_many != "one" for ref in act.references
        )
        if outcome.question and (is_relative or act.asks_first):
            # The answer plans every edit again, and "it" must then mean what it meant.
            memory.focus, memory.lines, memory.subject = before.focus, before.lines, before.subject
        raise
    for reason in planner.left_out:
        step.say_text(reason)
    return edits


def _growing(edits: Sequence[Edit], lines: Sequence[Pick]) -> list[Edit]:
    held = {line.key: line.quantity for line in lines}
    return [
        edit
        for edit in edits
        if edit.action == "add"
        or (edit.action == "set" and (edit.quantity or 0) > held[edit.product_id, edit.variant_id])
    ]


async def _ask_if_unwarned(
    step: Step, act: EditCart, edits: list[Edit], warner: AllergyWarner
) -> None:
    """Gives the warnings that the shopper has not seen. A yes runs the act again, past this."""
    ids = [edit.product_id for edit in edits if warner.avoided]
    products = {product.id: product for product in await step.shop.products.by_ids(ids)}
    unseen = {
        warning: product
        for edit in edits
        if (product := products.get(edit.product_id))
        for warning in warner.warnings(product, edit.variant_id)
        if not step.was_warned(warning)
    }
    if unseen:
        step.warn(unseen)
        titles = list({product.id: product for product in unseen.values()}.values())
        raise StopAct(yes_or_no(step.voice.say("add_anyway", titles=titles), act, step.voice))


def _edit(action: Literal["add", "set", "remove"], pick: Pick, quantity: int | None = None) -> Edit:
    return Edit(action=action, product_id=pick.key[0], variant_id=pick.key[1], quantity=quantity)


class _Planner:
    """References to cart lines are to the cart as it was when the message was written."""

    def __init__(self, step: Step, lines: Sequence[Pick]) -> None:
        self._step = step
        self._memory = step.memory
        self._lines = lines
        self._edits: list[Edit] = []
        self._kept: list[Pick] = []
        self._undecided: list[Undecided] = []
        self.has_guessed = False  # at a product, which the shopper must then confirm
        self.left_out: list[str] = []  # why, for each item of a plan that cannot be added

    async def plan(self, edit: CartEdit) -> None:
        match edit.verb:
            case "add":
                await self._add(edit.item, edit)
            case "remove":
                self._edits += [
                    _edit("remove", line, edit.quantity) for line in await self._held(edit)
                ]
            case "double":
                self._edits += [
                    _edit("add", line, line.quantity) for line in await self._held(edit)
                ]
            case "keep_only":
                self._kept += await self._held(edit)
            case "change":
                await self._change(edit)
            case "restore":
                await self._restore(edit)
            case "undo":
                self._edits += self._memory.undo

    async def add_planned(self, edit: CartEdit, warner: AllergyWarner) -> None:
        step, say, item = self._step, self._step.voice.say, edit.item
        picks = await picks_of(step, item.product_ids, retired_too=True)
        if not picks:
            self.left_out.append(say("left_out_unknown"))
            return
        product = picks[0].product
        if picks[0].is_retired:
            self.left_out.append(say("left_out_retired", title=product))
        elif not warner.allows(product):
            self.left_out += [*warner.warnings(product), say("left_out_avoided", title=product)]
        elif variant := self._variant(product, item):
            pick = Pick(product, variant)
            held = sum(line.quantity for line in self._lines if line.key == pick.key)
            name = step.voice.item(product.title, product.titles, variant.options)
            if variant.price is None:
                self.left_out.append(say("left_out_retired", title=name))
            elif variant.stock is not None and variant.stock <= held:
                reason = "left_out_all_held" if variant.stock else "left_out_sold_out"
                self.left_out.append(say(reason, title=name))
            else:
                quantity = edit.quantity or 1
                if variant.stock is not None and variant.stock - held < quantity:
                    quantity = variant.stock - held
                    self.left_out.append(say("left_out_some", title=name, count=quantity))
                self._edits.append(_edit("add", pick, quantity))

    @property
    def has_open_options(self) -> bool:
        return bool(self._undecided)

    def finish(self) -> list[Edit]:
        if self._undecided:
            raise StopAct(ask_for_options(self._step, self._undecided))
        unwanted = [line for line in self._lines if self._kept and line not in self._kept]
        edits = [*(_edit("remove", line) for line in unwanted), *self._edits]
        # "Scrap the lot, empty my cart" takes each line out once.
        return [
            edit
            for at, edit in enumerate(edits)
            if edit.quantity or edit.action == "add" or edit not in edits[:at]
        ]

    def _variant(
        self, product: Product, item: Reference, like: Variant | None = None
    ) -> Variant | None:
        """Returns None if options are open. `finish` asks for those of all items at once."""
        found = one_variant(self._step, product, item, like)
        if isinstance(found, Variant):
            return found
        self._undecided.append(found)
        return None

    def _is_held(self, product: Product) -> bool:
        return any(line.product.id == product.id for line in self._lines)

    async def _held(self, edit: CartEdit) -> list[Pick]:
        return await lines_meant(self._step, edit.item, self._lines)

    async def _add(self, item: Reference, edit: CartEdit) -> None:
        memory, is_bare = self._memory, edit.may_be_size and not item.identifies
        is_a_place = len(memory.shown) > 1 and (edit.quantity or 0) <= len(memory.shown)
        if is_bare and is_a_place and not memory.focus:
            # Beside a list, the 2 of "2 in large" is likelier a place than a count.
            item.position, edit.quantity, edit.may_be_size = edit.quantity, None, False
            self.has_guessed = True
        for product in await self._products(item):
            if edit.may_be_size and (size := _as_size(product, edit.quantity)):
                item.choices.append(size)
                edit.quantity, edit.may_be_size = None, False
            self.has_guessed |= self._is_doubtful(item, product) or _is_a_stray_number(edit)
            self._speak_of(product)
            if variant := self._variant(product, item, self._last_variant(product, item)):
                self._memory.lines, self._memory.subject = [(product.id, variant.id)], "cart"
                quantity = edit.quantity or self._as_planned(product, item)
                # A product that is named twice may be wanted once.
                earlier = {(e.product_id, e.variant_id) for e in self._edits if e.action == "add"}
                self.has_guessed |= item.definite and (product.id, variant.id) in earlier
                self._edits.append(_edit("add", Pick(product, variant), quantity))

    def _as_planned(self, product: Product, item: Reference) -> int | None:
        """With a plan for four, "the sleeping bags" are four, unless some are in the cart."""
        plan = self._memory.plan
        needs = plan.met if plan and item.definite and not self._is_held(product) else []
        quantity = next((n.quantity for n in needs if n.product_id == product.id), None)
        says_several = any(is_plural(word.label) for word in item.words)
        self.has_guessed |= (quantity or 1) > 1 and not says_several
        return quantity

    async def _products(self, item: Reference) -> list[Product]:
        held = fitting(self._lines, item.model_copy(update={"choices": []}))
        if item.words and not item.position and len({line.product.id for line in held}) == 1:
            # "Another mug" is the mug in the cart, unless others are on show.
            at_hand = self._memory.focus if self._memory.subject == "product" else []
            shown = fitting(await picks_of(self._step, [*at_hand, *self._memory.shown]), item)
            fits_better = not shown or (score(held[0], item) or 0) > (score(shown[0], item) or 0)
            if fits_better or (self._memory.subject == "cart" and not item.definite):
                return [held[0].product]
        return await self._counted_at_hand(item) or await chosen_products(self._step, item)

    def _is_doubtful(self, item: Reference, product: Product) -> bool:
        """With no verb for adding, "just the tea" may be about the tea that is in the cart.

        And in "that's the USB-C. I'll take one", a word need not name another product.
        """
        focus = self._memory.focus if self._memory.subject == "product" else []
        if not item.identifies:  # "the small one" is not just any whose listing says "small"
            is_by_text = any(option_for(product, choice) is None for choice in item.choices)
            return is_by_text and focus not in ([], [product.id])
        is_held = self._is_held(product)
        is_seen = is_held or product.id in chain(self._memory.focus, *self._memory.lists)
        if item.words and not (is_seen or says_its_name(product, item)):
            return True
        if item.among != "named" or item.position:
            return False
        leaves_focus = item.is_pronoun and not item.product_ids and focus not in ([], [product.id])
        return leaves_focus or (is_held and item.definite and not item.choices)

    async def _counted_at_hand(self, item: Reference) -> list[Product]:
        """After a chocolate, "three bars" may be three of it. The shopper is asked."""
        is_counted = not item.definite and item.among == "named" and len(item.words) == 1
        if not (is_counted and item.words[0].is_kind and self._memory.subject == "product"):
            return []
        match await picks_of(self._step, self._memory.focus):
            case [Pick(product) as pick] if not fitting([pick], item):
                texts = (product.description, *(review.text for review in product.reviews))
                if any(says(text, item.words[0].values) for text in texts):
                    self.has_guessed = True
                    return [product]
        return []

    def _speak_of(self, product: Product) -> None:
        if self._memory.focus != [product.id]:
            self._memory.focus, self._memory.lines = [product.id], []

    def _last_variant(self, product: Product, item: Reference) -> Variant | None:
        """In "and one in medium", all but the size is as in the one just added."""
        is_same_name = any(
            ref is not item and ref.words == item.words for ref in self._step.act.references
        )
        if item.identifies and item.definite and not is_same_name:
            return None
        return next((v for v in product.variants if (product.id, v.id) in self._memory.lines), None)

    async def _change(self, edit: CartEdit) -> None:
        new = edit.replacement
        if new and new.identifies and not (edit.item.identifies or new.position):
            edit, new = self._as_recount(edit, new)
        was_refused = not any(line.key in self._memory.lines for line in self._lines)
        if (
            not edit.item.identifies
            and was_refused
            and (self._memory.lines or (new and new.identifies))
        ):
            # There is nothing to replace: "only two, then", after ten were too many.
            return await self._add(new or edit.item, edit)
        for line in await self._held(edit):
            quantity = edit.quantity
            if edit.may_be_size and (size := _as_size(line.product, quantity)):
                new, quantity = new or Reference(), None
                new.choices.append(size)
            if new is None:
                self._edits.append(
                    _edit("set", line, line.quantity if quantity is None else quantity)
                )
                continue
            product = await one_product(self._step, new) if new.identifies else line.product
            like = line.variant if product.id == line.product.id else None
            if variant := self._variant(product, new, like):
                added = _edit("add", Pick(product, variant), quantity or line.quantity)
                self._edits += [_edit("remove", line), added]
        return None

    def _as_recount(self, edit: CartEdit, new: Reference) -> tuple[CartEdit, Reference | None]:
        """In "I need four mugs, not one", what seems a replacement is the line to change."""
        named = new.model_copy(update={"choices": []})
        if not (len(fitting(self._lines, named)) == 1 and (edit.quantity or new.choices)):
            return edit, new
        edit.item, edit.replacement = named, Reference(choices=new.choices) if new.choices else None
        return edit, edit.replacement

    async def _restore(self, edit: CartEdit) -> None:
        item, is_named = edit.item, edit.item.words or edit.item.product_ids
        for removal in self._memory.removed:
            picks = await picks_of(self._step, [line.product_id for line in removal])
            meant = {pick.product.id for pick in (fitting(picks, item) if is_named else picks)}
            waiting = (line for line in removal if line not in self._edits)
            if restored := [line for line in waiting if line.product_id in meant]:
                self._edits += restored
                return
        if not is_named:
            raise self._step.give_up("nothing_to_restore")
        await self._add(item, edit)


def _is_a_stray_number(edit: CartEdit) -> bool:
    """With no word for counting, the 32 of "black 32" is likelier another product's size."""
    return edit.may_be_size and (edit.quantity or 0) > MOST_UNMARKED


def _as_size(product: Product, number: int | None) -> Choice | None:
    size = Choice(name="size", values=[str(number)])
    if option_for(product, size) is None:
        return None
    sizes = [value for value in product.options[option_for(product, size) or ""] if value.isdigit()]
    # Among sizes 38 to 45, "make it 46" is a size that is not sold, not 46 pairs.
    is_in_range = bool(sizes) and (number or 0) >= min(map(int, sizes)) > 4
    return (
        size if is_in_range or (sizes and variants_with(product, product.variants, size)) else None
    )
