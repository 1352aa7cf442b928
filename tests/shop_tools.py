"""Every tool in the `tools` package, found by looking, so that no new one escapes the tests."""

from importlib import import_module
from pkgutil import iter_modules

from langchain_core.tools import BaseTool

import tools

TOOLS = [
    value
    for module in iter_modules(tools.__path__, "tools.")
    for value in vars(import_module(module.name)).values()
    if isinstance(value, BaseTool)
]
