"""A program that downloads a model's int8 graph, or else makes it: `fetcher MODEL TASK FOLDER`."""

import os
import shutil
import sys
import threading
from contextlib import suppress
from pathlib import Path

from huggingface_hub import snapshot_download
from onnx import ModelProto
from onnxruntime.quantization import quantize_dynamic
from pydantic import ValidationError

from shop.inference.bert import BertBuilder, BertConfig
from shop.inference.extra import require_models_extra
from shop.inference.files import SENTENCEPIECE, TOKENIZER, find_file
from shop.inference.tasks import Task
from shop.infra.errors import SetupError, first_line


def download_published(model: str, task: Task) -> bool:
    """Returns False if the hub gives no graph. Raises if it does not give the config either."""
    if not find_file(model, "config.json"):
        raise SetupError("it has no config.json")
    # The graph comes last, since a model counts as fetched once that is there.
    for name in (TOKENIZER, SENTENCEPIECE):
        _download_if_offered(model, name)
    return any(_download_if_offered(model, name) for name in task.graphs)


def _download_if_offered(model: str, name: str) -> Path | None:
    with suppress(OSError):  # some mirrors answer with an error for a file that they lack
        return find_file(model, name)
    return None


def export(model: str, task: Task, folder: Path) -> None:
    partial = folder.with_name(f"{folder.name}.partial")
    shutil.rmtree(partial, ignore_errors=True)
    (partial / "onnx").mkdir(parents=True)
    try:
        _copy_configs(model, partial)
        if graph := _build_bert(model, task, partial):
            operators = ["MatMul"]
        else:
            require_models_extra()
            from shop.inference.tracing import trace  # imports torch

            graph, operators = trace(model, task, partial), ["MatMul", "Gather"]
        # Seven-bit weights cannot overflow on x86 processors that lack VNNI.
        quantize_dynamic(
            graph,
            partial / task.graphs[0],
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
    if (folder / TOKENIZER).exists() and (weights := find_file(model, "model.safetensors")):
        return BertBuilder(config, weights).build(task)
    return None


def _copy_configs(model: str, folder: Path) -> None:
    patterns = ["*.json", "1_Pooling/*.json", SENTENCEPIECE]
    source = Path(
        model if Path(model).is_dir() else snapshot_download(model, allow_patterns=patterns)
    )
    for path in (path for pattern in patterns for path in source.glob(pattern)):
        copy = folder / path.relative_to(source)
        copy.parent.mkdir(exist_ok=True)
        shutil.copyfile(path, copy)


def _exit_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the parent's end of the pipe is gone
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        model, task, folder = sys.argv[1], Task(sys.argv[2]), Path(sys.argv[3])
        if not download_published(model, task):
            export(model, task, folder)
    except Exception as error:
        print(first_line(error))
        raise
