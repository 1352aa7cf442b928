"""Describes the machine that the benchmark runs on. Some of this is known only on Linux."""

import os
import platform
import re
from pathlib import Path

from shop.infra.database.pool import Database


async def describe(database: Database) -> str:
    processor = _read_proc_field("/proc/cpuinfo", "model name") or platform.machine()
    gigabytes = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    [postgres] = await database.rows("SHOW server_version")
    return (
        f"{os.cpu_count()} cores of {processor}, {gigabytes:.0f} GB, {platform.system()}, "
        f"Python {platform.python_version()}, PostgreSQL {postgres['server_version']}"
    )


def peak_megabytes(pid: int) -> int | None:
    """The process's peak resident memory. Returns None where there is no /proc."""
    peak = _read_proc_field(f"/proc/{pid}/status", "VmHWM")
    return round(int(peak.split()[0]) * 1024 / 1e6) if peak else None


def _read_proc_field(file: str, name: str) -> str | None:
    text = Path(file).read_text() if Path(file).exists() else ""
    found = re.search(rf"^{name}\s*:\s*(.+)", text, re.MULTILINE)
    return found[1] if found else None
