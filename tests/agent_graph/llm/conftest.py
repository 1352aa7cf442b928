import pytest
from pydantic import SecretStr

from agent_graph.llm import gateway as gateway_module
from agent_graph.llm.gateway import open_gateway
from shop.infra.settings import Settings
from tests.agent_graph.conftest import Conversation


@pytest.fixture
def settings(settings, provider, monkeypatch, tmp_path):
    monkeypatch.setattr(gateway_module, "RETRY_SECONDS", 0.001)
    return Settings(
        database_url=settings.database_url,
        home=tmp_path,
        text_model="off",
        admin_key=SecretStr("open sesame"),
        model="small",
        openai_base_url=provider.url,
        openai_api_key=SecretStr("sk-very-secret"),
    )


@pytest.fixture
def profiles(settings, tmp_path):
    """Sets the profiles file's text."""

    def write(text):
        settings.model_profiles = tmp_path / "profiles.toml"
        settings.model_profiles.write_text(text)

    return write


@pytest.fixture
def converse(shop, actor):
    """Begins a conversation, with the settings as they are by then."""

    async def begin():
        return Conversation(shop, actor, await open_gateway(shop))

    return begin


@pytest.fixture
async def talk(converse):
    return await converse()
