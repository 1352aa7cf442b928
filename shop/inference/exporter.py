"""A program that turns a model's weights into an int8 graph: `exporter MODEL TASK FOLDER`."""

import shutil
import sys
from pathlib import Path

from huggingface_hub import snapshot_download
from onnx import ModelProto
from onnxruntime.quantization import quantize_dynamic
from pydantic import ValidationError

from shop.inference.bert import BertBuilder, BertConfig
from shop.inference.extra import require_models_extra
from shop.inference.files import find_file
from shop.inference.tasks import Task
from shop.infra.errors import first_line


def export(model: str, task: Task, folder: Path) -> None:
    partial = folder.with_name(f"{folder.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    (partial / "onnx").mkdir(parents=True)
    try:
        _copy_configs(model, partial)
        if graph := _build_bert(model, task, partial):
            operators = ["MatMul"]
        else:
            require_models_extra(model)
            from shop.inference.tracing import trace

            graph, operators = trace(model, task, partial), ["MatMul", "Gather"]
        # Seven-bit weights cannot overflow on x86 processors that lack VNNI.
        quantize_dynamic(
            graph,
            partial / task.graph,
            op_types_to_quantize=operators,
            per_channel=True,
            reduce_range=True,
        )
        partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)


def _build_bert(model: str, task: Task, folder: Path) -> ModelProto | None:
    """Returns None for another architecture, or for files in an older format."""
    try:
        config = BertConfig.model_validate_json((folder / "config.json").read_bytes())
    except ValidationError:
        return None
    if (folder / "tokenizer.json").exists() and (weights := find_file(model, "model.safetensors")):
        return BertBuilder(config, weights).build(task)
    return None


def _copy_configs(model: str, folder: Path) -> None:
    patterns = ["*.json", "1_Pooling/*.json", "sentencepiece.bpe.model"]
    source = Path(
        model if Path(model).is_dir() else snapshot_download(model, allow_patterns=patterns)
    )
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        copy = folder / path.relative_to(source)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)


if __name__ == "__main__":
    try:
        export(sys.argv[1], Task(sys.argv[2]), Path(sys.argv[3]))
    except Exception as error:
        print(first_line(error))
        raise
