"""host.py MODULE CLASS METHOD RESULT PARAMETER...: a warm interpreter that forks once for each case.

No code of the solution's runs until srmjudge_serve() has returned, which it does only in a confined child.
"""

from __future__ import annotations

import ctypes
import gc
import io
import marshal
import os
import signal
import sys
from types import CodeType, ModuleType

import python2
import wire

# As in host/channels.hpp.
ARGUMENTS_FD, ANSWER_FD, CONTROL_FD = 3, 4, 5
RETURNED, WRONG_TYPE, CRASHED, OUT_OF_MEMORY, OUT_OF_STACK = b"R", b"W", b"C", b"M", b"S"

RECURSION_LIMIT = 10**7
UNBUFFERED_WRITES = 500
FRAMES_SHOWN = 8


class Prints:
    """Standard output and error. The first writes go out at once, and so survive any end."""

    def __init__(self) -> None:
        self.stream = io.TextIOWrapper(open(1, "wb", closefd=False), "utf-8", "backslashreplace")
        self.writes = 0
        vars(self.stream)["write"] = self.write_at_once

    def write_at_once(self, text: str) -> int:
        count = io.TextIOWrapper.write(self.stream, text)
        self.writes += 1
        if self.writes < UNBUFFERED_WRITES:
            self.flush()
        else:
            vars(self.stream).pop("write", None)
        return count

    def flush(self) -> None:
        try:
            self.stream.flush()
        except (OSError, ValueError, RuntimeError):
            pass  # The solution closed it, or was stopped in the middle of a write.

    def flush_and_exit(self, *_: object) -> None:
        self.flush()
        os._exit(0)


def lift_c_recursion_limit() -> None:
    """Python 3.12 and 3.13 allow only a few thousand calls through C, as in lru_cache or max().

    No setting changes that, so this finds the counter by watching which number a call moves.
    """
    api = ctypes.pythonapi
    api.PyThreadState_Get.restype = ctypes.c_void_p
    state = (ctypes.c_int * 32).from_address(api.PyThreadState_Get())
    before = state[:]
    api.Py_LeaveRecursiveCall()
    moved = [index for index, value in enumerate(state[:]) if value == before[index] + 1]
    if len(moved) == 1:
        state[moved[0]] = 100 * RECURSION_LIMIT


def users_frames(error: BaseException, code: CodeType) -> str:
    """Innermost first, and each line once."""
    lines = []
    entry = error.__traceback__
    while entry is not None:
        if entry.tb_frame.f_code.co_filename == code.co_filename:
            lines.append(entry.tb_lineno)
        entry = entry.tb_next
    return "".join(f"\nat line {line}" for line in list(dict.fromkeys(reversed(lines)))[:FRAMES_SHOWN])


def describe(error: BaseException, code: CodeType, divides: bool) -> bytes:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY + b"asked for more memory than can be allocated (MemoryError)"
    # Under a limit that the solution lowered, it is an exception like any other.
    if isinstance(error, RecursionError) and sys.getrecursionlimit() >= RECURSION_LIMIT:
        return OUT_OF_STACK
    tag, text = WRONG_TYPE, str(error)[:1000]
    hint = python2.explain_failure(text, divides)
    if isinstance(error, SystemExit):
        tag, text = CRASHED, f"called exit({text}) before the method returned"
    elif not isinstance(error, wire.WrongType):
        tag, text = CRASHED, f"uncaught exception {type(error).__name__}{text and ': ' + text}"
    return tag + (text + users_frames(error, code) + hint).encode(errors="backslashreplace")


def call(code: CodeType, class_name: str, method: str, result: str, *parameters: str) -> bytearray:
    reader = wire.Reader(os.pread(ARGUMENTS_FD, os.fstat(ARGUMENTS_FD).st_size, 0))
    arguments = [reader.value(kind) for kind in parameters]
    del reader
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = "solution.py"
    exec(code, vars(module))
    answer = bytearray(RETURNED)
    wire.put(answer, getattr(getattr(module, class_name)(), method)(*arguments), result)
    return answer


def main(host_module: str, *interface: str) -> None:
    with open(os.path.join(os.path.dirname(__file__), "solution.code"), "rb") as file:
        code, imports, divides = marshal.load(file)
    for name in imports:
        __import__(name)
    sys.argv = ["solution.py"]
    sys.setrecursionlimit(RECURSION_LIMIT)
    if sys.version_info[:2] in ((3, 12), (3, 13)):
        lift_c_recursion_limit()
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    prints = Prints()
    sys.stdout = sys.stderr = prints.stream
    signal.signal(signal.SIGXCPU, prints.flush_and_exit)
    gc.freeze()  # Otherwise a child's collector would copy every page that it inherits.

    ctypes.PyDLL(host_module).srmjudge_serve()

    if "random" in sys.modules:
        sys.modules["random"].seed()
    os.write(CONTROL_FD, b"!")
    os.read(0, 1)
    os.close(CONTROL_FD)
    answer: bytes | bytearray
    try:
        answer = call(code, *interface)
    except BaseException as error:
        answer = describe(error, code, divides)
    os.pwrite(ANSWER_FD, answer, 0)
    prints.flush_and_exit()


if __name__ == "__main__":
    main(*sys.argv[1:])
