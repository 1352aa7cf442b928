"""What every part of the shop stands on: the database, settings, errors, money, jobs and logs."""
