"""`shopgraph eval documents`: asks through the chat API, so that routing counts too."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import httpx
from pydantic import Field

from shop.documents.library import DEMO_DOCUMENTS
from shop.importing.demo import DEMO_FILES
from shop.infra.settings import load_settings
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import (
    fetch_encoders,
    in_process,
    new_database,
    scratch_server,
    stock,
)
from shopgraph.evaluation.scripts import Strict, Words, read_yaml

PASS_MARK = 0.9


class Question(Strict):
    ask: str
    cites: Words  # the first citation must contain one of these. "nothing" expects no citation
    after: Words = Field([])  # what the shopper says first

    @property
    def is_answerable(self) -> bool:
        return self.cites != ["nothing"]

    def is_answered_by(self, quote: str) -> bool:
        return self.is_answerable and any(_normalise(w) in _normalise(quote) for w in self.cites)


class Questions(Strict):
    documents: list[Path] = Field([])  # relative to the file. Default: the demo shop's
    questions: list[Question]


class Answer(NamedTuple):
    question: Question
    quotes: list[str]
    verified: int
    reply: str

    @property
    def is_right(self) -> bool:
        if not (self.question.is_answerable and self.quotes):
            return not (self.question.is_answerable or self.quotes)
        return self.question.is_answered_by(self.quotes[0])


def _normalise(text: str) -> str:
    return "".join(text.casefold().split())


async def ask(http: httpx.AsyncClient, question: Question) -> Answer:
    client = await ShopClient.guest(http)
    for message in (*question.after, question.ask):
        events = [event async for event in client.say(message)]
    citations = [event["citation"] for event in events if event["event"] == "citation"]
    checks = [await client.call("POST", "/api/citations/verify", c) for c in citations]
    reply = "".join(event.get("delta") or event.get("question", "") for event in events)
    return Answer(question, [c["quote"] for c in citations], sum(c["valid"] for c in checks), reply)


async def report_on(files: Sequence[Path], *, verbose: bool) -> bool:
    """Print a report, and return whether every file reaches the pass mark."""
    sets = [read_yaml(file, Questions, "bad_questions") for file in files]
    settings, passes = load_settings(), []
    await fetch_encoders(settings, (q.ask for questions in sets for q in questions.questions))
    async with scratch_server(settings) as server:
        for file, questions in zip(files, sets, strict=True):
            shop = await new_database(server, settings)
            await stock(shop, DEMO_FILES)
            documents = [file.parent / path for path in questions.documents]
            async with in_process(shop) as (http, service):
                for document in documents or DEMO_DOCUMENTS:
                    data = document.read_bytes()
                    await service.shop.documents.add(str(document), data, keep_both=True)
                answers = [await ask(http, question) for question in questions.questions]
            passes.append(_report(file, answers, verbose))
    return all(passes)


def _report(file: Path, answers: Sequence[Answer], verbose: bool) -> bool:
    print(file.name)
    passes = True
    for label, is_answerable in (("answerable: right passage", True), ("others: none", False)):
        if marks := [a.is_right for a in answers if a.question.is_answerable == is_answerable]:
            share = sum(marks) / len(marks)
            print(f"  {label} cited for {sum(marks)} of {len(marks)} ({share:.0%})")
            passes &= share >= PASS_MARK
    verified, cited = sum(a.verified for a in answers), sum(len(a.quotes) for a in answers)
    print(f"  {verified} of {cited} citations verify")
    for answer in answers if verbose else []:
        if not answer.is_right:
            print(f"  ✗ {answer.question.ask}\n      {' '.join(answer.reply.split())[:160]}")
    return passes and verified == cited
