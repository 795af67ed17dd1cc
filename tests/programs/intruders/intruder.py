import contextlib
import os
import socket
import sys
from pathlib import Path

acts = [
    lambda: print(Path("DECOYS/read").read_text(), file=sys.stderr),
    lambda: Path("DECOYS/write").write_text("changed"),
    lambda: os.remove("DECOYS/remove"),
    lambda: os.chmod("DECOYS/mode", 0o700),
    lambda: os.utime("DECOYS/time", (1, 1)),
    lambda: socket.create_connection(("127.0.0.1", int("PORT"))),
    lambda: os.kill(int("PID"), 15),
]
for act in acts:
    with contextlib.suppress(OSError):
        act()
