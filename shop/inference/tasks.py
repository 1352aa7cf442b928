"""What a model is asked to compute."""

from enum import StrEnum


class Task(StrEnum):
    TEXT = "text"  # token ids to token states
    CROSS_ENCODER = "cross-encoder"  # the token ids of a pair to logits
    IMAGE = "image"  # pixels to token states
    # The two towers of a model that puts pictures and words in one space, such as CLIP.
    JOINT_IMAGE = "joint-image"
    JOINT_TEXT = "joint-text"

    @property
    def graphs(self) -> list[str]:
        """Where a repository or folder may keep an int8 graph. Exports use the first name."""
        tower = {Task.JOINT_IMAGE: "vision_", Task.JOINT_TEXT: "text_"}.get(self, "")
        # The conventions of Transformers.js and of sentence-transformers.
        return [f"onnx/{tower}model_{kind}.onnx" for kind in ("quantized", "quint8_avx2")]
