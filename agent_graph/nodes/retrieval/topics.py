"""How a new search act changes what is being searched for. No I/O."""

from collections.abc import Sequence

from agent_graph.acts import Search
from agent_graph.state import Topic
from agent_graph.understanding.slots.choices import size_choice
from shop.search.criteria import Criterion
from shop.text.atoms import key_of
from tools.preferences import Preference, allergies_in

MOST_KEPT = 40


def next_topic(topic: Topic, act: Search) -> Topic:
    kind = Topic(criteria=act.criteria).kind
    leaves_photo = kind and topic.image_id and not topic.kind
    is_over = leaves_photo or _leaves_code(topic, act)
    if act.scope == "fresh" or (act.scope == "whole_shop" and topic.kind) or is_over:
        topic = Topic(criteria=topic.lasting_exclusions)
    elif act.scope != "answer" and _changes_subject(topic, act):
        carried = map(_inferred, filter(_carries_over, topic.criteria))
        topic = Topic(criteria=[*carried, *topic.lasting_exclusions])
    criteria = [old for old in topic.criteria if not any(_lifts(lift, old) for lift in act.lifted)]
    need = _next_need(topic, act, criteria)
    if topic.need and (act.is_need or not need):
        criteria = [old for old in criteria if not old.is_inferred_kind]
    criteria = [old for old in criteria if old.strength != "hint" or not act.criteria]
    earlier = list(criteria)
    earlier_words = "" if act.lifted else topic.said  # they may name what was lifted
    banned = [
        c for c in act.lifted if c.excluded and not any(_lifts(c, old) for old in topic.criteria)
    ]
    for new in (*act.criteria, *banned):
        rivals = [old for old in criteria if _replaces(new, old) and old in earlier]
        criteria = [old for old in criteria if old not in rivals]
        criteria.append(_merged(new, rivals, widen=act.scope == "widen"))
    return Topic(
        criteria=_trimmed(criteria),
        sort=act.sort or topic.sort,
        sort_by=act.sort_by if act.sort else topic.sort_by,
        occasions=list(dict.fromkeys([*topic.occasions, *act.occasions])),
        said=act.said if kind else earlier_words,
        need=need,
        goes_with=None if kind or act.is_need or act.image_id else topic.goes_with,
        seen=topic.seen if act.relation == "more" else [],
        ignores_size=topic.ignores_size or any(lift.name == "size" for lift in act.lifted),
        image_id=act.image_id or topic.image_id,
    )


def _leaves_code(topic: Topic, act: Search) -> bool:
    """Only an option or a price narrows a search by code."""
    is_narrowed = act.criteria and all(c.facet in ("option", "price") for c in act.criteria)
    is_kept = act.relation == "more" or (is_narrowed and not (act.relation or act.is_need))
    return any(criterion.is_code for criterion in topic.criteria) and not is_kept


def _changes_subject(topic: Topic, act: Search) -> bool:
    if act.is_need:
        return bool(topic.kind or topic.need or topic.image_id)
    kind, kinds = Topic(criteria=act.criteria).kind, filter(_is_kind, topic.criteria)
    return bool(kind and topic.kind and not any(_refines(old, kind, act) for old in kinds))


def _is_kind(criterion: Criterion) -> bool:
    return criterion.facet == "kind" and not criterion.excluded


def _next_need(topic: Topic, act: Search, kept: list[Criterion]) -> str:
    """A need lasts until goods are named or pointed at, or its last kind is removed."""
    if act.is_need:
        return act.said
    names_goods = any(_is_kind(new) and not new.is_inferred_kind for new in act.criteria)
    is_emptied = topic.kind and not any(map(_is_kind, kept))
    is_over = names_goods or is_emptied or act.image_id or act.relation == "similar"
    return "" if is_over else topic.need


