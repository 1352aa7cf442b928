"""Answers a question on ingredients from a product's label, and says what a search left out."""

from collections.abc import Sequence
from dataclasses import replace

from agent_graph.acts import Ask
from agent_graph.step import Step, StopAct
from shop.catalog.products import Product
from shop.catalog.records import Faq
from shop.recommend.avoidance import Avoided, avoided_in, conflicts
from shop.recommend.findings import Findings
from shop.recommend.ingredient_check import Finding, check
from shop.recommend.labels import Label, label_of
from shop.recommend.matching import SearchRequest
from shop.search.criteria import Criterion
from shop.search.passages import says
from shop.text.atoms import key_of
from shop.text.glossary import glossary
from shop.text.ingredients.families import ingredient_called
from shop.text.ingredients.patterns import Wording, has_wording
from shop.text.sentences import split_sentences

LONGEST_QUOTE = 240  # characters

# By the verdict, and by whether the shopper asked if it is free of the thing.
_FOR_A_DOCTOR: tuple[Wording, ...] = ("pregnancy", "illness")
_ANSWERS = {
    ("contains", False): "yes_it_has",
    ("absent", False): "no_it_lacks",
    ("contains", True): "no_it_is_not_free",
    ("absent", True): "yes_it_is_free",
}


async def answer_from_label(step: Step, act: Ask, products: Sequence[Product]) -> None:
    """Ends the act if it is a question on ingredients that a label bears on."""
    warner = await step.warner()
    avoided, question = warner.avoided, act.question or step.message
    # However it is worded, a question that names what the shopper avoids is about that.
    feared = [
        thing.name for thing in avoided if _is_a_substance(thing) and says(question, [thing.name])
    ]
    is_plain = bool(act.ingredients) and not act.asks_if_suits
    act.ingredients = act.ingredients or [Criterion(facet="feature", values=[n]) for n in feared]
    if not (act.ingredients or act.asks_if_suits):
        if _asks_for_the_list(act, products):
            step.memory.focus, step.memory.subject = [products[0].id], "product"
            _say_list(step, products[0])
            step.warn(warner.warnings(products[0]))
            raise StopAct
        return
    names = [Avoided(criterion.values[0]) for criterion in act.ingredients] or avoided
    if not any(_is_labelled(label_of(p)) or conflicts(p, names) for p in products):
        if not feared:
            return
        is_plain = False
    if len(products) == 1:
        step.memory.focus, step.memory.subject = [products[0].id], "product"
    for criterion in act.ingredients:
        # A bare yes to "is it safe? does it have nuts?" could be misread.
        _say_who_has(step, products, criterion, is_plain=is_plain)
    is_pregnant = has_wording(step.message, "pregnancy")
    if not act.ingredients:
        for product in products:
            _say_if_it_suits(step, product, avoided, is_pregnant=is_pregnant)
    else:
        # The answer was the warning on what was asked about.
        told = {key_of(thing.name) for thing in names}
        others = replace(warner, avoided=[t for t in avoided if key_of(t.name) not in told])
        step.warn(warning for product in products for warning in others.warnings(product))
    if is_pregnant:
        step.say("ask_about_pregnancy")
    elif act.asks_if_suits or any(thing.is_allergy for thing in avoided):
        step.say("check_the_pack")
    else:
        paths = [path for product in products for path in product.categories]
        step.say_cautions(step.choose_skills("retrieval", paths))
    raise StopAct


def _asks_for_the_list(act: Ask, products: Sequence[Product]) -> bool:
    """Whether it asks only for one product's ingredients, and the label lists them."""
    is_asked = bool(act.about) and all(has_wording(c.label, "list") for c in act.about)
    return is_asked and not act.topics and len(products) == 1 and label_of(products[0]).has_list


def _is_labelled(label: Label) -> bool:
    return label.has_list or label.needs_list


def _is_a_substance(thing: Avoided) -> bool:
    """False for a feature that was ruled out, such as a hood."""
    return thing.is_allergy or bool(
        ingredient_called(thing.name) or glossary().concept(key_of(thing.name), "material")
    )


def _say_who_has(
    step: Step, products: Sequence[Product], asked: Criterion, *, is_plain: bool
) -> None:
    name = asked.values[0]
    found = [(product, _finding(product, name)) for product in products]
    clear = [product for product, finding in found if finding.verdict == "absent"]
    if len(products) == 1:
        is_plain &= not _faq_on(products[0], name, found[0][1])
        if is_plain and (answer := _ANSWERS.get((found[0][1].verdict, asked.excluded))):
            step.say(answer)
    elif clear:
        step.say("lists_lack", titles=clear, what=step.voice.term(name))
        found = [pair for pair in found if pair[0] not in clear]
    for product, finding in found:
        _say_finding(step, product, name, finding)


def _finding(product: Product, name: str) -> Finding:
    """One variant's flavour is enough."""
    found = conflicts(product, [Avoided(name)])
    return found[0].finding if found else check(label_of(product), name, is_allergy=True)


