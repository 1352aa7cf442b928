"""The data behind the admin pages: turns, the overview, failed searches and reports."""
