"""The graph's state. What is checkpointed is small, bounded and, but for messages, plain JSON."""

from typing import Annotated, Any, Literal, NotRequired, cast

from langchain_core.messages import AnyMessage
from langgraph.channels import UntrackedValue
from langgraph.graph import add_messages
from pydantic import BaseModel
from typing_extensions import TypedDict  # before Python 3.12, Studio gets no schema from typing's

from agent_graph.acts import Search
from agent_graph.plan import Plan
from agent_graph.situation import Situation, Subject
from shop.cart.carts import Edit
from shop.search.criteria import Criterion
from shop.search.engine import Sort
from shop.search.vocabulary import Vocabulary

MESSAGE_WINDOW = 8  # the whole transcript is in the event log
SUMMARY_LINES = 12
EARLIER_LISTS = 6
SEEN_PRODUCTS = 200
WARNINGS_KEPT = 30
UNKNOWN_PRODUCT = ""  # in focus while the shopper looks at something that the catalogue lacks

Json = dict[str, Any]


def recent_messages(earlier: list[AnyMessage], new: Any) -> list[AnyMessage]:
    return cast(list[AnyMessage], add_messages(cast(Any, earlier), new))[-MESSAGE_WINDOW:]


def gathered(earlier: list[Json], new: list[Json]) -> list[Json]:
    """Parallel nodes each add theirs, and an empty list clears them."""
    return [*earlier, *new] if new else []


class Input(TypedDict):
    messages: Annotated[list[AnyMessage], recent_messages]
    language: NotRequired[str | None]  # asked for by the client, for this message
    image_id: NotRequired[str | None]  # a photo that came with it
    # Set when the shopper removes a filter chip. The message's text is then ignored.
    lift: NotRequired[Json | None]
    in_view: NotRequired[Json | None]  # an `InView`


class State(Input, total=False):
    speaking: str  # the language of the replies
    agenda: list[Json]  # the acts still to be handled
    question: Json | None  # what the shopper is about to be asked, or has been
    fields: dict[str, str] | None  # of a form that was sent, until `intent` has read them
    reply: list[str]  # sentences for `respond` to send
    memory: Json  # a `Memory`
    # These two carry an unfinished act from one node to the next, and are never checkpointed.
    progress: Annotated[Any, UntrackedValue]  # what its nodes have worked out so far
    tool_messages: Annotated[list[Any], UntrackedValue]  # calls for `retrieval`, then its results
    findings: Annotated[list[Json], gathered]  # of the experts, until `advice` has used them


def last_message(state: State, speaker: Literal["human", "ai"]) -> str:
    return next((m.text for m in reversed(state["messages"]) if m.type == speaker), "")


class InView(BaseModel):
    """What the shopper is looking at, as the client names it."""

    product_id: str | None = None
    variant_id: str | None = None
    product_url: str | None = None
    view_id: str | None = None


class Topic(BaseModel):
    """What is being searched for."""

    criteria: list[Criterion] = []
    sort: Sort = "relevance"
    sort_by: list[str] = []
    occasions: list[str] = []
    said: str = ""  # the words in which the shopper asked for the kind
    need: str = ""  # in the shopper's words; the kinds chosen for it are inferred criteria
    goes_with: str | None = None  # the id of a product whose complements are sought
    seen: list[str] = []
    ignores_size: bool = False  # the remembered one
    image_id: str | None = None

    @property
    def kind(self) -> Criterion | None:
        return next((c for c in self.criteria if c.facet == "kind" and not c.excluded), None)

    @property
    def lasting_exclusions(self) -> list[Criterion]:
        """An ingredient or a material stays ruled out, whatever is searched for next."""
        return [c for c in self.criteria if c.excluded and c.is_material]


class Memory(BaseModel):
    """What later messages of the thread can refer to."""

    topic: Topic = Topic()
    subject: Subject = "nothing"
    lists: list[list[str]] = []  # ids of the products shown, the latest list first
    focus: list[str] = []  # what "it" or "them" is
    in_view: InView = InView()  # as of the last message
    variant_in_view: tuple[str, str] | None = None  # its product's id, and its own
    compared: list[str] = []
    lines: list[tuple[str, str]] = []  # the cart lines last mentioned
    cart_listed: bool = False  # whether the cart is the last numbered list that was shown
    removed: list[list[Edit]] = []  # how to put back what was taken out, the latest first
    undo: list[Edit] = []
    change_id: str | None = None  # of the cart's change that `undo` reverses
    questions_in_a_row: int = 0
    plan: Plan | None = None
    offer: Search | None = None  # what a "yes" would now search for
    described_photo: str | None = None  # the last photo searched for by its description alone
    language: str | None = None  # the shopper's lasting choice
    summary: list[str] = []
    warnings: list[str] = []  # those already given, the latest last

    @property
    def shown(self) -> list[str]:
        return self.lists[0] if self.lists else []

    def situation(self, vocabulary: Vocabulary) -> Situation:
        is_listed = self.plan is not None and self.plan.product_ids == self.shown
        shows_plan = is_listed and self.subject in ("list", "product")
        has_topic = bool(self.topic.kind or self.topic.need or self.topic.goes_with)
        is_viewing = self.subject == "product" and self.in_view != InView()
        needs = self.plan.met if self.plan else []
        return Situation(
            vocabulary,
            self.subject,
            has_topic,
            bool(self.lines),
            shows_plan,
            is_viewing=is_viewing,
            planned=tuple(word for need in needs for word in need.kind.wordings()),
        )

    def has_seen(self, image_id: str) -> bool:
        return image_id in (self.topic.image_id, self.described_photo)

    def show(self, product_ids: list[str]) -> None:
        self.lists = [product_ids, *self.lists][:EARLIER_LISTS]
        self.topic.seen = list(dict.fromkeys([*self.topic.seen, *product_ids]))[-SEEN_PRODUCTS:]
        self.focus = product_ids if len(product_ids) == 1 else []
        self.subject = "product" if self.focus else "list"
        self.compared, self.cart_listed, self.variant_in_view = [], False, None

    def note_warning(self, warning: str) -> None:
        others = (old for old in self.warnings if old != warning)
        self.warnings = [*others, warning][-WARNINGS_KEPT:]

    def note(self, line: str) -> None:
        """Add to the summary, which outlasts the message window."""
        self.summary = [*(old for old in self.summary if old != line), line[:200]][-SUMMARY_LINES:]
