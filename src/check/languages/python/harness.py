"""Runs versions of a Python program in one process; see `batching.rs` for the protocol."""

from __future__ import annotations

import builtins
import functools
import gc
import io
import os
import signal
import sys
import threading
from types import CodeType

INPUT_FILE = "cogwheel-input.txt"
BLOCKS = 256
USUAL_RECURSION = sys.getrecursionlimit()
DEEPEST_RECURSION = 3000
SECONDS_FOR_A_FUEL = 2e-5
set_recursion_limit = sys.setrecursionlimit
fuel = 0
is_stuck = False
reached = bytearray(BLOCKS)


class OutOfFuel(BaseException):
    """Not an `Exception`, so that the learner's `except` is less likely to swallow it."""


class Output(io.BytesIO):
    def close(self) -> None:
        """What was printed must outlive the learner's own `close`."""


def burn(block: int) -> None:
    global fuel
    reached[block] = 49
    fuel -= 1
    if fuel < 0:
        raise OutOfFuel


def run_out(*_: object) -> None:
    global is_stuck
    is_stuck = True
    raise OutOfFuel


def allow(seconds: float) -> None:
    """A list that doubles at each step takes long on little fuel, and mostly in the kernel."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, run_out)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def feed() -> None:
    """Puts the input on the real descriptor, for programs that call `open(0)`."""
    descriptor = os.open(INPUT_FILE, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115


@functools.lru_cache(maxsize=16)
def compiled(script: str) -> CodeType:
    with open(script, "rb") as file:
        return compile(file.read(), "version", "exec")


def run(script: str) -> bool:
    variables = {"__name__": "__main__", "__file__": script, "cogwheel__burn": burn}
    crashes: list[object] = []
    threading.excepthook = crashes.append
    set_recursion_limit(USUAL_RECURSION)
    try:
        code = compiled(script)
        allow(fuel * SECONDS_FOR_A_FUEL)
        exec(code, variables)  # noqa: S102
    except SystemExit as stop:
        return not stop.code
    except BaseException:  # noqa: BLE001
        return False
    finally:
        allow(0)
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        sys.settrace(None)
        threading.settrace(None)
        # The files that it left open must close now, and not during the next job.
        variables.clear()
        if os.environ["COGWHEEL_RECORD"]:
            gc.collect()
        sys.stdin, sys.stdout = sys.__stdin__, sys.__stdout__
    return not crashes


def main() -> None:
    global fuel, is_stuck
    jobs, report = os.fdopen(os.dup(0), "rb"), sys.stdout.buffer
    sys.setrecursionlimit = lambda depth: set_recursion_limit(min(depth, DEEPEST_RECURSION))
    shared = [vars(module) for module in (sys, builtins)]
    untouched = [dict(names) for names in shared]
    gc.freeze()
    for request in jobs:
        version, given, os.environ["COGWHEEL_RECORD"], folder = request.decode().rstrip("\n").split("\t")
        fuel, is_stuck = int(given), False
        reached[:] = b"0" * BLOCKS
        feed()
        output = Output()
        sys.stdout = io.TextIOWrapper(output, write_through=True)
        has_finished = run(os.path.join(folder, f"v{version}.py"))
        for names, before in zip(shared, untouched):
            names.update(before)
            for name in names.keys() - before.keys():
                del names[name]
        status = b"S" if is_stuck else b"E" if fuel < 0 else b"F" if has_finished else b"C"
        report.write(b"%b\n\x1ecogwheel %b%b\n" % (output.getvalue(), status, bytes(reached)))
        report.flush()


main()
