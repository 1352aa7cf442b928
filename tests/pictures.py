"""Small pictures, and a model that needs no download."""

import io

import numpy as np
from PIL import Image, ImageDraw


def disc(color, background="white", size=(96, 96)):
    picture = Image.new("RGB", size, background)
    ImageDraw.Draw(picture).circle((size[0] / 2, size[1] / 2), min(size) / 3, color)
    return picture


def saved(picture, kind="PNG", **options):
    picture.save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


class PatchColors:
    """Stands in for an image model: the state of a patch is its colour."""

    source = "tests"

    def __init__(self, name="patch-colors"):
        self.name = name
        self.runs = 0

    def config(self, name=None):
        return {"size": 16, "image_mean": [0.5] * 3}

    def run(self, pixel_values):
        self.runs += 1
        patches = pixel_values[0].reshape(3, -1).T
        return np.vstack([pixel_values[0, :, 8, 8], patches])[None]
