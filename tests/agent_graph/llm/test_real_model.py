"""A real and very weak model behind llama.cpp. It needs `llama-server`, `gguf` and `models`."""

import asyncio
import json
import re
import shutil
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

import httpx
import pytest
from huggingface_hub import snapshot_download

from agent_graph.grounding import Guard
from agent_graph.understanding.llm import reader
from shop.importing.demo import DEMO_FILES
from shopgraph.evaluation import dialogues
from shopgraph.evaluation.server import free_port
from tests.support import eventually, named, reply

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
PROFILE = Path(__file__).parents[3] / "examples/profiles/llama-cpp.toml"
GOODS = ["wireless headphones", "tents", "running shoes", "推荐洗面奶"]
MONEY = re.compile(r"\$(\d[\d,]*(?:\.\d+)?)")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("llama-server"), reason="needs llama.cpp's llama-server"),
]


def write_gguf(folder, file):
    """llama.cpp's packages leave its converter out."""
    gguf, safetensors = map(pytest.importorskip, ("gguf", "safetensors.torch"))
    config, tokenizer, chat = (
        json.loads((folder / f"{name}.json").read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    tokens = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    writer.add_token_merges(tokenizer["model"]["merges"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_chat_template(chat["chat_template"])

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in safetensors.load_file(folder / "model.safetensors").items():
        if count := heads.get(name.split(".")[-2]):  # llama.cpp interleaves the rotary halves
            tensor = tensor.reshape(count, 2, -1, tensor.shape[1]).swapaxes(1, 2).flatten(0, 2)
        kind = gguf.GGMLQuantizationType["Q8_0" if tensor.ndim > 1 else "F32"]
        weights = gguf.quantize(tensor.float().numpy(), kind)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weights, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.fixture
async def llama(tmp_path):
    folder = snapshot_download(MODEL, allow_patterns=["*.json", "model.safetensors"])
    write_gguf(Path(folder), file := tmp_path / "model.gguf")
    port = str(free_port())
    options = ("--port", port, "--ctx-size", "8192", "--threads", "2", "--parallel", "1")
    process = await asyncio.create_subprocess_exec("llama-server", "--model", file, *options)
    try:
        async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}") as http:

            async def is_up():
                assert process.returncode is None
                with suppress(httpx.TransportError):
                    return (await http.get("/health")).is_success

            await eventually(is_up, seconds=120)
            # So that what follows tests a weak model, and not a broken conversion.
            question = {"role": "user", "content": "What is the capital of France?"}
            body = {"messages": [question], "temperature": 0, "max_tokens": 20}
            assert "Paris" in (await http.post("/v1/chat/completions", json=body, timeout=60)).text
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()


def comparing(goods):
    return {"name": goods, "turns": [{"say": goods}, {"say": "compare the first two"}]}


@pytest.fixture
def play(llama, monkeypatch, capsys):
    """Plays dialogues with the model, and returns each turn's events."""
    observe, turns = dialogues._observe, []

    async def observe_prices(client, events):
        observed = await observe(client, events)
        for card, product in zip(named(events, "product_card"), observed.products, strict=True):
            assert card["product"]["price"] == product["price"]
        turns.append(events)
        return observed

    async def play(files):
        await dialogues.report_on(files, verbose=True)
        print(report := capsys.readouterr().out)
        assert ", 0 with an unasked write" in report
        assert "failed: " not in report
        calls, fell_back = re.search(r"(\d+) model calls, of which (\d+)", report).groups()
        assert int(fell_back) < int(calls)
        assert any(named(events, "product_card") for events in turns)
        return turns

    monkeypatch.setattr(dialogues, "_observe", observe_prices)
    monkeypatch.setenv("SHOPGRAPH_MODEL", MODEL)
    monkeypatch.setenv("OPENAI_BASE_URL", llama)
    monkeypatch.setenv("SHOPGRAPH_MODEL_PROFILES", str(PROFILE))
    return play


async def test_its_readings_cause_no_unasked_write_and_no_false_price(shared, play, monkeypatch):
    # The rules account for these dialogues, so the model would otherwise not be asked.
    monkeypatch.setattr(reader, "is_in_doubt", lambda *_: True)
    assert await play(sorted((shared / "dialogues").glob("*.yaml")))


async def test_its_advice_gives_no_false_price(play, monkeypatch, tmp_path):
    """The rules read these, since the model would not take them for comparisons."""
    passes, stopped = Guard.passes, []

    def count_sentences(guard, sentence):
        earlier, passed = len(guard.faults), passes(guard, sentence)
        stopped.append(len(guard.faults) > earlier)
        return passed

    monkeypatch.setattr(Guard, "passes", count_sentences)
    script = {"catalog": str(DEMO_FILES[0].parent), "dialogues": list(map(comparing, GOODS))}
    (file := tmp_path / "comparisons.yaml").write_text(json.dumps(script))
    for events in await play([file]):
        for table in named(events, "compare_card"):
            print(said := reply(events))
            prices = [Decimal(product["price"]["amount"]) for product in table["products"]]
            true = {*prices, *(a - b for a in prices for b in prices)}
            assert {Decimal(n.replace(",", "")) for n in MONEY.findall(said)} <= true
    print(f"The guard stopped {sum(stopped)} of {len(stopped)} sentences")
    assert any(stopped)
