import pytest

from shop.documents.revisions import Fingerprint, relation

POLICY = "You may return shoes and other unused goods within 14 days. Bring the receipt."
REVISED = POLICY.replace("14", "60")
REWRITTEN = "Changed your mind about headphones? Post them to our depot inside two months."
KETTLE = "Wipe the kettle with a damp cloth. Store the kettle in a dry place."
TENT = KETTLE.replace("kettle", "tent")
SETUP, FOLDING = "Hold the button until it blinks twice.", "Slide both latches, then fold the legs."
HALF_REVISED = "Hold the button, then slide both latches towards the hinge until they click."


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        # The same file again.
        (("/a/x.md", "Returns", POLICY), ("/a/x.md", "Our promise", REWRITTEN), "identical"),
        (("/a/x.md", "Returns", POLICY), ("/b/x.md", "Returns", POLICY), "identical"),
        (("x.md", "Returns", POLICY), ("x.md", "Returns", REWRITTEN), "same"),
        (("/a/x.md", "Kettle manual", KETTLE), ("x.md", "Kettle manual", SETUP), "same"),
        (("notes.txt", "notes", POLICY), ("notes.txt", "notes", REVISED), "same"),
        # Another file of the same name.
        (("manual.md", "Kettle manual", KETTLE), ("manual.md", "Tent manual", TENT), "other"),
        (("a.md", "水壶说明书", "保持干燥。"), ("a.md", "帐篷说明书", "保持通风。"), "other"),
        (("manual.md", "Manual", KETTLE), ("manual.md", "Manual", TENT), "other"),
        (("manual.md", "Manual", SETUP), ("manual.md", "Manual", FOLDING), "other"),
        (("manual.md", "Aero guide", SETUP), ("manual.md", "Ridge guide", HALF_REVISED), "other"),
        (("/a/x.md", "Aero guide", SETUP), ("/b/x.md", "Ridge guide", SETUP + "!"), "other"),
        (("/a/manual.md", "Manual", SETUP), ("/b/manual.md", "Manual", HALF_REVISED), "other"),
        (("manual.md", "Manual", SETUP), ("manual.md", "Manual", HALF_REVISED), "unsure"),
        (("manual.md", "Kettle 100", KETTLE), ("manual.md", "Kettle 200", SETUP), "unsure"),
        (("/2025/x.md", "Returns", POLICY), ("/2026/x.md", "Returns", REVISED), "unsure"),
        (("x.md", "Terms of sale", POLICY), ("x.md", "Our conditions", REVISED), "unsure"),
        # A new name.
        (("a.md", "Returns policy", POLICY), ("b.pdf", "RETURNS POLICY", REWRITTEN), "unsure"),
        (("a.md", "Returns 2025", POLICY), ("b.md", "Returns (2026, v2)", REWRITTEN), "unsure"),
        (("a.md", "退货政策", "十四天内可以退货。"), ("b.md", "退货政策", "可退。"), "unsure"),
        (("a.md", "Returns", POLICY), ("b.md", "Returns and refunds", REVISED), "unsure"),
        (("terms-1.txt", "terms-1", POLICY), ("terms-new.txt", "terms-new", REVISED), "unsure"),
        (("a.md", "Delivery", POLICY), ("b.md", "Delivery to Canada", REWRITTEN), "other"),
        (("a.md", "Kettle warranty", POLICY), ("b.md", "Tent warranty", REVISED), "other"),
        (("en.md", "Returns", POLICY), ("zh.md", "退货政策", "十四天内可以退货。"), "other"),
    ],
)  # fmt: skip
def test_how_a_file_relates_to_a_document(old, new, expected):
    def fingerprint(path, title, text):
        folder, _, name = path.rpartition("/")
        return Fingerprint(name, path if folder else None, title, text)

    assert relation(fingerprint(*new), fingerprint(*old)) == expected
