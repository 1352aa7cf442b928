"""The gateway to language models. Nothing else in Shopgraph calls one."""
