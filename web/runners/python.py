"""Runs programs one after another in one Python, each as if it had a process of its own."""

import atexit
import builtins
import contextlib
import functools
import os
import re
import shutil
import sys
import traceback
import warnings
from types import CodeType, ModuleType
from typing import NoReturn

USUAL_RECURSION = 1000
DEEPEST_UNDER_HARNESS = 3000
# The events of what a browser cannot do, or does otherwise.
FOREIGN = re.compile(r"(socket|subprocess|ctypes|_thread)\.|os\.(system|fork|exec|kill|remove|rename|chdir)")
set_recursion_limit = sys.setrecursionlimit
fuel = 0
reached = bytearray(256)
lacks: list[str] = []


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
        lacks.append("os._exit")
    raise Ended


def watch(event: str, arguments: tuple[object, ...]) -> None:
    if event == "open":
        if arguments[1] in ("w", "a", "x") and str(arguments[0]).startswith(("/tmp", "/home", "/lib", "..")):
            lacks.append(f"open({arguments[0]!r})")
    elif event != "builtins.input" and FOREIGN.match(event):
        lacks.append("threading" if event.startswith("_thread") else event)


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


def exit_code(error: BaseException, is_quiet: bool) -> int:
    if isinstance(error, SystemExit) and isinstance(error.code or 0, int):
        return int(error.code or 0) % 256
    if isinstance(error, ImportError) and str(error.name).partition(".")[0] in sys.stdlib_module_names:
        lacks.extend([str(error.name)] if isinstance(error, ModuleNotFoundError) else [])
    if isinstance(error, OverflowError) or isinstance(error, OSError) and "support" in str(error):
        lacks.append(str(error))
    if not is_quiet and not isinstance(error, Ended) and error.__traceback__:
        lines = traceback.format_exception(type(error), error, error.__traceback__.tb_next, limit=-1000)
        with contextlib.suppress(OSError):
            os.write(2, "".join(lines).encode(errors="replace"))
    return 0 if isinstance(error, Ended) else 1


def run(script: str, settings: str, given_fuel: int) -> str:
    """Returns JSON. Only a harness gives fuel."""
    global fuel
    fuel, reached[:], lacks[:] = given_fuel, b"0" * len(reached), []
    if settings != os.environ.get("COGWHEEL_RECORD", ""):
        os.environ["COGWHEEL_RECORD"] = settings
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=script, cogwheel__burn=burn)
    streams = [open(number, mode, 8192, "utf-8", closefd=False) for number, mode in enumerate("rww")]  # noqa: SIM115
    vars(sys).update(zip(["stdin", "stdout", "stderr", "__stdin__", "__stdout__", "__stderr__"], streams * 2))
    # This function takes one level.
    sys.setrecursionlimit = lambda depth: set_recursion_limit(1 + min(depth, DEEPEST_UNDER_HARNESS if given_fuel else 2**30))
    sys.setrecursionlimit(USUAL_RECURSION)
    code = 0
    try:
        exec(compiled(script), vars(main))  # noqa: S102
    except BaseException as error:  # noqa: BLE001
        sys.settrace(None)
        set_recursion_limit(USUAL_RECURSION)
        code = exit_code(error, is_quiet=given_fuel > 0)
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
    status = f'"{"E" if fuel < 0 else "C" if code else "F"}{reached.decode()}"' if given_fuel else "null"
    return f'{{"code":{code},"status":{status},"lacks":{__import__("json").dumps(lacks[0]) if lacks else "null"}}}'


def clear() -> None:
    shutil.rmtree("/run", ignore_errors=True)
    os.makedirs("/run", exist_ok=True)


def forget() -> None:
    shutil.rmtree("/build")
    os.mkdir("/build")


warnings.simplefilter("ignore")
os._exit = exit_at_once  # type: ignore[assignment]
sys.maxsize = 2**63 - 1
sys.addaudithook(watch)
UNTOUCHED = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
