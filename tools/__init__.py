"""LangChain tools over the shop. None of them places an order: only an approved quote does."""
