"""Picks a product's variant. An option that is left open is for the shopper to choose."""

from collections.abc import Sequence

from agent_graph.acts import Choice, Reference
from agent_graph.nodes.references.option_form import Undecided
from agent_graph.step import Step
from agent_graph.understanding.picks import option_for, variants_with
from shop.catalog.products import Product, Variant, options_of
from shop.search.passages import says


def narrowed_variants(step: Step, product: Product, choices: Sequence[Choice]) -> list[Variant]:
    variants = product.variants
    for choice in choices:
        if not (remaining := variants_with(product, variants, choice)):
            name, wanted = option_for(product, choice), step.voice.term(choice.values[0])
            on_offer = options_of([variant for variant in variants if variant.in_stock])
            if name not in on_offer:
                raise step.give_up("no_such_option", title=product, wanted=wanted)
            available = [step.voice.term(value) for value in on_offer[name]]
            item = _as_chosen(step, product, variants, name)
            raise step.give_up("not_in_option", title=item, wanted=wanted, available=available)
        variants = remaining
    return variants


def one_variant(
    step: Step, product: Product, reference: Reference, like: Variant | None = None
) -> Variant | Undecided:
    """Options that were not named are those of `like` or of the variant in view, or left open."""
    if coded := next((v for v in product.variants if v.id == reference.variant_id), None):
        return coded
    in_view = (v for v in product.variants if (product.id, v.id) == step.memory.variant_in_view)
    like = like or next(in_view, None)
    answers = [*reference.answers.get("", []), *reference.answers.get(product.id, [])]
    answered = {option_for(product, answer) for answer in answers}
    choices = [c for c in reference.choices if option_for(product, c) not in answered - {None}]
    named = answered | {option_for(product, choice) for choice in choices}
    kept = [
        Choice(name=name, values=[value])
        for name, value in (like.options if like else {}).items()
        if name not in named
    ]
    variants = narrowed_variants(step, product, [*kept, *choices])
    # A stray word or number may name a variant: "the bodysuit 73".
    strays = [
        Choice(name="", values=w.values)
        for w in reference.words
        if not says(product.title, w.values)
    ]
    for choice in (
        *(c for c in strays if option_for(product, c)),
        *_searched_for(step, product, named),
    ):
        variants = variants_with(product, variants, choice) or variants
    variants, errors = _as_answered(step, product, variants, answers)
    reference.answers.pop("", None)
    reference.answers[product.id] = [a for a in answers if _stands(product, a, errors)]
    left_to_us = {option_for(product, answer) for answer in answers if not answer.values}
    in_stock = [variant for variant in variants if variant.in_stock]
    names = [
        name
        for name, values in options_of(variants).items()
        if (name in errors or (len(values) > 1 and name not in left_to_us))
        and name in options_of(in_stock)
    ]
    if not names:
        return (in_stock or variants)[0]
    return Undecided(product, reference, names, in_stock, errors)


def _as_answered(
    step: Step, product: Product, variants: list[Variant], answers: list[Choice]
) -> tuple[list[Variant], dict[str, str]]:
    """An answer that cannot be had is dropped, with the reason, so that it is asked for again."""
    errors, voice = dict[str, str](), step.voice
    for answer in (answer for answer in answers if answer.values):
        fitting = variants_with(product, variants, answer)
        if fitting and (_any_in_stock(fitting) or not _any_in_stock(variants)):
            variants = fitting
            continue
        name, wanted = option_for(product, answer), voice.term(answer.values[0])
        if fitting:
            reason = step.say_text(voice.stock(product, fitting))
        else:
            item = _as_chosen(step, product, variants, name)
            reason = step.say("no_such_option", title=item, wanted=wanted)
        errors |= dict.fromkeys([name] if name else product.options, reason)
    return variants, errors


def _as_chosen(step: Step, product: Product, variants: Sequence[Variant], free: str | None) -> str:
    """With the options that were narrowed, since it may be only the red one that lacks a size."""
    left = options_of(variants).items()
    chosen = {n: v[0] for n, v in left if n != free and len(v) < len(product.options[n])}
    return step.voice.item(product.title, product.titles, chosen)


def _any_in_stock(variants: Sequence[Variant]) -> bool:
    return any(variant.in_stock for variant in variants)


def _stands(product: Product, answer: Choice, errors: dict[str, str]) -> bool:
    name = option_for(product, answer)
    return name is not None and name not in errors


def _searched_for(step: Step, product: Product, named: set[str | None]) -> list[Choice]:
    """A size or colour that the shopper gave for the search holds for what it showed."""
    options = (c for c in step.memory.topic.criteria if c.facet == "option" and not c.excluded)
    choices = [Choice(name=option.name, values=option.wordings()) for option in options]
    is_shown = product.id in step.memory.shown
    return [choice for choice in choices if is_shown and option_for(product, choice) not in named]
