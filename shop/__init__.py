"""The shop without any agent: catalogue, search, cart, checkout and their database."""
