"""The roles that `languages/` may give to words. The files show the words of each."""

from typing import Literal

# fmt: off

# Under `words`: what a word does in a shopper's message.
Role = Literal[
    # Sentences
    "stop", "question_mark", "and", "or", "but", "then", "because", "pause", "if", "maybe",
    "reported", "past", "elsewhere", "polite", "please", "asks", "emphatic", "how", "can",
    "which", "which_one", "until", "only_then", "time_ending", "completed", "as_soon_as",
    "asks_anywhere", "question_particle", "object_first", "of_modifier",
    # Verbs
    "add", "put", "take", "buy", "want", "find", "about", "remove", "out", "restore", "undo",
    "back", "change", "clear", "keep", "checkout", "compare", "versus",
    "cancel", "like", "dislike", "remember", "forget", "speak", "wear", "own_size", "also_a_noun",
    "rather",
    # Denial and assent
    "dont", "not", "prefix", "not_after", "except", "free_of", "allergic", "allergic_to", "nothing",
    "anymore", "gone", "yes", "beside_a_yes", "confirm", "no", "retract", "dont_mind", "retry",
    "skip", "need_not",
    # Pointing
    "position", "leading", "also_an_adverb", "compared", "position_before", "number_sign",
    "ordinal_ending", "line", "it", "them", "both", "all", "each", "other", "one",
    "similar", "cart", "in_cart", "orders", "total", "preferences", "criteria",
    "position_after", "from_the_end",
    # Plans
    "plan", "bundle", "the_plan", "owns", "move", "way", "there_is",
    # Counting
    "numeral", "scale", "count", "counter", "pack", "people", "times", "quantity", "more",
    "another", "fewer", "double", "only", "also", "instead", "instead_of", "actually", "now",
    # Figures
    "currency", "currency_or_unit", "banknote", "stars", "bound", "bound_after", "between",
    "figure", "through", "facet", "measured", "sort", "most", "least", "comparative", "too_dear",
    "sort_hint", "well_rated", "size", "size_after",
    # Subjects
    "anything", "whole_shop", "start_over", "occasion", "recipient", "someone_else", "topic",
    "promotion", "language", "praise", "remark",
    # Small words
    "a", "some", "the", "any", "my", "is", "to", "into", "of", "in", "for", "with", "by",
    "from", "than", "too", "opens_an_aside", "filler", "suits",
]
Roles = tuple[Role, ...]

# A word that has only these roles can still be about products: "set", "kit", "top".
CONTENT_ROLES: Roles = (
    "numeral", "scale", "also_a_noun", "prefix", "bundle", "way",
)

# Under `claims`: what a word does in a model's prose.
Claim = Literal[
    # Subjects on which only the shop may speak, and exceptions to them
    "deed", "discount", "stock", "policy", "assurance", "harmless", "general_deed",
    # Clauses
    "joint", "and", "than", "if", "denial", "denial_after", "singular_verb",
    # Which product
    "it", "every", "other", "first", "second", "third", "fourth",
    # Prices and opinions
    "currency", "cost", "budget", "cheaper", "dearer", "less", "more", "favour", "reviewer",
]
