import hashlib

import pytest
from pydantic import SecretStr

from tests.documents import RETURNS, pdf, printed
from tests.support import collect, named, reply

ADMIN = {"Authorization": "Bearer open sesame"}
DOCUMENTS = "/api/admin/documents"


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"admin_key": SecretStr("open sesame")})


async def upload(http, name, data, **form):
    return await http.post(DOCUMENTS, files={"file": (name, data)}, data=form, headers=ADMIN)


async def cited(client, question):
    return [event["citation"] for event in named(await collect(client.say(question)), "citation")]


async def reasons(http, citation):
    verdict = (await http.post("/api/citations/verify", json=citation)).json()
    assert verdict["valid"] == (not verdict["reasons"])
    return " ".join(verdict["reasons"])


async def test_a_citation_verifies_and_no_tampered_one_does(http, client):
    data = pdf(printed("Welcome."), b"", printed("You may return items within 30 days."))
    document = (await upload(http, "C:\\terms.pdf", data)).json()
    assert (document["name"], document["pages_without_text"]) == ("terms.pdf", [2])
    [citation] = await cited(client, "How long do I have to return it?")
    text = (await http.get(f"/api/documents/{document['document_id']}")).json()["text"]
    assert (citation["page"], citation["quote"]) == (3, text[citation["start"] : citation["end"]])
    assert await reasons(http, citation) == ""

    forged = citation["quote"].replace("30", "90")
    for change, reason in [
        ({"document_id": "doc\x00other"}, "no such document"),
        ({"version": 2}, "no such version"),
        ({"version": 10**30}, "no such version"),
        ({"page": 1}, "on page 3"),
        ({"start": citation["start"] + 1}, "quote is not"),
        ({"start": citation["start"] - len(text)}, "offsets"),
        ({"end": citation["end"] + 1}, "offsets"),
        ({"quote": forged}, "SHA-256"),
        ({"quote": forged, "sha256": hashlib.sha256(forged.encode()).hexdigest()}, "quote is not"),
        ({"sha256": "0" * 64}, "SHA-256"),
    ]:
        assert reason in await reasons(http, citation | change), change


async def test_a_citation_outlives_a_replacement_but_not_a_deletion(http, client):
    first = (await upload(http, "returns.md", RETURNS)).json()
    id_, question = first["document_id"], "What is the return period?"
    assert (await upload(http, "returns.md", RETURNS)).json() == first
    [old] = await cited(client, question)

    refused = await upload(http, "new.doc", b"\xd0\xcf\x11\xe0", replaces=id_)
    assert (refused.status_code, refused.json()["code"]) == (422, "document_unsupported")
    second = (await upload(http, "new.md", RETURNS.replace("30", "60"), replaces=id_)).json()
    assert (await http.get(DOCUMENTS, headers=ADMIN)).json() == {"items": [second]}
    [new] = await cited(client, question)
    assert (new["version"], "60 days" in new["quote"]) == (2, True)
    assert await reasons(http, old) == await reasons(http, new) == ""

    assert (await http.delete(f"{DOCUMENTS}/{id_}", headers=ADMIN)).status_code == 204
    assert "deleted" in await reasons(http, old)
    assert (await http.get(f"/api/documents/{id_}")).json()["code"] == "document_deleted"
    assert (await upload(http, "new.md", RETURNS, replaces=id_)).status_code == 404
    assert "I don't know" in reply(await collect(client.say(question)))


async def test_a_file_past_the_limit_is_refused_unread(http):
    assert (await upload(http, "big.txt", bytes(23_000_000))).status_code == 413
