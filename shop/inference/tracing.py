"""Gets the ONNX graph of any transformers model by tracing it. Needs the `models` extra."""

from pathlib import Path
from typing import Any

import torch
import transformers
from onnx import ModelProto

from shop.inference.files import TOKENIZER
from shop.inference.pixels import PREPROCESSOR, Preprocessor
from shop.inference.tasks import Task


class Forward(torch.nn.Module):  # type: ignore[misc]
    """The one output of a model that a task needs."""

    def __init__(self, model: str, task: Task) -> None:
        super().__init__()
        self.task = task
        kind = transformers.AutoModel
        if task is Task.CROSS_ENCODER:
            kind = transformers.AutoModelForSequenceClassification
        self.model = kind.from_pretrained(
            model, trust_remote_code=False, dtype=torch.float32, attn_implementation="eager"
        )

    def forward(self, inputs: dict[str, Any]) -> Any:
        match self.task:
            case Task.CROSS_ENCODER:
                return self.model(**inputs).logits
            case Task.JOINT_IMAGE:
                return self.model.get_image_features(**inputs).pooler_output
            case Task.JOINT_TEXT:
                return self.model.get_text_features(**inputs).pooler_output
            case Task.TEXT | Task.IMAGE:
                return self.model(**inputs).last_hidden_state


def trace(model: str, task: Task, folder: Path) -> ModelProto:
    """`folder` holds the model's configs, and gains a tokenizer.json if it needs one."""
    forward = Forward(model, task).eval()
    if task in (Task.IMAGE, Task.JOINT_IMAGE):
        side = Preprocessor.model_validate_json((folder / PREPROCESSOR).read_bytes()).side
        inputs, axes = {"pixel_values": torch.zeros(1, 3, side, side)}, None
    else:
        inputs = _example_tokens(model, folder)
        free = dict.fromkeys(range(2), torch.export.Dim.DYNAMIC)  # batch and length
        axes = [dict.fromkeys(inputs, free)]
    graph: ModelProto = torch.onnx.export(
        forward, (inputs, {}), input_names=list(inputs), dynamic_shapes=axes, verbose=False
    ).model_proto
    del graph.graph.value_info[:]  # the quantiser transposes weights, then trips on these
    return graph


def _example_tokens(model: str, folder: Path) -> dict[str, Any]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
    if not (folder / TOKENIZER).exists():
        tokenizer.backend_tokenizer.save(str(folder / TOKENIZER))
    return dict(tokenizer(["a mug", "a red wool coat"], padding=True, return_tensors="pt"))