def with_exclusions(criteria: list[Criterion], stated: list[Criterion]) -> list[Criterion]:
    """The criteria, plus the exclusions in `stated` that last for the rest of the thread."""
    lasting = Topic(criteria=stated).lasting_exclusions
    new = [c for c in lasting if not any(_keys(c) & _keys(old) for old in criteria if old.excluded)]
    return [*criteria, *new]


def without_unmet(topic: Topic, unmet: Sequence[Criterion]) -> Topic:
    """A wish that no listing met has been reported once. From now on it only ranks."""
    criteria = [
        c.model_copy(update={"strength": "hint"}) if c in unmet and c.strength == "preferred" else c
        for c in topic.criteria
    ]
    return topic.model_copy(update={"criteria": criteria})


def _trimmed(criteria: list[Criterion]) -> list[Criterion]:
    """Where there are too many, the oldest wishes go first, and the kind and exclusions last."""
    wishes = [c for c in criteria if c.facet != "kind" and not c.excluded]
    surplus = wishes[: max(len(criteria) - MOST_KEPT, 0)]
    return [criterion for criterion in criteria if criterion not in surplus][-MOST_KEPT:]


def _keys(criterion: Criterion, *, covered: bool = False) -> set[str]:
    return set(map(key_of, criterion.wordings(covered=covered)))


def _refines(old: Criterion, new: Criterion, act: Search) -> bool:
    """The same kind with something added refines the search. Said alone, it starts a new one."""
    if _keys(new) & _keys(old):
        return (
            old.is_inferred_kind
            or len(act.criteria) > 1
            or bool(act.sort or act.relation or act.lifted)
        )
    return bool(_keys(new) & _keys(old, covered=True))


def _carries_over(criterion: Criterion) -> bool:
    """Who it is for outlasts a change of product. A colour or a budget does not."""
    return criterion.facet == "audience" and not criterion.excluded


def _inferred(criterion: Criterion) -> Criterion:
    return criterion.model_copy(update={"source": "inferred", "strength": "preferred"})


def _lifts(lift: Criterion, old: Criterion) -> bool:
    if lift.values:
        return bool(_keys(lift) & _keys(old))
    return lift.facet == old.facet and lift.name in ("", old.name)


def _replaces(new: Criterion, old: Criterion) -> bool:
    if new.facet in ("feature", "option", "brand") and _keys(new) & _keys(old):
        return new.excluded or old.facet != "kind"
    if new.excluded or old.excluded or (new.facet, new.name) != (old.facet, old.name):
        return False
    if new.facet == "feature":
        return bool(new.name) or (new.is_material and old.is_material)
    return new.facet != "measure" or new.values == old.values


def _merged(new: Criterion, rivals: Sequence[Criterion], widen: bool) -> Criterion:
    new = new.model_copy(deep=True)
    for old in rivals:
        if new.facet == "price":
            # A new ceiling keeps an old floor that is still below it, and the other way round.
            low = old.minimum if new.minimum is None else new.minimum
            high = old.maximum if new.maximum is None else new.maximum
            if not old.is_rough and (low is None or high is None or low < high):
                new.minimum, new.maximum = low, high
        elif widen and new.facet != "kind" and new.values and not (old.excluded or new.excluded):
            new.values = [*old.values, *new.values][-MOST_KEPT:]
            new.label = f"{old.label} / {new.label}"[-100:]
    return new


def remembered_criteria(topic: Topic, preferences: Sequence[Preference]) -> list[Criterion]:
    """An allergy always applies. A size applies unless another, or any, was asked for."""
    found = [allergy.criterion for allergy in allergies_in(preferences)]
    found = [
        c for c in found if not any(o.excluded and _keys(o) & _keys(c) for o in topic.criteria)
    ]
    sizes = [preference.value for preference in preferences if preference.kind == "size"]
    if sizes and not topic.ignores_size and all(c.name != "size" for c in topic.criteria):
        found.append(
            Criterion(
                facet="option",
                name="size",
                values=[wording for size in sizes for wording in size_choice(size).values],
                strength="preferred",
                source="remembered",
                label=" / ".join(sizes),
            )
        )
    return found
