"""Applies an edit to a plan, and notes which needs then require a new product."""

from collections.abc import Sequence

from agent_graph.acts import EditPlan, Move, Reference, Search
from agent_graph.nodes.plan.filling import Draft
from agent_graph.nodes.plan.fit import same_kind
from agent_graph.nodes.plan.lacks import name_of
from agent_graph.nodes.plan.needs import use_of
from agent_graph.nodes.references.products import chosen_products, picks_of
from agent_graph.nodes.retrieval.topics import next_topic
from agent_graph.plan import MOST_NEEDS, Need, Plan, planned_price
from agent_graph.state import Topic
from agent_graph.step import Step
from agent_graph.understanding.picks import Pick, fitting
from shop.catalog.products import Product
from shop.infra.money import smallest_unit
from shop.search.criteria import Criterion


async def edited_draft(step: Step, act: EditPlan, plan: Plan) -> Draft:
    """Raises `StopAct` if it is unclear which item is meant, or the plan is full."""
    picks = await picks_of(step, plan.product_ids)
    act = _as_meant(act, plan)
    needs = [_meant(step, target, plan, picks) for target in act.targets]
    match act.verb:
        case "limit":
            said = _without_the_party(act.criteria) if act.people else act.criteria
            plan.criteria = _with(plan.criteria, said, act.lifted)
            plan.people = act.people or plan.people
            plan.budget = act.budget if act.sets_budget else plan.budget
            return Draft(plan, plan.needs)
        case "add":
            return Draft(plan, await _added(step, act, plan), "keep")
        case "change" if needs and act.quantity and _names_only(act.criteria, needs[0]):
            needs[0].stated_quantity, needs[0].essential = act.quantity, True
            return Draft(plan, needs, "keep")
        case "change" if not needs:
            return Draft(plan, plan.met, "save")
        case "change":
            products = {pick.product.id: pick.product for pick in picks}
            for need in needs:
                _change(step, act, need, products.get(need.product_id or ""))
            return Draft(plan, needs, "keep")
        case "drop":
            plan.needs = [need for need in plan.needs if not any(need is n for n in needs)]
        case "keep_only":
            plan.needs = [need for need in plan.needs if any(need is n for n in needs)]
        case "move" if needs:
            _move(plan, needs, act.move)
    return Draft(plan, [])


def _without_the_party(criteria: Sequence[Criterion]) -> list[Criterion]:
    """The wife and kids who come along do not make every product a women's or a children's one."""
    return [c for c in criteria if c.facet != "audience" and c.strength == "required"]


def _names_only(criteria: Sequence[Criterion], need: Need) -> bool:
    return all(same_kind(c, need.kind) for c in criteria if c.facet == "kind")


def _as_meant(act: EditPlan, plan: Plan) -> EditPlan:
    """A change of goods that the plan does not have means something else."""
    kinds = [word for target in act.targets for word in target.words if word.facet == "kind"]
    if act.verb != "change" or not kinds or any(same_kind(n.kind, kinds[0]) for n in plan.needs):
        return act
    if act.budget:  # they were only the reason for it
        return EditPlan(verb="limit", budget=act.budget, sets_budget=True)
    if act.relation == "cheaper" and not kinds[0].goods():  # "a cheaper combination"
        return EditPlan(verb="change", relation="cheaper")
    if not act.relation and act.criteria[:1] == kinds:  # 再来个音箱 (another speaker)
        quantities = {kinds[0].label: act.quantity} if act.quantity else {}
        return EditPlan(verb="add", goods=[act.criteria], quantities=quantities)
    return act


def _meant(step: Step, target: Reference, plan: Plan, picks: Sequence[Pick]) -> Need:
    if position := target.position:
        if abs(position) > len(plan.met):
            raise step.give_up("no_such_position", position=abs(position), count=len(plan.met))
        return plan.met[position - (position > 0)]
    if not target.identifies:
        target = Reference(product_ids=step.memory.focus if len(step.memory.focus) == 1 else [""])
    kinds = [word for word in target.words if word.facet == "kind"]
    by_kind = [need for need in plan.needs if any(same_kind(need.kind, k) for k in kinds)]
    ids = [pick.product.id for pick in fitting(picks, target)]
    by_name = [need for need in plan.needs if need.product_id in ids]
    endings = tuple(word.label for word in target.words)  # "the board" is the snowboard
    by_ending = [need for need in plan.needs if name_of(step, need).endswith(endings)]
    for found in (by_kind, by_name, [] if by_kind or by_name else by_ending):
        if len(found) == 1:
            return found[0]
    raise step.give_up("which_in_plan" if by_kind or by_name else "not_in_plan")


