import asyncio
import shutil

import numpy as np
import pytest

from shop.inference import lazy
from shop.inference.files import find_file
from shop.infra.errors import SetupError
from shop.infra.settings import Settings
from shop.search.encoders import ENGLISH, Encoders
from tests.models import weights_of


async def test_a_message_is_embedded_once_for_understanding_and_search(shop):
    vector = await shop.encoders.embed(ENGLISH, "my hands are freezing")
    assert np.linalg.norm(vector) == pytest.approx(1)
    encoder = await Encoders(shop.settings).ready(ENGLISH)
    hits = encoder.vector.cache_info().hits
    await shop.vectors.serving.embed("my hands are freezing")
    assert encoder.vector.cache_info().hits == hits + 1


async def test_with_the_text_model_off_there_are_no_vectors():
    encoders = Encoders(Settings(text_model="off"))
    assert await encoders.embed(ENGLISH, "a mug") is None
    with pytest.raises(SetupError, match="is off"):
        await encoders.ready(ENGLISH)


@pytest.mark.parametrize(("pause", "recovers"), [(3600, False), (0, True)])
async def test_a_failure_is_retried_after_a_pause(pause, recovers, tmp_path, monkeypatch):
    monkeypatch.setattr(lazy, "RETRY_SECONDS", pause)
    (folder := tmp_path / "model" / "onnx").mkdir(parents=True)
    (folder / "model_quantized.onnx").write_text("not a graph")
    model, encoders = str(folder.parent), Encoders(Settings(cache=tmp_path))
    assert await encoders.embed(model, "a mug") is None
    for name in ("tokenizer.json", "onnx/model_quantized.onnx"):
        shutil.copy(find_file(ENGLISH, name), folder.parent / name)
    assert (await encoders.embed(model, "a mug") is not None) == recovers


@pytest.mark.slow
async def test_the_first_call_starts_the_build_and_does_not_wait_for_it(tmp_path):
    model = weights_of("sentence-transformers/all-MiniLM-L6-v2", tmp_path / "weights")
    encoders = Encoders(Settings(cache=tmp_path))
    assert await encoders.embed(model, "a mug") is None
    impatient = asyncio.create_task(encoders.ready(model))
    await asyncio.sleep(0)
    impatient.cancel()
    await encoders.ready(model)
    assert await encoders.embed(model, "a mug") @ await encoders.embed(ENGLISH, "a mug") > 0.98
