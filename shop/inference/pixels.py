"""The input that an image model expects."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pydantic import BaseModel

PREPROCESSOR = "preprocessor_config.json"


class Preprocessor(BaseModel):
    """The parts of a model's preprocessor_config.json that are used."""

    size: int | dict[str, int | None] = 224
    crop_size: int | dict[str, int | None] | None = None
    image_mean: list[float] = [0, 0, 0]
    image_std: list[float] = [1, 1, 1]

    @property
    def side(self) -> int:
        size = self.crop_size or self.size
        return size if isinstance(size, int) else min(filter(None, size.values()))

    def to_batch(self, square: Image.Image) -> NDArray[np.float32]:
        """A batch of one, from an RGB picture that is `side` wide and high."""
        values = (np.asarray(square) / 255 - self.image_mean) / self.image_std
        batch: NDArray[np.float32] = values.transpose(2, 0, 1)[None].astype(np.float32)
        return batch
