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
from shop.inference.extra import has_models_extra
from shop.inference.fetching import export_folder
from shop.inference.loading import load_model
from shop.inference.pixels import PREPROCESSOR, Preprocessor
from shop.inference.tasks import Task
from shop.infra.errors import SetupError
from shop.infra.settings import Settings
from shop.photos.sources import read_picture
from shop.search.embeddings import OnnxEmbeddings
from shop.search.encoders import MULTILINGUAL
from shop.search.reranker import DEFAULT_MODEL
from shop.search.tokenizer import InputEncoder, XlmRobertaEncoder, sentence_encoder
from tests.models import weights_of

PUBLISHED = Settings().text_model
PAIRS = [("laptop", "A 13-inch laptop"), ("laptop", "A red wool coat for long, cold winters")]
TEXTS = ["无线降噪耳机", "a warm coat for the winter", "Kaffee", "my hands are freezing " * 50]

needs_extra = pytest.mark.skipif(not has_models_extra(), reason="needs the `models` extra")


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
def bert(tmp_path):
    """The weights that the published graph was made from."""
    return weights_of("sentence-transformers/all-MiniLM-L6-v2", tmp_path / "weights")


def encode(model, texts):
    tokenizer = Tokenizer.from_file(str(model.file("tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(128)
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


def test_a_cached_graph_needs_no_network(connections, tmp_path):
    model = load_model(PUBLISHED, Task.TEXT, tmp_path)
    assert model.run(**encode(model, ["a mug"])).shape[-1] == 384
    assert (connections, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.skipif(has_models_extra(), reason="needs the base install")
def test_another_architecture_needs_the_extra_and_the_error_says_how_to_get_it(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps({"model_type": "mpnet"}))
    with pytest.raises(SetupError, match=r'pip install ".\[models\]".*make run EXTRAS=models'):
        load_model(str(tmp_path), Task.TEXT, tmp_path / "cache")


def test_a_broken_graph_and_a_missing_file_are_setup_errors(tmp_path):
    (tmp_path / "onnx").mkdir()
    (graph := tmp_path / Task.TEXT.graphs[0]).write_text("not a graph")
    with pytest.raises(SetupError, match="Cannot load the model"):
        load_model(str(tmp_path), Task.TEXT, tmp_path)
    shutil.copy(load_model(PUBLISHED, Task.TEXT, tmp_path).file(Task.TEXT.graphs[0]), graph)
    with pytest.raises(SetupError, match=r"has no tokenizer\.json"):
        load_model(str(tmp_path), Task.TEXT, tmp_path).file("tokenizer.json")


def test_a_folder_with_new_weights_is_exported_again(tmp_path):
    before = export_folder(str(tmp_path), Task.TEXT, tmp_path / "cache")
    (tmp_path / "model.safetensors").write_text("new")
    assert export_folder(str(tmp_path), Task.TEXT, tmp_path / "cache") != before


@pytest.mark.slow
def test_a_built_graph_agrees_with_the_published_one(bert, tmp_path):
    built, published = (
        np.array(OnnxEmbeddings(name, tmp_path).embed_documents(TEXTS))
        for name in (bert, PUBLISHED)
    )
    assert cosines(built, published).min() > 0.98


@pytest.mark.slow
def test_sentencepiece_gives_the_tokens_of_the_models_own_tokenizer():
    model = load_model(MULTILINGUAL, Task.TEXT, Settings().cache)
    light, own = sentence_encoder(model), InputEncoder(model)
    assert isinstance(light, XlmRobertaEncoder)
    for text in [*TEXTS, "", "ＵＳＢ－Ｃ  线，\t2米！", "🧦𠀀𠀁"]:
        np.testing.assert_equal(light.encode(text), own.encode(text))


@pytest.mark.slow
def test_processes_that_start_together_share_one_export(bert, tmp_path):
    folder = export_folder(bert, Task.TEXT, tmp_path)
    left_by_a_killed_export = folder.with_name(f"{folder.name}.partial") / "onnx"
    left_by_a_killed_export.mkdir(parents=True)
    program = f"""
import logging, pathlib, sys
from shop.inference.loading import Task, load_model
logging.basicConfig(level="INFO", stream=sys.stdout)
load_model({bert!r}, Task.TEXT, pathlib.Path({str(tmp_path)!r}))
assert "onnx" not in sys.modules"""
    with ThreadPoolExecutor() as pool:
        logs = list(pool.map(subprocess.check_output, [[sys.executable, "-c", program]] * 3))
    assert sum(b"Fetching" in log for log in logs) == 1
    assert not left_by_a_killed_export.exists()


@pytest.mark.slow
@needs_extra
def test_a_models_own_code_is_never_run(tmp_path):
    (folder := tmp_path / "custom").mkdir()
    classes = {"AutoConfig": "own.Config", "AutoModel": "own.Model"}
    (folder / "config.json").write_text(json.dumps({"model_type": "own", "auto_map": classes}))
    (folder / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with pytest.raises(SetupError, match=r"Cannot fetch.*custom code"):
        load_model(str(folder), Task.TEXT, tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.slow
@needs_extra
class TestInt8AgreesWithTorch:
    def test_text(self, tmp_path):
        model = load_model(weights_of(MULTILINGUAL, tmp_path / "weights"), Task.TEXT, tmp_path)
        for inputs in (encode(model, [text]) for text in TEXTS):
            exact = in_torch("AutoModel", MULTILINGUAL, inputs)
            assert cosines(model.run(**inputs).mean(axis=1), exact.mean(axis=1)) > 0.98

    def test_cross_encoder(self, tmp_path):
        weights = weights_of(DEFAULT_MODEL, tmp_path / "weights")
        model = load_model(weights, Task.CROSS_ENCODER, tmp_path)
        for inputs in (encode(model, [pair]) for pair in PAIRS):
            exact = in_torch("AutoModelForSequenceClassification", DEFAULT_MODEL, inputs)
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
