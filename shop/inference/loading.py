"""From a model's name or folder to a session that runs it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import onnxruntime
from numpy.typing import NDArray

from shop.inference.fetching import export_folder, fetch_model, find_source
from shop.inference.files import find_file, find_graph
from shop.inference.tasks import Task
from shop.infra.errors import SetupError, first_line


@dataclass(frozen=True)
class Model:
    name: str
    session: onnxruntime.InferenceSession
    source: str  # the repository or folder that the graph came from

    def run(self, **inputs: NDArray[Any]) -> NDArray[Any]:
        """The first output. Inputs that this model does not take are left out."""
        wanted = {i.name: inputs[i.name] for i in self.session.get_inputs()}
        output: NDArray[Any] = self.session.run(None, wanted)[0]
        return output

    def file(self, name: str) -> Path:
        """Another of its files, such as tokenizer.json. Raises `SetupError` if there is none."""
        with as_setup_error(self.name):
            if path := find_file(self.source, name):
                return path
        raise SetupError(f"The model {self.name} has no {name}")

    def config(self, name: str = "config.json") -> dict[str, Any]:
        with as_setup_error(self.name):
            return dict(json.loads(self.file(name).read_bytes()))


def load_model(name: str, task: Task, cache: Path) -> Model:
    """Blocks, for minutes if it must fetch. Raises `SetupError` on any failure."""
    with as_setup_error(name):
        source = find_source(name, task, cache) or fetch_model(name, task, cache)
        options = onnxruntime.SessionOptions()
        # Inputs are spread over threads instead; spinning workers would starve Postgres.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        session = onnxruntime.InferenceSession(find_graph(source, task), options)
    return Model(name, session, source)


def also_encodes_text(name: str, cache: Path) -> bool:
    """Whether an image model has two towers, as CLIP has."""
    with as_setup_error(name):
        for task in (Task.IMAGE, Task.JOINT_IMAGE):
            if export_folder(name, task, cache).is_dir():
                return task is Task.JOINT_IMAGE
        config = find_file(name, "config.json")
        return config is not None and "text_config" in json.loads(config.read_bytes())


@contextmanager
def as_setup_error(name: str) -> Iterator[None]:
    try:
        yield
    except SetupError:
        raise
    except Exception as error:  # the hub and ONNX Runtime share no base class
        raise SetupError(f"Cannot load the model {name}: {first_line(error)}") from error
