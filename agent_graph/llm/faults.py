"""Why a model call failed. A provider's error message may contain the key, so it is not kept."""

from typing import Literal

Cause = Literal[
    "timeout",
    "unreachable",
    "rate_limited",
    "server_error",
    "unauthorized",
    "not_found",
    "bad_request",
    "cut_off",
    "no_tool_call",
    "malformed",
    "unfounded",
    "over_limit",
]

REMEDIES: dict[Cause, str] = {
    "timeout": "It did not answer in time. Raise the profile's timeout, or turn thinking off.",
    "unreachable": "No connection could be made. Check the base URL, and that the server runs.",
    "rate_limited": "It answered 429. Check the account's credit and rate limits.",
    "server_error": "It answered with a server error. Check the provider's status or log.",
    "unauthorized": "It refused the key. Check OPENAI_API_KEY, or the profile's key_variable.",
    "not_found": "It answered 404. Check the model's name, and the base URL, which may need /v1.",
    "bad_request": "It refused the request. Check the model's name, method and extra_body.",
    "cut_off": "Its reply was cut off. Allow more tokens in extra_body, or turn thinking off.",
    "no_tool_call": "It made no tool call. Set the profile's method to json_schema or json_mode.",
    "malformed": "Its reply was not the JSON asked for. Try another method, or a larger model.",
    "unfounded": "Its reply was not borne out by the message. Try a larger model.",
    "over_limit": "The budget is spent. Raise SHOPGRAPH_MONTHLY_BUDGET or SHOPGRAPH_DAILY_CALLS.",
}
_BY_STATUS: dict[int, Cause] = {
    401: "unauthorized",
    402: "rate_limited",
    403: "unauthorized",
    404: "not_found",
    429: "rate_limited",
}


class ModelError(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(REMEDIES[cause])
        self.cause = cause

    @property
    def is_transient(self) -> bool:
        return self.cause in ("unreachable", "rate_limited", "server_error")

    @property
    def is_outage(self) -> bool:
        """False for faults that one shopper's message can cause: they must not open the breaker."""
        return self.is_transient or self.cause in ("timeout", "unauthorized", "not_found")


def cause_of_status(status: int) -> Cause:
    return _BY_STATUS.get(status, "server_error" if status >= 500 else "bad_request")
