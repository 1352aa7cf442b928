"""What the figures were measured on. Only Linux tells all of it."""

import os
import platform
import re
from pathlib import Path

from shop.infra.database.pool import Database


async def describe(database: Database) -> str:
    processor = _stated_in("/proc/cpuinfo", "model name") or platform.machine()
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    [postgres] = await database.rows("SHOW server_version")
    return (
        f"{os.cpu_count()} cores of {processor}, {gigabytes:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}, PostgreSQL {postgres['server_version']}"
    )


def peak_megabytes(pid: int) -> int | None:
    """The most that the process has had resident, in millions of bytes."""
    peak = _stated_in(f"/proc/{pid}/status", "VmHWM")
    return round(int(peak.split()[0]) * 1024 / 1e6) if peak else None


def _stated_in(file: str, name: str) -> str | None:
    text = Path(file).read_text() if Path(file).exists() else ""
    found = re.search(rf"^{name}\s*:\s*(.+)", text, re.MULTILINE)
    return found[1] if found else None
