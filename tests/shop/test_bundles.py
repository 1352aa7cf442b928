from decimal import Decimal
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from shop.recommend.bundles import Offer, best_bundle

OFFERS = st.builds(Offer, st.integers(0, 50).map(Decimal), st.integers(1, 9))


@given(st.lists(st.lists(OFFERS, max_size=3), max_size=5), st.none() | st.integers(0, 120))
def test_no_other_set_within_the_budget_is_better(needs, budget):
    def merit(places):
        taken = [need[at] for need, at in zip(needs, places, strict=True) if at is not None]
        is_within = budget is None or sum(offer.price for offer in taken) <= budget
        return sum(offer.merit for offer in taken) if is_within else -1

    every_set = product(*([None, *range(len(need))] for need in needs))
    assert merit(best_bundle(needs, budget)) == max(map(merit, every_set))
