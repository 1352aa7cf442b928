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
    data = pdf(printed("Welcome."), b"", printed("You may return items within 30 days."), b"")
    document = (await upload(http, "C:\\terms.pdf", data)).json()
    assert (document["name"], document["pages_without_text"]) == ("terms.pdf", [2, 4])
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
    assert "I don't have the shop's policy on returns" in reply(await collect(client.say(question)))


async def test_two_files_of_one_name_are_two_documents_each_with_its_versions(http):
    def manual(goods, weeks):
        return f"# {goods} manual\n\n## Care\n\nClean it every {weeks} weeks."

    added = [
        (await upload(http, "manual.md", manual(goods, weeks))).json()
        for weeks in (2, 3)
        for goods in ("Kettle", "Tent")
    ]
    assert [document["version"] for document in added] == [1, 1, 2, 2]
    assert (await http.get(DOCUMENTS, headers=ADMIN)).json()["items"] == added[2:]


@pytest.mark.parametrize(("choice", "documents"), [("replaces", 1), ("keep_both", 2)])
async def test_a_revision_under_a_new_name_waits_for_a_choice(http, client, choice, documents):
    first, revised = (await upload(http, "returns.md", RETURNS)).json(), RETURNS.replace("14", "60")
    held = await upload(http, "new-terms.md", revised)
    assert (held.status_code, held.json()["code"]) == (409, "document_similar")
    assert [other["document_id"] for other in held.json()["similar"]] == [first["document_id"]]
    assert (await http.get(DOCUMENTS, headers=ADMIN)).json()["items"] == [first]
    value = first["document_id"] if choice == "replaces" else "true"
    await upload(http, "new-terms.md", revised, **{choice: value})
    assert len((await http.get(DOCUMENTS, headers=ADMIN)).json()["items"]) == documents
    said = reply(await collect(client.say("What is the return period?")))
    assert ("60 days" in said, "14 days" in said) == (True, False)


async def test_a_file_past_the_limit_is_refused_unread(http):
    assert (await upload(http, "big.txt", bytes(23_000_000))).status_code == 413
