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
    def graph(self) -> str:
        """Where a model's repository or folder keeps the graph, by the hub's convention."""
        tower = {Task.JOINT_IMAGE: "vision_", Task.JOINT_TEXT: "text_"}.get(self, "")
        return f"onnx/{tower}model_quantized.onnx"
