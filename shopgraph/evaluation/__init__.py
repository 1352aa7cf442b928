"""Quality and speed reports, made in a scratch database."""
