"""Runs versions of a Python program in one process; see `repair/batch.rs` for the protocol."""

from __future__ import annotations

import io
import os
import sys
from types import CodeType

INPUT_FILE = "cogwheel-input.txt"
KEPT_OUTPUT = 16384
DEEPEST_RECURSION = 3000
fuel = 0


class OutOfFuel(BaseException):
    """Not an `Exception`, so that the learner's `except` is less likely to swallow it."""


class Output(io.BytesIO):
    def close(self) -> None:
        """What was printed must outlive the learner's own `close`."""


def burn() -> bool:
    global fuel
    fuel -= 1
    if fuel < 0:
        raise OutOfFuel
    return True


def feed(text: bytes) -> None:
    """Puts the input on the real descriptor, for programs that call `open(0)`."""
    with open(INPUT_FILE, "wb") as file:
        file.write(text)
    descriptor = os.open(INPUT_FILE, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115


def run(version: int, compiled: dict[int, CodeType]) -> bool:
    variables = {"__name__": "__main__", "__file__": __file__, "cogwheel_burn": burn}
    try:
        if version not in compiled:
            with open(os.path.join(os.path.dirname(__file__), f"v{version}.py"), "rb") as file:
                compiled[version] = compile(file.read(), "version", "exec")
        exec(compiled[version], variables)  # noqa: S102
    except SystemExit as stop:
        return not stop.code
    except BaseException:  # noqa: BLE001
        return False
    finally:
        # A file that it left open on descriptor 0 must close now, and not during the next job.
        variables.clear()
        sys.stdin = sys.__stdin__
    return True


def main() -> None:
    global fuel
    jobs, report = io.BytesIO(sys.stdin.buffer.read()), sys.stdout.buffer
    compiled: dict[int, CodeType] = {}
    sys.setrecursionlimit(DEEPEST_RECURSION)
    sys.setrecursionlimit = lambda _: None
    dropped = None
    for header in jobs:
        *numbers, ending = header.split()
        version, fuel, length = map(int, numbers)
        text, output, has_finished = jobs.read(length), Output(), False
        if version != dropped:
            feed(text)
            sys.stdout = io.TextIOWrapper(output, write_through=True)
            has_finished = run(version, compiled)
        printed = output.getvalue()[-KEPT_OUTPUT:]
        if ending != b"*" and not printed.rstrip().endswith(ending):
            dropped = version
        report.write(printed + b"\x1e%d\x1e" % has_finished)
        report.flush()


main()