def _faq_on(product: Product, name: str, finding: Finding) -> Faq | None:
    """A list cannot tell of traces, but the shop's answer to a question on the thing may."""
    is_open = finding.verdict == "absent" and not finding.quote
    wordings = glossary().wordings(name)
    return next((e for e in product.faq if is_open and says(e.question, wordings)), None)


def _say_finding(step: Step, product: Product, name: str, finding: Finding) -> None:
    facts = {
        "title": product,
        "what": step.voice.term(name),
        "text": _quoted(step, product, finding.quote),
    }
    step.say(f"label_{finding.verdict}", **facts)
    if entry := _faq_on(product, name, finding):
        question, text = (_quoted(step, product, t) for t in (entry.question, entry.answer))
        step.say("label_faq", question=question, text=text)
    if finding.verdict == "absent" and finding.quote:
        step.say("label_also_says", **facts)
    if finding.verdict == "absent" and (not finding.quote or has_wording(step.message, "list")):
        _say_list(step, product)


def _say_if_it_suits(
    step: Step, product: Product, avoided: Sequence[Avoided], *, is_pregnant: bool
) -> None:
    label = label_of(product)
    cautions = (s.text for s in label.statements if has_wording(s.text, "pregnancy"))
    if is_pregnant and (caution := next(cautions, None)):
        step.say("label_may_contain", title=product, text=_quoted(step, product, caution))
        return
    found = conflicts(product, avoided)
    if any(conflict.finding.verdict == "contains" for conflict in found):
        step.say("not_for_you")
    for conflict in found:
        _say_finding(step, product, conflict.avoided.name, conflict.finding)
    if found:
        return
    if not label.has_list:
        step.say("label_missing", title=product)
    elif is_pregnant:
        step.say("silent_on_pregnancy", title=product)
    elif avoided:
        what = step.voice.listed((step.voice.term(thing.name) for thing in avoided), "or_gap")
        step.say("label_absent", title=product, what=what)
    else:
        step.say("tell_me_what_to_avoid", title=product)
    _say_list(step, product)


def _say_list(step: Step, product: Product) -> None:
    label = label_of(product)
    if label.has_list:
        listed = next(text for text, source in label.statements if source == "list")
        step.say("label_lists", text=_quoted(step, product, listed))


def _quoted(step: Step, product: Product, text: str) -> str:
    language = step.voice.language
    own, translated = map(split_sentences, (product.description, product.description_in(language)))
    if len(own) == len(translated):  # then a translation's sentences are taken to match
        pairs = zip(own, translated, strict=True)
        text = next((new for old, new in pairs if old.rstrip(".") == text.rstrip(".")), text)
    text = product.values_in(language, text)
    shortened = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE].rstrip() + "…"
    return step.voice.say("quotation", text=shortened.rstrip(".。"))


def say_what_was_left_out(step: Step, request: SearchRequest, findings: Findings) -> None:
    left_out = findings.left_out
    avoided = avoided_in(request.criteria)
    names = [step.voice.term(thing.name) for thing in avoided]
    if left_out.goes_by_claims and findings.products:
        step.say("goes_by_claims", what=step.voice.listed(names))
    if left_out.unlisted and not request.skip:
        step.say("left_out_unlisted", count=left_out.unlisted)
    if has_wording(step.message, "allergy") and findings.products:
        _say_what_is_unchecked(step, avoided, findings.products)
    cautions = [name for name in _FOR_A_DOCTOR if has_wording(step.message, name)]
    if cautions and any(_is_labelled(label_of(product)) for product in findings.products):
        step.say(f"ask_about_{cautions[0]}")


def _say_what_is_unchecked(
    step: Step, avoided: Sequence[Avoided], products: Sequence[Product]
) -> None:
    """One who speaks of an allergy must not take the cards for safer than they are."""
    is_labelled = any(_is_labelled(label_of(product)) for product in products)
    if is_labelled and not avoided:
        step.say("name_the_allergen")
    for thing in filter(_is_a_substance, avoided):
        what, known = step.voice.term(thing.name), ingredient_called(thing.name)
        if not is_labelled:
            step.say("materials_unlisted", what=what)
        elif family := next((f for f in known.families if f.is_declared), None) if known else None:
            kin = family.name_in(step.voice.language)
            if having := [p for p in products if conflicts(p, [Avoided(kin)])]:
                step.say("has_its_kin", titles=having, kin=kin, what=what)


def report_all_left_out(step: Step, findings: Findings) -> bool:
    """Whether nothing is shown only because of what the shopper must avoid, which it then says."""
    blocker, left_out = findings.blocker, findings.left_out
    if not (
        blocker and (left_out.conflicting or left_out.unlisted) and avoided_in([blocker.criterion])
    ):
        return False
    reply = "all_conflict" if left_out.conflicting else "all_unlisted"
    step.say(reply, what=list(map(step.voice.term, left_out.causes)))
    return True
