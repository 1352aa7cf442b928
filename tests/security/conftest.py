import pytest
from pydantic import SecretStr

from shopgraph.evaluation.scratch import in_process
from tests.security.callers import ADMIN_KEY, AUDIENCE, ISSUER, SECRET


@pytest.fixture
def changes():
    """Settings that a test or a module sets otherwise."""
    return {}


@pytest.fixture
def settings(settings, changes):
    sign_in = {"jwt_secret": SecretStr(SECRET), "jwt_issuer": ISSUER, "jwt_audience": AUDIENCE}
    ours = {"text_model": "off", "admin_key": SecretStr(ADMIN_KEY), **sign_in}
    return settings.model_copy(update=ours | changes)


@pytest.fixture
async def application(settings):
    async with in_process(settings) as application:
        yield application


@pytest.fixture
def http(application):
    return application[0]


@pytest.fixture
def service(application):
    return application[1]


@pytest.fixture
def shop(service):
    return service.shop
