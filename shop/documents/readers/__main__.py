"""The process that reads one file from standard input. It prints the content or a refusal."""

import json
import logging
import os
import resource
import sys
from contextlib import suppress

from shop.documents.content import too_large
from shop.documents.readers.formats import read
from shop.infra.errors import InvalidError

NICENESS = 5  # a lower priority than the server, which answers shoppers
MEMORY_MB = 500


def _outcome(name: str) -> str:
    try:
        return read(name, sys.stdin.buffer.read()).model_dump_json()
    except InvalidError as error:
        refusal = error
    except MemoryError:
        refusal = too_large(f"what can be read in {MEMORY_MB:,} MB of memory")
    except Exception as error:  # a parser can fail in any way on a damaged file
        cause = str(error)[:200].rstrip(".") or type(error).__name__
        refusal = InvalidError("bad_document", f"It is damaged ({cause}). Save it again.")
    return json.dumps({"code": refusal.code, "detail": str(refusal)})


if __name__ == "__main__":
    name, seconds = sys.argv[1], int(sys.argv[2])
    logging.disable()
    os.nice(NICENESS)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds + 1, seconds + 1))  # ends even if orphaned
    with suppress(ValueError):  # macOS may refuse
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_MB << 20, MEMORY_MB << 20))
    sys.stdout.buffer.write(_outcome(name).encode())
