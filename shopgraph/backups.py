"""`shopgraph backup` and `shopgraph restore`."""

from pathlib import Path
from typing import Annotated

import typer


def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The zip file to write.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite the file.")] = False,
) -> None:
    """Write the database and the home to one file. The shop may be running."""
    from shop.infra.backups.backup import back_up
    from shop.infra.settings import load_settings

    back_up(load_settings(), file, replace=replace)
    print(f"Wrote {file} ({file.stat().st_size / 1e6:,.1f} MB). It holds keys: keep it private.")


def restore(
    file: Annotated[Path, typer.Argument(help="Made by `shopgraph backup`.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a shop.")] = False,
) -> None:
    """Restore a backup into the embedded database, or the one in DATABASE_URL."""
    from shop.infra.backups.restore import restore
    from shop.infra.settings import load_settings

    manifest = restore(load_settings(), file, replace=replace)
    print(f"Restored the shop as it was at {manifest.created_at:%Y-%m-%d %H:%M} UTC.")
