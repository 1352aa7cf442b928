"""Makes, checks and runs SQL on the reporting views."""
