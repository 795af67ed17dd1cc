"""Runs programs one after another in one Python, each as if it had a process of its own."""

import atexit
import builtins
import contextlib
import functools
import json
import os
import re
import shutil
import sys
import traceback
import warnings
from types import CodeType, ModuleType
from typing import NoReturn

USUAL_RECURSION = 1000
# Ten calls for each gear of the longest train. A million would take seconds to fail.
DEEPEST_RECURSION = 10_000
# With more, whether memory or time runs out first depends on the computer.
MOST_FRAMES_IN_MEMORY = 2_000_000
QUOTED_CALLS = 40
# The events of what a browser cannot do, or does otherwise.
FOREIGN = re.compile(r"(socket|subprocess|ctypes|_thread)\.|os\.(system|fork|exec|kill|remove|rename|chdir)")
set_recursion_limit = sys.setrecursionlimit
fuel = wanted_depth = 0
reached = bytearray(256)
reply: dict[str, object] = {}


class Ended(BaseException):
    """Not an `Exception`, so that the learner's `except` is less likely to swallow it."""


def burn(block: int) -> None:
    global fuel
    reached[block] = 49
    fuel -= 1
    if fuel < 0:
        raise Ended


def exit_at_once(_: int) -> NoReturn:
    if not os.environ.get("COGWHEEL_RECORD"):
        reply["lacks"] = "os._exit"
    raise Ended


def watch(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open":
        if arguments[1] in ("w", "a", "x") and str(arguments[0]).startswith(("/tmp", "/home", "/lib", "..")):
            reply["lacks"] = f"open({arguments[0]!r})"
    elif event != "builtins.input" and FOREIGN.match(event):
        reply["lacks"] = "threading" if event.startswith("_thread") else event


def refusal(text: str, name: str) -> str:
    try:
        compile(text, name, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    return ""


@functools.lru_cache(maxsize=16)
def compiled(script: str) -> CodeType:
    with open(script, encoding="utf-8") as file:
        return compile(file.read(), script, "exec")


def limit_recursion(depth: int) -> None:
    global wanted_depth
    wanted_depth = depth
    # `run` takes one level.
    set_recursion_limit(1 + min(depth, DEEPEST_RECURSION))


def note_error(error: BaseException, is_quiet: bool) -> None:
    if isinstance(error, SystemExit) and isinstance(error.code or 0, int):
        reply["code"] = int(error.code or 0) % 256
    elif not isinstance(error, Ended):
        reply["code"] = 1
    if isinstance(error, ModuleNotFoundError) and str(error.name).partition(".")[0] in sys.stdlib_module_names:
        reply["lacks"] = error.name
    elif isinstance(error, OverflowError) and "fit" in str(error):
        reply["lacks"] = str(error)
    elif isinstance(error, RecursionError) and wanted_depth > DEEPEST_RECURSION:
        reply["end"] = "stack"
        if wanted_depth > MOST_FRAMES_IN_MEMORY:
            reply["undefined"] = f"sys.setrecursionlimit({wanted_depth})"
    calls = [error.__traceback__]
    while calls[-1]:
        calls.append(calls[-1].tb_next)
    if reply["code"] and not is_quiet and not isinstance(error, SystemExit):
        lines = traceback.format_exception(type(error), error, calls[max(1, len(calls) - QUOTED_CALLS)])
        with contextlib.suppress(OSError):
            os.write(2, "".join(lines).encode(errors="replace"))
    # Freed as one chain, the frames would overflow the browser's stack.
    for call in filter(None, reversed(calls)):
        call.tb_next = None
    while calls:
        calls.pop()


def run(script: str, settings: str, given_fuel: int) -> str:
    """Returns a part of the reply, as JSON. Only a harness gives fuel."""
    global fuel, reply
    fuel, reached[:], reply = given_fuel, b"0" * len(reached), {"code": 0}
    if settings != os.environ.get("COGWHEEL_RECORD", ""):
        os.environ["COGWHEEL_RECORD"] = settings
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=script, cogwheel__burn=burn)
    streams = [open(number, mode, 8192, "utf-8", closefd=False) for number, mode in enumerate("rww")]  # noqa: SIM115
    vars(sys).update(zip(["stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__"], streams * 2))
    limit_recursion(USUAL_RECURSION)
    try:
        exec(compiled(script), vars(main))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        sys.settrace(None)
        set_recursion_limit(USUAL_RECURSION)
        note_error(error, is_quiet=given_fuel > 0)
    sys.settrace(None)
    atexit._run_exitfuncs()
    for stream in [sys.stdout, *streams]:
        with contextlib.suppress(Exception):
            stream.close()
    vars(main).clear()
    for names, before in UNTOUCHED:
        names.update(before)
        for name in list(names)[len(before) :]:
            del names[name]
    if given_fuel:
        reply["status"] = ("E" if fuel < 0 else "C" if reply["code"] else "F") + reached.decode()
    return json.dumps(reply)


def clear() -> None:
    shutil.rmtree("/run", ignore_errors=True)
    os.makedirs("/run", exist_ok=True)


def forget() -> None:
    shutil.rmtree("/build")
    os.mkdir("/build")


warnings.simplefilter("ignore")
os._exit = exit_at_once  # type: ignore[assignment]
sys.setrecursionlimit = limit_recursion
sys.maxsize = 2**63 - 1
sys.addaudithook(watch)
UNTOUCHED = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
