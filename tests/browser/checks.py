"""What holds on every page: a quiet console, and nothing serious from axe."""

import re

from axe_playwright_python.async_playwright import Axe

ADMIN_KEY = "the-admin-key-of-the-browser-tests"


class Guard:
    """Collects uncaught exceptions and console errors, among which are breaches of the CSP."""

    def __init__(self):
        self._errors = []
        self._allowed = []

    def watch(self, context):
        context.on("weberror", lambda failure: self._errors.append(str(failure.error)))
        context.on("console", self._note)

    def allow(self, pattern):
        """For a test that causes an error on purpose. Chromium logs each failed request."""
        self._allowed.append(pattern)

    @property
    def faults(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._allowed)]

    def _note(self, message):
        if message.type == "error":
            self._errors.append(f"{message.text} ({message.location['url']})")


async def assert_accessible(page):
    # Preloading would fetch the stylesheets again, only to look for a locked orientation.
    results = await Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    serious = [
        (violation["id"], node["target"], node["failureSummary"])
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert serious == [], serious
