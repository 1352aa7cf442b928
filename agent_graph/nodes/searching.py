"""A search whose back end may fail."""

import logging

import psycopg

from agent_graph.step import Step
from shop.errors import ShopError
from shop.search.criteria import Criterion
from shop.search.matching import Findings, SearchRequest
from tools.catalog import search_products

IN_STOCK = Criterion(facet="stock", source="inferred")

log = logging.getLogger(__name__)


async def searched(step: Step, request: SearchRequest) -> Findings:
    try:
        findings: Findings = await step.use(search_products, request=request)
    except (ShopError, psycopg.OperationalError):  # after an outage, the whole turn is run again
        raise
    except Exception:  # the back end may be a model, an index or a server
        log.exception("A search failed")
        raise step.failure("search") from None
    return findings
