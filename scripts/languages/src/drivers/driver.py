"""Calls the solution's function on stdin, and writes the result to OUTPUT_PATH."""
import json
import marshal
import os
import sys


def plain(value: object) -> object:
    """What JSON has no form for: numpy's values, or else a text that equals no answer."""
    return value.tolist() if hasattr(value, "tolist") else {"not JSON": repr(value)}


def call() -> None:
    arguments = [json.loads(line) for line in sys.stdin.buffer]
    module = sys.modules["solution"] = type(sys)("solution")
    with open(os.path.join(os.path.dirname(__file__), "solution.code"), "rb") as code:
        exec(marshal.loads(code.read()), vars(module))
    function = vars(module).get("FUNCTION")
    if not callable(function):
        sys.exit("the file defines no function FUNCTION at its top level")
    text = json.dumps(function(*arguments), default=plain, ensure_ascii=False)
    with open(os.environ["OUTPUT_PATH"], "wb") as answer:
        answer.write(text.encode() + b"\n")


try:
    call()
except Exception as error:
    import traceback

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    sys.exit(1)
