"""The words of a message as features. They do not depend on the catalogue."""

from collections.abc import Iterator, Sequence

from agent_graph.language import grammar
from agent_graph.understanding.classifier.intents import DialogueState
from agent_graph.understanding.slots.spans import Span
from shop.text.atoms import Atom, atomise, normalise
from shop.text.glossary import glossary
from shop.text.spans import tokenise

LONGEST_NGRAM = 3
LETTERS_IN_A_PIECE = 4


def word_features(text: str) -> set[str]:
    plain = normalise(text)
    atoms = atomise(plain)
    words = list(map(_word, atoms))
    pattern = list(
        map(_word_class, tokenise(plain, grammar(), glossary().concepts.find, atoms=atoms))
    )
    return {
        *_ngrams(words),
        *_ngrams(pattern),
        *(piece for atom in atoms if atom.shape == "word" for piece in _pieces(atom.text)),
        f"length:{len(words).bit_length()}",
    }


def in_state(features: set[str], state: DialogueState) -> set[str]:
    """Adds each single word again with the state, since "make it blue" depends on it."""
    singles = (feature for feature in features if " " not in feature and feature[0] != "~")
    return {*features, f"@{state}", *(f"{feature}@{state}" for feature in singles)}


def _word(atom: Atom) -> str:
    if atom.shape == "number":
        return f"<digits:{min(len(atom.text), 4)}>"
    return "<code>" if any(map(str.isdigit, atom.text)) else atom.text


def _word_class(span: Span) -> str:
    """With these, "add the red mug" teaches "add the blue tent"."""
    if span.has("position"):
        return "<position>"
    if span.has("size"):
        return "<size>"
    if span.is_content:
        return f"<{span.concepts[0].role}>" if span.concepts else f"<{span.shape}>"
    return span.text


def _ngrams(words: Sequence[str]) -> Iterator[str]:
    padded = ["^", *words, "$"]
    for length in range(1, LONGEST_NGRAM + 1):
        for start in range(len(padded) - length + 1):
            yield " ".join(padded[start : start + length])


def _pieces(word: str) -> Iterator[str]:
    """Runs of letters, which survive a typo or an ending."""
    padded, size = f"^{word}$", LETTERS_IN_A_PIECE
    return (f"~{padded[start : start + size]}" for start in range(len(padded) - size + 1))
