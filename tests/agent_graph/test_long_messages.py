"""The reader's work grows no faster than a message, whatever the message repeats."""

import cProfile
import pstats

import pytest

from agent_graph.situation import Situation
from agent_graph.understanding.slots.tagger import MOST_ATOMS, spans_of
from shop.search.vocabulary import Vocabulary
from tests.reading import read

SITUATION = Situation(Vocabulary(), "list", has_topic=True)


def calls_to_read(message):
    with cProfile.Profile() as profile:
        read(message, SITUATION)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    "repeated",
    ["1 ", "1-", "?", "red, ", "like ", "加", "十", "红色", "和吗包", "不它另一个", "嘎"],
)
def test_four_times_the_message_is_about_four_times_the_work(repeated):
    read(repeated * 400, SITUATION)  # which loads all that is loaded on first use
    assert calls_to_read(repeated * 400) < 5.5 * calls_to_read(repeated * 100)


def test_characters_that_unfold_to_several_words_are_read_only_up_to_a_limit():
    assert len(spans_of("ﷺ " * 1000, Vocabulary())) == MOST_ATOMS
