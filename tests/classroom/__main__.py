"""Try arcadelib in the set-ups that a classroom may have, and for as long as a class lasts.

With no names, it runs the smoke tests. Their environments are built once and then cached.
"""

import argparse
import sys
import tempfile
import traceback
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.classroom.checks import CHECKS, SMOKE_TESTS, Bench


def passes(check):
    print(f"== {check.__name__}", flush=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        try:
            check(Bench(Path(folder), playwright))
        except Exception:
            for log in Path(folder).glob("*.log"):
                print(log.read_text(encoding="utf-8"), file=sys.stderr)
            traceback.print_exc()
            return False
    return True


parser = argparse.ArgumentParser(prog="python -m tests.classroom", description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(CHECKS))
arguments = parser.parse_args()
if unknown := [name for name in arguments.names if name not in CHECKS]:
    parser.error(f"There is no check called {unknown[0]}. Choose from {', '.join(CHECKS)}.")
checks = [CHECKS[name] for name in arguments.names] or SMOKE_TESTS
failed = [check.__name__ for check in checks if not passes(check)]
print(f"{len(checks) - len(failed)} of {len(checks)} passed")
sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
