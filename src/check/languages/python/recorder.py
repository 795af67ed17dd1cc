"""Runs `program.py`, and logs its lines and variables; see `recording.rs` for the log."""

from __future__ import annotations

import os
import sys
from _collections import deque  # type: ignore[import-not-found]
from _json import encode_basestring_ascii as quoted

TYPE_CHECKING = False  # Importing `typing` would take longer than most runs.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

    Tracer = Callable[[FrameType, str, object], "Tracer | None"]

WIDTH, steps_left, bytes_left, EXITS = map(int, os.environ["COGWHEEL_RECORD"].split())
LOG = open("cogwheel-log.txt", "wb", buffering=0)  # noqa: SIM115
PROGRAM = os.path.join(os.path.dirname(__file__), "program.py")
DEEPEST = 4

frames: list[FrameType] = []
# For each frame and name: the value's `repr`, where that shows all of it, and what was logged.
logged: list[dict[str, tuple[str, str]]] = []
is_plain = True


def fields_of(value: object) -> dict[str, object]:
    """With the lists of its class, which all its objects share."""
    shared = {name: item for name, item in vars(type(value)).items() if isinstance(item, (list, deque))}
    return {**shared, **vars(value)}


def shown(value: object, depth: int) -> str:
    global is_plain
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int) and value.bit_length() < 64:
        return str(value)
    if isinstance(value, str):
        return quoted(value[:64])
    if depth < DEEPEST and isinstance(value, (list, tuple, deque, set)):
        is_plain &= len(value) <= WIDTH
        return "[" + ",".join([shown(item, depth + 1) for _, item in zip(range(WIDTH), value)]) + "]"
    is_plain = False
    is_learners = type(value).__module__ == "__main__" and hasattr(value, "__dict__")
    fields = fields_of(value) if is_learners else value
    if depth < DEEPEST and isinstance(fields, dict):
        pairs = zip(range(WIDTH), fields.items())
        return "{" + ",".join(f"{quoted(str(key))}:{shown(item, depth + 1)}" for _, (key, item) in pairs) + "}"
    return "null"


def changes() -> str:
    """A caller's variable may change through a reference, but deep recursion must stay cheap."""
    global is_plain
    text = ""
    for depth in {*range(min(len(frames), 3)), len(frames) - 1}:
        known = logged[depth]
        for name, value in list(frames[depth].f_locals.items()):
            if name.startswith("__") or callable(value) or isinstance(value, type(os)):
                continue
            fingerprint, before = known.get(name, ("", ""))
            if fingerprint and fingerprint == repr(value):
                continue
            is_plain = True
            now = shown(value, 0)
            known[name] = (repr(value) if is_plain else "", now)
            if now != before:
                text += f"={depth} {name} {now}\n"
    return text


def log(text: str) -> None:
    global steps_left, bytes_left
    steps_left, bytes_left = steps_left - 1, bytes_left - LOG.write(text.encode())
    if steps_left < 0 or bytes_left < 0:
        LOG.write(b"!\n")
        if EXITS:
            os._exit(0)
        sys.settrace(None)


def trace(frame: FrameType, event: str, argument: object) -> Tracer | None:
    if event == "call":
        # A comprehension or a lambda counts as part of its line.
        if frame.f_code.co_filename != PROGRAM or frames and frame.f_code.co_name.startswith("<"):
            return None
        if frames:
            log(changes() + ">\n")
        frames.append(frame)
        logged.append({})
    elif event == "line":
        log(f"{changes()}-{frame.f_lineno}\n")
    elif event == "exception" and isinstance(argument, tuple) and isinstance(argument[1], PermissionError):
        log("x\n")
    elif event == "return":
        # A thread may outlive the module.
        is_module = frame is frames[0]
        log(changes() + ("" if is_module else "<\n"))
        if not is_module:
            del frames[-1], logged[-1]
    return trace


def main() -> None:
    with open(PROGRAM, "rb") as file:
        code = compile(file.read(), PROGRAM, "exec")
    if "threading" in code.co_names:
        __import__("threading").settrace(trace)
    sys.settrace(trace)
    exec(code, {"__name__": "__main__", "__file__": PROGRAM})  # noqa: S102


main()
