"""The LangGraph supervisor graph."""
