"""A program that turns a transformers model into an int8 graph: `exporter MODEL TASK FOLDER`."""

import shutil
import sys
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import snapshot_download
from onnxruntime.quantization import quantize_dynamic

from shop.inference.pixels import PREPROCESSOR, Preprocessor
from shop.inference.tasks import Task
from shop.infra.errors import first_line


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


def export(model: str, task: Task, folder: Path) -> None:
    partial = folder.with_name(f"{folder.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    (partial / "onnx").mkdir(parents=True)
    try:
        _copy_configs(model, partial)
        forward = Forward(model, task).eval()
        if task in (Task.IMAGE, Task.JOINT_IMAGE):
            side = Preprocessor.model_validate_json((partial / PREPROCESSOR).read_bytes()).side
            inputs, axes = {"pixel_values": torch.zeros(1, 3, side, side)}, None
        else:
            inputs = _example_tokens(model, partial)
            free = dict.fromkeys(range(2), torch.export.Dim.DYNAMIC)  # batch and length
            axes = [dict.fromkeys(inputs, free)]
        graph = torch.onnx.export(
            forward, (inputs, {}), input_names=list(inputs), dynamic_shapes=axes, verbose=False
        ).model_proto
        del graph.graph.value_info[:]  # the quantiser transposes weights, then trips on these
        # Seven-bit weights cannot overflow on x86 processors that lack VNNI.
        quantize_dynamic(
            graph,
            partial / task.graph,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
        )
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _copy_configs(model: str, folder: Path) -> None:
    patterns = ["*.json", "1_Pooling/*.json"]
    source = Path(
        model if Path(model).is_dir() else snapshot_download(model, allow_patterns=patterns)
    )
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        copy = folder / path.relative_to(source)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)


def _example_tokens(model: str, folder: Path) -> dict[str, Any]:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model, trust_remote_code=False)
    if not (folder / "tokenizer.json").exists():
        tokenizer.backend_tokenizer.save(str(folder / "tokenizer.json"))
    return dict(tokenizer(["a mug", "a red wool coat"], padding=True, return_tensors="pt"))


if __name__ == "__main__":
    try:
        export(sys.argv[1], Task(sys.argv[2]), Path(sys.argv[3]))
    except Exception as error:
        print(first_line(error))
        raise
