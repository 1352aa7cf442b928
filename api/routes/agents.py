"""Other agents: connecting them, the MCP server that they call, and the quotes that they leave."""

import asyncio
from importlib import import_module
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field, HttpUrl, StringConstraints

from api.mcp.origins import require_own_origin
from api.routes.dependencies import AgentDep, ApproverDep, ServiceDep, ShopperDep
from api.routes.warnings import WarnerDep, warner_for
from api.schemas import Id
from shop.accounts.agents import Agent
from shop.checkout.checkout import Quote
from shop.checkout.quotes import Standing
from shop.text.safe import Storable
from tools.base import ToolContext

router = APIRouter(tags=["other agents"])

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60), Storable
]


class AgentRequest(BaseModel):
    name: Name = "Agent"
    page: HttpUrl | None = Field(
        None, description="The page with the widget, to which the agent's approval links will lead"
    )


class NewAgent(Agent):
    url: str = Field(description="The URL of the MCP server")
    token: str = Field(description="Valid only at that URL. It is not shown again")


class AgentList(BaseModel):
    items: list[Agent]
    waiting: Quote | None = Field(description="The quote that awaits the shopper's answer")


@router.post("/mcp", include_in_schema=False, dependencies=[Depends(require_own_origin)])
async def mcp(request: Request, service: ServiceDep, shopper: AgentDep) -> Response:
    # Imported here, in a thread, since the SDK is slow to load and many shops never need it.
    await asyncio.to_thread(import_module, "api.mcp.server")
    from api.mcp.server import McpResponse

    visit = ToolContext(service.shop, shopper.actor)
    warner = await warner_for(service, shopper.id, request)
    return McpResponse(visit, shopper.agent_id, str(request.url_for("approval_page")), warner)


@router.post("/api/agents")
async def connect_agent(
    request: Request, service: ServiceDep, shopper: ApproverDep, body: AgentRequest | None = None
) -> NewAgent:
    """Needs the scope `approve`, which the agent does not get."""
    body, expiry = body or AgentRequest(), service.tokens.agent_token_expiry(shopper)
    page = service.shop.settings.widget_page(str(body.page)) if body.page else None
    agent = await service.shop.agents.connect(shopper.actor, body.name, expiry, page)
    token = service.tokens.issue_to_agent(shopper.id, agent.agent_id, expiry)
    return NewAgent(**dict(agent), url=str(request.url_for("mcp")), token=token)


@router.get("/api/agents")
async def list_agents(service: ServiceDep, shopper: ApproverDep, warner: WarnerDep) -> AgentList:
    """Needs the scope `approve`."""
    agents = await service.shop.agents.for_shopper(shopper.id)
    waiting = await service.shop.quotes.awaiting_approval(shopper.id)
    return AgentList(items=agents, waiting=waiting and await warner.quote(waiting))


@router.delete("/api/agents/{agent_id}", status_code=204)
async def disconnect_agent(agent_id: Id, service: ServiceDep, shopper: ApproverDep) -> None:
    """Needs the scope `approve`. The agent's token stops working at once."""
    await service.shop.agents.disconnect(shopper.id, agent_id)


@router.get("/api/quotes/{quote_id}")
async def get_quote(
    quote_id: Id, service: ServiceDep, shopper: ShopperDep, warner: WarnerDep
) -> Standing:
    standing = await service.shop.quotes.status_of(shopper.id, quote_id)
    standing.quote = await warner.quote(standing.quote)
    return standing


@router.post("/api/quotes/{quote_id}/decline")
async def decline_quote(quote_id: Id, service: ServiceDep, shopper: ShopperDep) -> Standing:
    """Has no effect on a quote that has already been ordered."""
    await service.shop.checkout.decline(shopper.actor, quote_id)
    return await service.shop.quotes.status_of(shopper.id, quote_id)
