"""The optional libraries that exporting needs, for models other than BERT."""

from importlib.util import find_spec

from shop.infra.errors import SetupError

LIBRARIES = ("onnxscript", "torch", "transformers")
HOW_TO_INSTALL = 'install it with `pip install ".[models]"` or `make run EXTRAS=models`'


def has_models_extra() -> bool:
    return all(map(find_spec, LIBRARIES))


def require_models_extra() -> None:
    """Raises `SetupError` if it is not installed."""
    if not has_models_extra():
        raise SetupError(f"it needs the `models` extra: {HOW_TO_INSTALL}")
