"""Photo search on real exports."""

import numpy as np
import pytest
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from shop.importing.demo import DEMO_FILES
from shop.importing.importer import import_files
from shop.inference.extra import has_models_extra
from shop.inference.pixels import PREPROCESSOR, Preprocessor
from shop.infra.errors import InvalidError
from shop.infra.settings import Settings
from shop.photos.index import open_photos
from shop.photos.sources import read_picture
from shopgraph.evaluation.photos import report_on, score
from tests.catalog import write_catalog
from tests.pictures import disc

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not has_models_extra(), reason="needs the `models` extra"),
]

DINO = "facebook/dinov2-small"
WORDS = {"?": 0, "pad": 1, "red": 2, "ball": 3, "start": 4, "end": 5}


def save_tiny_clip(folder):
    """Its weights are random: it shows that the path works, not how well CLIP ranks."""
    import torch
    import transformers

    torch.manual_seed(0)
    tower = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2}
    tower["num_hidden_layers"] = 1
    clip = transformers.CLIPModel(
        transformers.CLIPConfig(
            text_config={**tower, "vocab_size": len(WORDS), "bos_token_id": 4, "eos_token_id": 5},
            vision_config={**tower, "image_size": 96, "patch_size": 32},
            projection_dim=16,
        )
    )
    clip.save_pretrained(folder)
    (folder / PREPROCESSOR).write_text('{"crop_size": 96}')
    tokenizer = Tokenizer(models.WordLevel(WORDS, "?"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    tokenizer.post_processor = processors.BertProcessing(("end", 5), ("start", 4))
    fast = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token="pad")
    fast.save_pretrained(folder)
    return clip


async def test_with_clip_words_are_as_near_to_pictures_as_in_torch(
    database, settings, stock, found, tmp_path
):
    import torch

    clip = save_tiny_clip(tmp_path / "clip")
    colors = ["red", "green", "blue"]
    await stock(**{color: {"images": [f"{color}.png"]} for color in colors})
    changes = {"photo_model": str(tmp_path / "clip"), "cache": tmp_path / "cache"}
    index = await open_photos(database, settings.model_copy(update=changes))
    await index.catch_up()
    assert await found(index, disc("green"), limit=1) == ["green"]

    pixels = np.concatenate([Preprocessor(size=96).to_batch(disc(color)) for color in colors])
    exact = clip(input_ids=torch.tensor([[4, 2, 3, 5]]), pixel_values=torch.tensor(pixels))
    expected = sorted((exact.image_embeds @ exact.text_embeds[0]).tolist(), reverse=True)
    nearest = await index.nearest(await index.embed_words("red ball"), [], 5)
    assert [similarity for _, similarity in nearest] == pytest.approx(expected, abs=0.03)
    assert len(await index.embed_words("red " * 500)) == 16


async def test_the_demo_shop_can_be_searched_by_photo(database, settings, found):
    await import_files(database.url, [DEMO_FILES[0].with_name("food-home.jsonl")])
    index = await open_photos(database, settings.model_copy(update={"photo_model": DINO}))
    assert await index.catch_up() == {}
    drawing = DEMO_FILES[0].parent / "images" / "kilnworth-stovetop-kettle.svg"
    photo = read_picture(drawing.name, drawing.read_bytes()).rotate(15, fillcolor="brown")
    assert await found(index, photo, limit=1) == ["kilnworth-stovetop-kettle"]


async def test_the_report_counts_misses_and_refuses_an_indexed_photo(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SHOPGRAPH_PHOTO_MODEL", DINO)
    for color in ["red", "blue", "crimson"]:
        disc(color).save(tmp_path / f"{color}.png")
    products = [{"id": c, "title": c, "images": [f"{c}.png"]} for c in ["red", "blue"]]
    write_catalog(tmp_path / "products.jsonl", products)
    queries = tmp_path / "photo-queries.csv"
    queries.write_text("image,product_id\ncrimson.png,red\ncrimson.png,blue\n")
    await report_on(tmp_path)
    assert "first for 50.0%\nand in the top five for 100.0%" in capsys.readouterr().out
    queries.write_text("image,product_id\nred.png,red\n")
    with pytest.raises(InvalidError, match="the catalogue's own pictures"):
        await report_on(tmp_path)


async def test_four_in_five_unseen_views_find_their_product(shared):
    scores = await score(shared / "data" / "luma", Settings(photo_model=DINO))
    assert scores.photos == 259
    assert scores.top_five >= 0.8
