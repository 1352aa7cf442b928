"""Acts: the typed requests that a message is read into, and that nodes carry out.

Paused threads store them as JSON, so a field keeps its name, and a new one needs a default.
"""

from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

from shop.catalog.products import ProductSummary
from shop.checkout.address_fields import Delivery
from shop.search.criteria import Criterion
from shop.search.engine import Sort
from tools.preferences import Preference, PreferenceKind

Topic = Literal["price", "stock", "reviews", "complaints", "size", "color"]
Relation = Literal["cheaper", "pricier", "similar", "rejected", "more", "goes_with"]
Scope = Literal["refine", "widen", "answer", "fresh", "whole_shop"]
Remark = Literal[
    "greeting", "thanks", "goodbye", "help", "how_to_order", "how_to_cancel", "policy", "haggling",
    "person", "recap", "unchanged", "not_ordering", "nothing_pending", "unclear", "skipped",
    "chitchat", "off_topic", "complaint", "privacy", "choose_first",
]  # fmt: skip


class Choice(BaseModel):
    """A size, a colour or another option."""

    name: str
    values: list[str]  # wordings of one value


class Reference(BaseModel):
    """How the shopper referred to a product. With nothing set, it means "it"."""

    position: int | None = None  # from 1; -1 is the last
    product_ids: list[str] = []  # whose title was said in full
    variant_id: str | None = None
    words: list[Criterion] = []
    choices: list[Choice] = []
    # What the shopper chose when asked, by product id. A choice with no values means any.
    answers: dict[str, list[Choice]] = {}
    extreme: Sort | None = None  # "the cheaper one"
    how_many: Literal["one", "both", "them", "all"] = "one"
    # Where to look. With "named", a product that was not shown must be named beyond doubt.
    among: Literal["any", "named", "cart", "compared", "others"] = "any"
    definite: bool = True  # false for "a backpack", which may be any
    is_pronoun: bool = False  # "that one in olive" keeps to one product, and "the olive one" not

    @property
    def identifies(self) -> bool:
        """Whether it says more than "it", or "it, in red"."""
        pointed = self.position or self.product_ids or self.words or self.extreme
        return bool(pointed) or self.how_many in ("both", "all") or self.among == "others"


class BaseAct(BaseModel):
    products: list[Reference] = []

    @property
    def references(self) -> list[Reference]:
        return self.products


class Researched(BaseAct):
    """An act for which a model may call outside tools."""

    supplied: dict[str, str] = {}  # what the shopper typed in place of each source that failed


class Search(BaseAct):
    """A new search, or a change to the current one. `products` are those it is relative to."""

    act: Literal["search"] = "search"
    criteria: list[Criterion] = []
    lifted: list[Criterion] = []  # filters to remove; one with no values removes its whole facet
    unapplied: list[str] = []  # conditions that no listing speaks of, in the shopper's words
    sort: Sort | None = None
    sort_by: list[str] = []  # what "most" and "least" measure
    singles_out: bool = False  # a superlative: "that one" is then the first card
    limit: int | None = None
    relation: Relation | None = None
    scope: Scope = "refine"
    occasions: list[str] = []  # such as "gift", which no listing need mention
    said: str = ""  # the shopper's own words
    is_need: bool = False  # they tell of a problem, an activity or an occasion, and name no goods
    gives_a_reason: bool = False  # they tell of one, and then name goods
    no_questions: bool = False
    image_id: str | None = None


class Ask(BaseAct):
    act: Literal["ask"] = "ask"
    topics: list[Topic] = []
    ingredients: list[Criterion] = []  # whether it has these or, if excluded, is free of them
    asks_if_suits: bool = False  # given the shopper's allergies, diet or pregnancy
    about: list[Criterion] = []
    question: str = ""  # the shopper's words, with "it" for the product
    of_each: bool = False  # "which of these…?"
    has_consulted: bool = False  # the documents, which had no answer either


class Rate(BaseAct):
    act: Literal["rate"] = "rate"
    signal: Literal["like", "dislike"]


class Compare(BaseAct):
    act: Literal["compare"] = "compare"


class Decide(BaseAct):
    act: Literal["decide"] = "decide"
    criteria: list[Criterion] = []


class CartEdit(BaseModel):
    verb: Literal["add", "remove", "change", "double", "keep_only", "restore", "undo"]
    item: Reference = Field(default_factory=Reference)
    quantity: int | None = None
    # The number may be a size instead, which only the product can tell: "make it 8".
    may_be_size: bool = False
    replacement: Reference | None = None
    if_held: bool = False  # "forget the extras" may be about something that was never added

    @property
    def is_bare(self) -> bool:
        return not (self.item.identifies or self.item.choices or self.quantity or self.replacement)


class EditCart(BaseAct):
    """These edits all happen, or none does."""

    act: Literal["edit_cart"] = "edit_cart"
    edits: list[CartEdit]
    from_plan: bool = False  # then what cannot be had is left out, and the rest is added
    asks_first: bool = False  # the write gate wants a yes before they are made

    @property
    def references(self) -> list[Reference]:
        return [ref for edit in self.edits for ref in (edit.item, edit.replacement) if ref]


class MakePlan(Researched):
    act: Literal["make_plan"] = "make_plan"
    request: str
    search: Search  # its criteria apply to the whole plan. It runs if no plan can be made
    budget: Decimal | None = None
    goods: list[list[Criterion]] = []  # that the shopper listed, each with its kind first
    quantities: dict[str, int] = {}  # that the shopper stated, by the label of the kind
    people: int | None = None
    owned: list[Criterion] = []
    purpose: str = ""  # the request, less the words that ask for a plan and give its budget
    is_explicit: bool = True  # a "gift set" may also be one product


