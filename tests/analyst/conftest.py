import pytest
from pydantic import SecretStr

from agent_graph.analyst.nodes import chart
from agent_graph.analyst.simulation import simulate
from shop.infra.settings import Settings
from shopgraph.evaluation.scratch import in_process, new_database
from tests.analyst.merchant import END_OF_THE_SIMULATION, Merchant
from tests.security.callers import ADMIN_KEY, AUDIENCE, ISSUER, SECRET

SIGN_IN = {"jwt_secret": SecretStr(SECRET), "jwt_issuer": ISSUER, "jwt_audience": AUDIENCE}

# Real orders beside the simulated ones: three a day, of every status, some with charges.
# Only those of one line have a discount, so that plain SQL knows whose it is.
REAL_ORDERS = """
    INSERT INTO shoppers (id) SELECT 'usr_' || n FROM generate_series(0, 399) n;
    INSERT INTO quotes (id, shopper_id, document, expires_at, status)
    SELECT 'quo_' || n, 'usr_' || n % 400, '{}', now(), 'ordered' FROM generate_series(1, 1200) n;
    INSERT INTO orders (id, shopper_id, quote_id, status, total, currency, created_at, address)
    SELECT 'ord_' || n, 'usr_' || n % 400, 'quo_' || n,
        (ARRAY['placed', 'shipped', 'delivered', 'delivered', 'cancelled', 'shipped', 'expired'])
            [1 + n % 7],
        0, 'USD', now() - n * interval '8 hours', '12 Secret Lane'
    FROM generate_series(1, 1200) n;
    INSERT INTO order_lines
    SELECT 'ord_' || n, line, id, 'any', listing ->> 'title', '{}', '{}', 1 + (n + line) % 3, price
    FROM generate_series(1, 1200) n, generate_series(0, n % 3) line, products
    WHERE key = 1 + (n * 7 + line * 31) % 113;
    UPDATE orders SET total = goods - discount + 4.5 + tax, charges = jsonb_build_object(
        'subtotal', jsonb_build_object('amount', goods::text),
        'discount', jsonb_build_object('amount', discount::text),
        'delivery', jsonb_build_object('amount', '4.50'),
        'tax', jsonb_build_object('amount', jsonb_build_object('amount', tax::text)))
    FROM (
        SELECT order_id, sum(quantity * unit_price) AS goods,
            CASE count(*) WHEN 1 THEN 2.25 ELSE 0 END AS discount,
            round(sum(quantity * unit_price) * 0.08, 2) AS tax
        FROM order_lines GROUP BY 1) sums
    WHERE order_id = id;
    ANALYZE;
"""


@pytest.fixture(scope="session")
async def demo_settings(postgres):
    ours = Settings(text_model="off", admin_key=SecretStr(ADMIN_KEY), **SIGN_IN)
    return (await new_database(postgres, ours)).model_copy(update={"demo": True})


@pytest.fixture(scope="module")
async def demo(demo_settings):
    """The demo shop with its orders, which are made once. No test changes them."""
    async with in_process(demo_settings) as (http, service):
        database = service.shop.database
        if not await database.rows("SELECT FROM orders LIMIT 1"):
            await simulate(database, END_OF_THE_SIMULATION, seed=1)
            await database.execute(REAL_ORDERS)
        yield http, service


@pytest.fixture
def database(demo):
    return demo[1].shop.database


@pytest.fixture
def merchant(demo):
    return Merchant(demo[0])


@pytest.fixture
def undrawn(monkeypatch):
    """A chart takes longer than all the rest of an answer."""
    monkeypatch.setattr(chart, "_draw", lambda case, result: None)
