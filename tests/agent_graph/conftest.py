import pytest
from langgraph.store.postgres.aio import AsyncPostgresStore
from langgraph.types import Command

from agent_graph.context import Context
from agent_graph.graph import build_graph
from agent_graph.skills import Skills
from api.turns.checkpoints import TurnSaver
from shop.infra.idempotency import new_id
from tests.support import named, reply, shown


class Turn:
    def __init__(self, path, events, question):
        self.path, self.events, self.question = path, events, question
        self.shown, self.reply = shown(events), reply(events)

    def event(self, name):
        [event] = named(self.events, name)
        return event


class Conversation:
    """Drives the compiled graph directly, on the service's saver."""

    def __init__(self, shop, actor, gateway=None):
        self.shop, self.actor = shop, actor
        self.graph = build_graph().compile(store=AsyncPostgresStore(shop.database.pool))
        self.context = Context(shop, actor, Skills(), gateway=gateway)
        self.new_thread()

    def new_thread(self):
        self.config = {"configurable": {"thread_id": new_id("thr")}}

    async def say(self, *messages):
        for message in messages:
            turn = await self._run({"messages": [("user", message)]})
        return turn

    async def resume(self, answer):
        return await self._run(Command(resume=answer))

    async def cart(self):
        cart = await self.shop.carts.view(self.actor.shopper_id)
        return {line.variant_id: line.quantity for line in cart.lines}

    async def orders(self):
        return await self.shop.orders.for_shopper(self.actor.shopper_id)

    async def state(self):
        return (await self._saver().attach_to(self.graph).aget_state(self.config)).values

    def _saver(self):
        return TurnSaver(self.shop.database, self.config["configurable"]["thread_id"])

    async def _run(self, graph_input):
        path, events, question, saver = [], [], None, self._saver()
        async for subgraph, mode, chunk in saver.attach_to(self.graph).astream(
            graph_input,
            self.config,
            context=self.context,
            stream_mode=["custom", "updates"],
            subgraphs=True,
            durability="exit",
        ):
            if mode == "custom":
                events.append(chunk)
            elif subgraph:
                continue
            elif "__interrupt__" in chunk:
                question = chunk["__interrupt__"][0].value
            else:
                path += [node for node in chunk if node != "supervisor"]
        async with self.shop.database.transaction() as connection:
            await saver.flush(connection)
        return Turn(path, events, question)


@pytest.fixture
async def talk(shop, actor):
    return Conversation(shop, actor)
