"""The colours of a picture, to which image models are trained to be nearly blind."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.floating]

# The bins, in Oklab, where equal distances look equally different.
LIGHTNESS = np.linspace(0.15, 1, 5)
CHROMA = np.linspace(-0.2, 0.2, 7)
SAMPLES = 3  # along the side of a patch

_RGB_TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
_CONES_TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]


def color_histogram(square: Image.Image, weights: Floats) -> Floats:
    """Each patch counts by its weight. The square root lets a small area of colour count."""
    weights = weights.repeat(SAMPLES, axis=0).repeat(SAMPLES, axis=1)
    rgb = np.asarray(square.resize(weights.shape, Image.Resampling.BOX)).reshape(-1, 3) / 255
    lightness, a, b = _oklab(_white_balance(rgb)).T
    shares = _soft_bins(lightness, LIGHTNESS), _soft_bins(a, CHROMA), _soft_bins(b, CHROMA)
    histogram: Floats = np.einsum("p,pl,pa,pb->lab", weights.ravel(), *shares)
    return np.sqrt(histogram).ravel()


def _white_balance(rgb: Floats) -> Floats:
    """Brightens a dim picture, and halves its colour cast: the rest may be the subject's own."""
    brightest = np.percentile(rgb, 98, axis=0)
    white = np.sqrt(brightest * brightest.max())
    even: Floats = rgb / np.maximum(white, 0.5)
    return even.clip(max=1)


def _oklab(rgb: Floats) -> Floats:
    linear = np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92)
    cones = np.cbrt(linear @ np.transpose(_RGB_TO_CONES))
    oklab: Floats = cones @ np.transpose(_CONES_TO_OKLAB)
    return oklab


def _soft_bins(values: Floats, bins: Floats) -> Floats:
    """A value is shared between its two nearest bins, so that a slight shift changes little."""
    return np.stack([np.interp(values, bins, peak) for peak in np.eye(len(bins))], axis=1)
