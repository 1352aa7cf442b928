"""What the classifier sees of a request, beside its sentence vector."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from agent_graph.understanding.classifier.intents import DialogueState
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.constraints import criteria_in
from agent_graph.understanding.slots.spans import Span, is_placed, points
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import Atom, atomise, normalise
from shop.text.spans import NOTHING

Features = dict[str, float]

LONGEST_NGRAM = 3
LETTERS_IN_A_PIECE = 4
PRODUCT = Span("[product]", "product", "word")
PRODUCT.parts = [Span("product", "product", "word")]


def with_names_masked(spans: Sequence[Span]) -> list[Span]:
    """Puts `PRODUCT` in place of each name of a product, which would outweigh the other words."""
    masked: list[Span] = []
    for is_in_titles, group in groupby(spans, _is_in_a_title):
        run = list(group)
        names = [span for span in run if span.is_name and not span.named("brand")]
        # Chinese has no capitals to tell a name by.
        is_long_chinese = len(run) > 2 and any(span.shape == "han" for span in run)
        is_name = any(span.parts or span.is_capitalised or is_long_chinese for span in names)
        masked += [PRODUCT] if is_in_titles and is_name else run
    return masked


def _is_in_a_title(span: Span) -> bool:
    return bool(span.parts) or (span.is_content and span.in_title)


def features_of(text: str, spans: Sequence[Span], vocabulary: Vocabulary) -> Features:
    atoms = atomise(normalise(text))
    pattern = [word for word, _ in groupby(map(word_class, spans))]
    pieces = (piece for atom in atoms if atom.shape == "word" for piece in _pieces(atom.text))
    return {
        **_weighted(pieces, 0.7),
        **_weighted(_ngrams(list(map(_word, atoms))), 1),
        **_weighted((f"={ngram}" for ngram in _ngrams(pattern)), 1),
        **dict.fromkeys(_slots(spans, vocabulary), 0.7),
    }


def in_state(features: Features, state: DialogueState) -> Features:
    """Adds each single word and slot again with the state, since "make it blue" depends on it."""
    singles = {
        name: value for name, value in features.items() if " " not in name and name[0] not in "~="
    }
    return features | {f"{name}@{state}": value for name, value in singles.items()}


def _weighted(names: Iterable[str], scale: float) -> Features:
    """Each counts for less in a long message, which would otherwise seem surer."""
    distinct = dict.fromkeys(names)
    return dict.fromkeys(distinct, scale * max(len(distinct), 1) ** -0.25)


def _slots(spans: Sequence[Span], vocabulary: Vocabulary) -> Iterator[str]:
    yield f"length:{len(spans).bit_length()}"
    yield f"points:{points(spans)}:{is_placed(spans)}"
    kinds = sum(span.is_kind and not after.is_kind for span, after in pairwise([*spans, NOTHING]))
    yield f"kinds:{min(kinds, 3)}"
    clauses = split_clauses(spans)
    yield f"verbs:{min(len({clause.verb for clause in clauses} - {None}), 2)}"
    for clause in clauses:
        yield from (f"verb:{clause.verb}:{clause.mood}", f"mood:{clause.mood}")
    for criterion in criteria_in([span for span in spans if span is not PRODUCT], vocabulary):
        if criterion.strength == "required":
            yield f"wants:{criterion.facet}:{not criterion.excluded}"
    yield from (f"role:{role}" for span in spans for role in span.roles)


def _word(atom: Atom) -> str:
    if atom.shape == "number":
        return f"<digits:{min(len(atom.text), 4)}>"
    return "<code>" if any(map(str.isdigit, atom.text)) else atom.text


def word_class(span: Span) -> str:
    """With these, "add the red mug" teaches "add a big canvas tent"."""
    if span.parts:
        return "<product>"
    if span.has("position", "size"):
        return "<position>" if span.has("position") else "<size>"
    if span.number is not None:
        return "<number>"
    return "<words>" if span.is_content else span.text


def _ngrams(words: Sequence[str]) -> Iterator[str]:
    padded = ["^", *words, "$"]
    for length in range(1, LONGEST_NGRAM + 1):
        for start in range(len(padded) - length + 1):
            yield " ".join(padded[start : start + length])


def _pieces(word: str) -> Iterator[str]:
    """Runs of letters, which survive a typo or an ending."""
    padded, size = f"^{word}$", LETTERS_IN_A_PIECE
    return (f"~{padded[start : start + size]}" for start in range(len(padded) - size + 1))