async def _added(step: Step, act: EditPlan, plan: Plan) -> list[Need]:
    named = [product for ref in act.products for product in await chosen_products(step, ref)]
    added = [_need_for(product, plan) for product in named]
    for criteria in act.goods:
        quantity = act.quantities.get(criteria[0].label)
        is_recounted = bool(quantity or act.is_further)
        alike = (n for n in plan.needs if same_kind(n.kind, criteria[0]))
        need = next((n for n in alike if is_recounted or not n.product_id), None)
        if need and need.product_id and act.is_further:
            quantity = need.quantity + (quantity or 1)
        if not need or criteria[1:] or need.lack == "not_sold":
            need = need or Need(criteria=criteria)
            need.criteria, need.names = criteria, {}
            need.use = use_of(criteria, step.context.skills)
        need.essential, need.stated_quantity = True, quantity
        added.append(need)
    plan.needs += [need for need in added if not any(need is old for old in plan.needs)]
    if len(plan.needs) > MOST_NEEDS:
        raise step.give_up("plan_full", limit=MOST_NEEDS)
    return added


def _need_for(product: Product, plan: Plan) -> Need:
    """A product takes the place of another of its kind."""
    own = Criterion(
        facet="kind", values=[product.title], label=product.title[:100], strength="hint"
    )
    fits = (n for n in plan.needs if fitting([Pick(product)], Reference(words=[n.kind])))
    need = next(fits, Need(criteria=[own]))
    need.criteria = [need.kind, Criterion(facet="product", values=[product.id])]
    need.product_id, need.essential = product.id, True
    return need


def _change(step: Step, act: EditPlan, need: Need, product: Product | None) -> None:
    kind = Topic(criteria=act.criteria).kind
    wishes = [criterion for criterion in act.criteria if criterion is not kind]
    unpinned = [c for c in need.criteria[1:] if c.facet != "product" or c.excluded]
    need.names = {} if act.lifted else {**need.names, step.voice.language: name_of(step, need)}
    if kind and not same_kind(kind, need.kind):
        need.criteria, need.names, need.stated_quantity = [kind, *wishes], {}, act.quantity
        need.use = use_of(need.criteria, step.context.skills)
    else:
        if product and (act.relation or not wishes):
            wishes.append(_other_than(product, need, act.relation, step.currency))
        lifted = [Criterion(facet="price")] if act.relation else []
        need.criteria = [need.kind, *_with(unpinned, wishes, [*lifted, *act.lifted])]
    need.product_id, need.essential = None, True


def _other_than(product: Product, need: Need, relation: str | None, currency: str) -> Criterion:
    price, unit = planned_price(product) or 0, smallest_unit(currency)
    price *= need.quantity if need.use == "shared" and relation == "cheaper" else 1
    if relation == "cheaper":
        return Criterion(facet="price", maximum=price - unit, source="inferred")
    if relation == "pricier":
        return Criterion(facet="price", minimum=price + unit, source="inferred")
    return Criterion(facet="product", values=[product.id], excluded=True)


def _with(old: list[Criterion], new: list[Criterion], lifted: list[Criterion]) -> list[Criterion]:
    return next_topic(Topic(criteria=old), Search(criteria=new, lifted=lifted)).criteria


def _move(plan: Plan, needs: Sequence[Need], move: Move) -> None:
    order = [*plan.met, *(need for need in plan.needs if not need.product_id)]
    start, other = (next(i for i, n in enumerate(order) if n is x) for x in (needs[0], needs[-1]))
    if move == "exchange":
        order[start], order[other] = order[other], order[start]
    else:
        beside = other - (other > start)
        places = {"up": start - 1, "down": start + 1, "before": beside, "after": beside + 1}
        if isinstance(move, int):
            place = move - 1 if move > 0 else len(plan.met) + move
        else:
            place = places[move]
        order.insert(max(place, 0), order.pop(start))
    plan.needs = order
