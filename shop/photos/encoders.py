"""Turns pictures, and for some models words, into unit vectors."""

import math
from pathlib import Path

import numpy as np
from PIL import Image
from tokenizers import Tokenizer

from shop.inference.loading import Model, also_encodes_text, load_model
from shop.inference.pixels import PREPROCESSOR, Preprocessor
from shop.inference.tasks import Task
from shop.infra.errors import SetupError, first_line
from shop.photos.colors import Floats, color_histogram
from shop.photos.subject import make_square, subject_weights, unit
from shop.search.tokenizer import model_inputs

# Raise it when the vector of a picture changes: the shop then embeds its pictures afresh.
RECIPE_VERSION = 2
COLOR_SHARE = 0.25  # of a similarity
LONGEST_INPUT = 64  # tokens
# The least similarity that counts as a match, by model type and width. Only these were measured.
MIN_SIMILARITY = {("dinov2", 384): 0.4}


class Encoder:
    """For a model that gives a state for each patch, such as DINOv2."""

    encodes_text = False

    def __init__(self, model: Model) -> None:
        self._model = model
        self._preprocessor = Preprocessor(**model.config(PREPROCESSOR))
        config = model.config()
        architecture = config.get("model_type", ""), config.get("hidden_size", 0)
        self.min_similarity = MIN_SIMILARITY.get(architecture, -1)
        self.dimensions = len(self.embed(Image.new("RGB", (1, 1))))
        self.recipe = f"{model.name} {Path(model.source).name} {RECIPE_VERSION}"

    def embed(self, image: Image.Image) -> list[float]:
        square = make_square(image, self._preprocessor.side)
        whole, patches = _split(self._run(square))
        weights = subject_weights(patches)
        shape = unit(whole) + unit(np.tensordot(weights, patches))
        colors = color_histogram(square, weights)
        parts = unit(shape) * (1 - COLOR_SHARE) ** 0.5, unit(colors) * COLOR_SHARE**0.5
        return _as_list(np.concatenate(parts))

    def embed_words(self, text: str) -> list[float] | None:
        return None

    def _run(self, square: Image.Image) -> Floats:
        output: Floats = self._model.run(pixel_values=self._preprocessor.to_batch(square))[0]
        return output


class JointEncoder(Encoder):
    """For a model that puts pictures and words in one space, such as CLIP."""

    encodes_text = True

    def __init__(self, pictures: Model, words: Model) -> None:
        super().__init__(pictures)
        self._words = words
        self._tokenizer = Tokenizer.from_file(str(words.file("tokenizer.json")))
        config = words.config()["text_config"]
        length = min(config.get("max_position_embeddings", LONGEST_INPUT), LONGEST_INPUT)
        self._tokenizer.enable_truncation(length)
        # SigLIP was trained on padded text only. CLIP ignores the padding.
        self._tokenizer.enable_padding(length=length, pad_id=config.get("pad_token_id", 1))

    def embed(self, image: Image.Image) -> list[float]:
        return _as_list(self._run(make_square(image, self._preprocessor.side)))

    def embed_words(self, text: str) -> list[float]:
        [vector] = self._words.run(**model_inputs(self._tokenizer.encode(text)))
        return _as_list(vector)


def load_encoder(name: str, cache: Path) -> Encoder:
    """Raises `SetupError` if the model cannot be loaded, or cannot embed pictures."""
    try:
        if also_encodes_text(name, cache):
            towers = Task.JOINT_IMAGE, Task.JOINT_TEXT
            return JointEncoder(*(load_model(name, tower, cache) for tower in towers))
        return Encoder(load_model(name, Task.IMAGE, cache))
    except SetupError:
        raise
    except Exception as error:  # a model of another kind can fail in any way
        raise SetupError(f"The model {name} cannot embed pictures: {first_line(error)}") from error


def _split(states: Floats) -> tuple[Floats, Floats]:
    """The state of the whole picture, and the grid of its patches' states."""
    if states.ndim == 3:  # a convolutional network's channels, rows and columns
        states = states.reshape(len(states), -1).T
    side = math.isqrt(len(states))
    has_class_token = len(states) > side**2
    whole = states[0] if has_class_token else states.mean(axis=0)
    return whole, states[-(side**2) :].reshape(side, side, -1)


def _as_list(vector: Floats) -> list[float]:
    values: list[float] = unit(vector).tolist()
    return values
