"""Runs the learner's code inside this interpreter, on streams that are only in memory.

That is many times quicker than a process for each run, but no verdict may rest on it: the runs
share their modules, and a program that goes round `sys.stdin` and `open` gets no input.
"""

from __future__ import annotations

import builtins
import io
import json
import os
import signal
import sys
import threading
import warnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import CodeType
    from typing import Any

FILE_NAME = "learner.py"
LONGEST_OUTPUT = 1 << 18
RECURSION_LIMIT = sys.getrecursionlimit()


class OutOfTime(BaseException):
    pass


class Kept(io.BytesIO):
    """What was written can still be read after the program has closed it."""

    def close(self) -> None:
        pass


def text_stream(content: io.BytesIO) -> io.TextIOWrapper:
    return io.TextIOWrapper(content, encoding="utf-8", write_through=True)


class Rehearsal:
    def __init__(self) -> None:
        with io.FileIO(0, closefd=False) as stdin:
            self.task: dict[str, Any] = json.loads(stdin.readall())
        self.is_timed = False
        self.answers = os.dup(1)
        # Whatever goes round `sys.stdout` must not be taken for an answer.
        os.dup2(2, 1)
        signal.signal(signal.SIGPROF, self.interrupt)
        warnings.simplefilter("ignore")
        # A program that asks for a thread only wants its larger stack.
        setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
        setattr(threading.Thread, "join", lambda *_: None)  # noqa: B010

    def interrupt(self, *_: object) -> None:
        if self.is_timed:
            raise OutOfTime

    def answer(self, value: object) -> None:
        os.write(self.answers, json.dumps(value).encode() + b"\n")

    def run(
        self, parts: Iterable[CodeType], text: str, seconds: float, names: dict[str, Any]
    ) -> str | None:
        """What the code prints or returns, or `None` unless it ends as usual. `names` are its globals."""
        given, printed, written = text.encode(), Kept(), Kept()

        def open_in_memory(file: object, mode: str = "r", *_: object, **__: object) -> object:
            content: io.BytesIO = printed if file in (1, "/dev/stdout") else written
            if not set(mode) & set("wax"):
                if file not in (0, "/dev/stdin") and not self.task["reads_file"]:
                    raise FileNotFoundError(file)
                content = io.BytesIO(given)
            return content if "b" in mode else text_stream(content)

        names.update(__name__="__main__", __file__=FILE_NAME, exit=sys.exit, quit=sys.exit)
        vars(builtins)["open"] = vars(io)["open"] = open_in_memory
        sys.stdin, sys.stdout = text_stream(io.BytesIO(given)), text_stream(printed)
        sys.stderr = text_stream(Kept())
        try:
            try:
                self.is_timed = True
                # It goes on ringing, since a bare `except` would catch the first ring.
                signal.setitimer(signal.ITIMER_PROF, seconds, 0.004)
                if self.task["is_function"]:
                    return call_solution(parts, text, names)
                for code in parts:
                    exec(code, names)  # noqa: S102 - running it is the point
            finally:
                self.is_timed = False
                signal.setitimer(signal.ITIMER_PROF, 0)
                sys.setrecursionlimit(RECURSION_LIMIT)
        except SystemExit as ending:
            if ending.code:
                return None
        except BaseException:  # noqa: BLE001 - any failure only means that there is no output
            return None
        output = printed.getvalue() if printed.getvalue().strip() else written.getvalue()
        return output.decode(errors="replace") if len(output) <= LONGEST_OUTPUT else None


def call_solution(parts: Iterable[CodeType], text: str, names: dict[str, Any]) -> str:
    names["__name__"] = "learner"
    for code in parts:
        try:
            exec(code, names)  # noqa: S102 - running it is the point
        except Exception:  # noqa: BLE001, S112 - the learner's own trials are no part of the answer
            continue
    solution = names["solution"] if "solution" in names else names["Solution"]().solution
    return json.dumps(solution(json.loads(text)), default=repr, skipkeys=True)
