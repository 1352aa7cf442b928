"""Infrastructure for the whole shop: the database, settings, errors, money, jobs and logs."""