Move = Literal["up", "down", "before", "after", "exchange"] | int


class EditPlan(BaseAct):
    """`targets` are in the plan. `products` and `goods` are to be added to it.

    With `to_cart`, `targets` give options, and `lifted` has the kinds to leave out.
    """

    act: Literal["edit_plan"] = "edit_plan"
    verb: Literal["view", "add", "drop", "keep_only", "change", "move", "limit", "to_cart"]
    targets: list[Reference] = []
    goods: list[list[Criterion]] = []
    quantities: dict[str, int] = {}  # of `goods`, by the label of the kind
    is_further: bool = False  # those are on top of what the plan has
    quantity: int | None = None  # of `targets`
    people: int | None = None
    criteria: list[Criterion] = []
    lifted: list[Criterion] = []
    relation: Literal["cheaper", "pricier"] | None = None
    move: Move = 1
    asks_first: bool = False  # before the plan goes in the cart
    sets_budget: bool = False
    budget: Decimal | None = None


class ViewCart(BaseAct):
    act: Literal["view_cart"] = "view_cart"


class CheckOut(BaseAct):
    act: Literal["check_out"] = "check_out"


class ListOrders(BaseAct):
    act: Literal["list_orders"] = "list_orders"


class CancelOrder(BaseAct):
    """Only asks for confirmation. `products` holds at most one reference, to the order."""

    act: Literal["cancel_order"] = "cancel_order"


class Remember(BaseAct):
    """With nothing to remember or forget, it shows what is remembered."""

    act: Literal["remember"] = "remember"
    preferences: list[Preference] = []
    forget: list[PreferenceKind] = []
    forget_values: list[str] = []
    asks_first: bool = False


class Chat(BaseAct):
    act: Literal["chat"] = "chat"
    remark: Remark


class Advise(Researched):
    """A request for the experts' advice, which follows a comparison or a decision."""

    act: Literal["advise"] = "advise"
    question: str
    candidates: list[ProductSummary]
    winner_id: str
    criteria: list[Criterion]
    skills: list[str]
    needs_care: bool  # a skill warns of harm, or of things that must work together


class Consult(BaseAct):
    """A question for the shop's documents."""

    act: Literal["consult"] = "consult"
    question: str
    about: list[Criterion] = []  # what the listings of `products` may answer themselves
    is_tentative: bool = False  # the question may be about something else altogether
    chance: float | None = None  # that a tentative one is for the documents, if that is known
    otherwise: list["Act"] = []  # what to do if no passage answers
    afterwards: list["Act"] = []  # what to do after an answer
    # Set if the question states a size for the size guide. In passing, other acts make use of it.
    converts: Literal["size", "in_passing"] | None = None
    interrupted: dict[str, Any] | None = None  # the open question, which is then asked again


class Amend(BaseAct):
    """Sets the coupon or the delivery address. An empty string removes it."""

    act: Literal["amend"] = "amend"
    coupon: str | None = None
    address: str | None = None
    form: Delivery | None = None  # the address, as the fields of its form
    is_unsure: bool = False  # the shopper must check the address first
    # Asks for it. `address` fills the form if none is stored, or with `is_unsure`.
    lacks: Literal["coupon", "address"] | None = None
    was_asked: bool = False  # then a refused coupon is asked for again
    checks_out: bool = False  # afterwards


class Unsure(BaseAct):
    """The message could mean either of these, so the shopper is asked which."""

    act: Literal["unsure"] = "unsure"
    readings: list[list["Act"]]


class Verdict(BaseAct):
    """The shopper's answer to a confirmation. It is no `ReadAct`, so no reader can approve."""

    act: Literal["verdict"] = "verdict"
    on: Literal["place_order", "cancel_order"]
    subject_id: str  # of the quote or the order
    answer: Literal["approved", "declined", "passed_over"]


ReadAct = (
    Search
    | Ask
    | Rate
    | Compare
    | Decide
    | Advise
    | Consult
    | EditCart
    | MakePlan
    | EditPlan
    | ViewCart
    | Amend
    | CheckOut
    | ListOrders
    | CancelOrder
    | Remember
    | Chat
    | Unsure
)
Act = Annotated[ReadAct | Verdict, Field(discriminator="act")]
Write = EditCart | CheckOut | Remember

Consult.model_rebuild()
Unsure.model_rebuild()


def kind_of(act: Act) -> str:
    """A tentative question for the documents counts as the act that it falls back on."""
    return act.otherwise[-1].act if isinstance(act, Consult) and act.is_tentative else act.act


class Reading(BaseModel):
    """What a reader takes a message to ask for, in order."""

    acts: list[Annotated[ReadAct, Field(discriminator="act")]]
    # A write that only a model read. The shopper is asked before it is made.
    proposed: Annotated[Write, Field(discriminator="act")] | None = None
    # True for a button, a photo, a coupon, an address or a direct answer. No model is asked then.
    is_exact: bool = False

    @classmethod
    def exact(cls, *acts: Act) -> Self:
        return cls(acts=list(acts), is_exact=True)

    @property
    def writes(self) -> bool:
        """Whether it changes anything without asking first."""
        fallbacks = (a for act in self.acts if isinstance(act, Consult) for a in act.otherwise)
        return any(
            isinstance(act, Write | EditPlan) and not getattr(act, "asks_first", False)
            for act in (*self.acts, *fallbacks)
        )
