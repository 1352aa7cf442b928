import json
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from tokenizers import Tokenizer

from shop.importing.demo import DEMO_FILES
from shop.inference import extra
from shop.inference.exports import export_folder
from shop.inference.extra import has_models_extra
from shop.inference.loading import NEED_EXPORT, load_model
from shop.inference.pixels import PREPROCESSOR, Preprocessor
from shop.inference.tasks import Task
from shop.infra.errors import SetupError
from shop.infra.settings import Settings
from shop.photos.sources import read_picture

PUBLISHED = Settings().text_model
PAIRS = [("laptop", "A 13-inch laptop"), ("laptop", "A red wool coat for long, cold winters")]

needs_extra = pytest.mark.skipif(not has_models_extra(), reason="needs the `models` extra")


@pytest.fixture
def no_extra(monkeypatch):
    monkeypatch.setattr(extra, "LIBRARIES", ["a_library_that_is_not_installed"])


@pytest.fixture
def connections(monkeypatch):
    """Cuts off the network, and lists what was looked up all the same."""
    load_model(PUBLISHED, Task.TEXT, Settings().cache).file("tokenizer.json")
    attempts = []

    def refuse(*address, **_):
        attempts.append(address)
        raise OSError("no network")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    return attempts


@pytest.fixture
def tiny_bert(tmp_path):
    import transformers

    folder = tmp_path / "tiny"
    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    config = transformers.BertConfig(num_hidden_layers=1, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    shutil.copy(load_model(PUBLISHED, Task.TEXT, tmp_path).file("tokenizer.json"), folder)
    return folder


def encode(model, texts):
    tokenizer = Tokenizer.from_file(str(model.file("tokenizer.json")))
    tokenizer.enable_padding()
    batch = tokenizer.encode_batch(texts)
    return {
        "input_ids": np.array([text.ids for text in batch]),
        "attention_mask": np.array([text.attention_mask for text in batch]),
        "token_type_ids": np.array([text.type_ids for text in batch]),
    }


def in_torch(kind, name, inputs):
    import torch
    import transformers

    model = getattr(transformers, kind).from_pretrained(name)
    return model(**{key: torch.tensor(value) for key, value in inputs.items()})[0].detach().numpy()


def cosines(a, b):
    return (a * b).sum(axis=-1) / np.linalg.norm(a, axis=-1) / np.linalg.norm(b, axis=-1)


def test_a_published_graph_needs_no_extra_and_once_cached_no_network(
    connections, no_extra, tmp_path
):
    model = load_model(PUBLISHED, Task.TEXT, tmp_path)
    assert model.run(**encode(model, ["a mug"])).shape[-1] == 384
    assert (connections, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.parametrize("name", [*sorted(NEED_EXPORT), "."])
def test_without_the_extra_the_error_says_how_to_get_it(name, connections, no_extra, tmp_path):
    with pytest.raises(SetupError, match=r'pip install ".\[models\]".*make run EXTRAS=models'):
        load_model(name, Task.TEXT, tmp_path)
    assert connections == []


def test_a_broken_graph_and_a_missing_file_are_setup_errors(tmp_path):
    (tmp_path / "onnx").mkdir()
    (graph := tmp_path / Task.TEXT.graph).write_text("not a graph")
    with pytest.raises(SetupError, match="Cannot load the model"):
        load_model(str(tmp_path), Task.TEXT, tmp_path)
    shutil.copy(load_model(PUBLISHED, Task.TEXT, tmp_path).file(Task.TEXT.graph), graph)
    with pytest.raises(SetupError, match=r"has no tokenizer\.json"):
        load_model(str(tmp_path), Task.TEXT, tmp_path).file("tokenizer.json")


def test_a_folder_with_new_weights_is_exported_again(tmp_path):
    before = export_folder(str(tmp_path), Task.TEXT, tmp_path / "cache")
    (tmp_path / "model.safetensors").write_text("new")
    assert export_folder(str(tmp_path), Task.TEXT, tmp_path / "cache") != before


@pytest.mark.slow
@needs_extra
def test_processes_that_start_together_share_one_export_and_import_no_torch(tiny_bert, tmp_path):
    folder = export_folder(str(tiny_bert), Task.TEXT, tmp_path)
    left_by_a_killed_export = folder.with_name(f"{folder.name}.partial") / "onnx"
    left_by_a_killed_export.mkdir(parents=True)
    program = f"""
import logging, pathlib, sys
from shop.inference.loading import Task, load_model
logging.basicConfig(level="INFO", stream=sys.stdout)
load_model({str(tiny_bert)!r}, Task.TEXT, pathlib.Path({str(tmp_path)!r}))
assert "torch" not in sys.modules"""
    with ThreadPoolExecutor() as pool:
        logs = list(pool.map(subprocess.check_output, [[sys.executable, "-c", program]] * 3))
    assert sum(b"Exporting" in log for log in logs) == 1
    assert not left_by_a_killed_export.exists()


@pytest.mark.slow
@needs_extra
def test_a_models_own_code_is_never_run(tmp_path):
    (folder := tmp_path / "custom").mkdir()
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(SetupError, match=r"Cannot export.*custom code"):
        load_model(str(folder), Task.TEXT, tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
@needs_extra
class TestInt8AgreesWithTorch:
    def test_text(self):
        name = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
        model = load_model(name, Task.TEXT, Settings().cache)
        inputs = encode(model, ["无线降噪耳机", "a warm coat for the winter", "Kaffee"])
        exact = in_torch("AutoModel", name, inputs)
        assert cosines(model.run(**inputs).mean(axis=1), exact.mean(axis=1)).min() > 0.99

    @pytest.mark.parametrize("pairs", [PAIRS[:1], PAIRS * 2])
    def test_cross_encoder(self, pairs):
        name = "cross-encoder/ms-marco-MiniLM-L6-v2"
        model = load_model(name, Task.CROSS_ENCODER, Settings().cache)
        inputs = encode(model, pairs)
        exact = in_torch("AutoModelForSequenceClassification", name, inputs)
        assert model.run(**inputs) == pytest.approx(exact, abs=0.5)

    def test_image(self):
        model = load_model("facebook/dinov2-small", Task.IMAGE, Settings().cache)
        files = sorted((DEMO_FILES[0].parent / "images").iterdir())[::20]
        pictures = [read_picture(file.name, file.read_bytes()).resize((224, 224)) for file in files]
        inputs = list(map(Preprocessor(**model.config(PREPROCESSOR)).to_batch, pictures))
        exact = in_torch("AutoModel", model.name, {"pixel_values": np.concatenate(inputs)})[:, 0]
        rounded = np.array([model.run(pixel_values=pixels)[0, 0] for pixels in inputs])
        agreement = cosines(rounded[:, None], exact)
        assert agreement.argmax(axis=1).tolist() == list(range(len(files)))
        assert agreement.diagonal().mean() > 0.9
