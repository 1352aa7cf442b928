"""Finds the subject of a picture, on any background."""

import numpy as np
from PIL import Image

from shop.photos.colors import Floats

# Standard deviations, as parts of the picture's side.
MIDDLE = 0.12
SURROUNDINGS = 0.2

PLAIN_EDGE = 16  # of 255: most of a plain edge is this close to one colour


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-9)
    return scaled


def make_square(image: Image.Image, side: int) -> Image.Image:
    """Pads with a plain background's colour. Other pictures are stretched, since bars mislead."""
    scale = side / max(image.size)
    small = image.resize([max(round(length * scale), 1) for length in image.size])
    edge = _edge(np.asarray(small))
    color = np.median(edge, axis=0)
    if np.median(np.abs(edge - color).max(axis=1)) >= PLAIN_EDGE:
        return image.resize((side, side))
    square = Image.new("RGB", (side, side), tuple(map(int, color)))
    square.paste(small, ((side - small.width) // 2, (side - small.height) // 2))
    return square


def subject_weights(patches: Floats) -> Floats:
    """For a grid of patch states: how much more each resembles the middle than the edge."""
    patches = unit(patches)
    middle = unit(np.tensordot(_gaussian(len(patches), MIDDLE), patches))
    edge = unit(_edge(patches).mean(axis=0))
    # Never quite zero: in a close-up of a pattern, the middle and the edge are alike.
    likeness = (patches @ (middle - edge)).clip(min=1e-3)
    weights: Floats = likeness * _gaussian(len(patches), SURROUNDINGS)
    return weights / float(weights.sum())


def _edge(grid: Floats) -> Floats:
    return np.concatenate([grid[0], grid[-1], grid[:, 0], grid[:, -1]])


def _gaussian(side: int, deviation: float) -> Floats:
    line = np.exp(-0.5 * (((np.arange(side) + 0.5) / side - 0.5) / deviation) ** 2)
    return np.outer(line, line)
