"""The reader that needs no API key: a classifier gives the intent, and slots give the details."""
