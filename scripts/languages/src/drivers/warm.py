"""A warm server: runs the script named by its argument once for each case, each time in a fork.

Each line on stdin asks for a run on the file JUDGE_INPUT, and holds the script's arguments. The
reply is the case's output, a line break, its exit status and memory, and JUDGE_MARKER.
"""
import ast
import atexit
import gc
import os
import sys

STDIN, STDOUT = 0, 1
MAX_REQUEST_BYTES = 4096
# macOS counts a process's peak memory in bytes, and Linux in kilobytes.
MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024

script: str = sys.argv[1]
folder: str = os.path.dirname(script)


def parse(path: str) -> ast.Module:
    with open(path, "rb") as source:
        return ast.parse(source.read(), path)


def imported_names(node: ast.AST) -> "list[str]":
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module:
        return [node.module]
    return []


def import_ahead(tree: ast.Module) -> None:
    """Loads the modules that every run would load. The user's own are left for each run to load."""
    for node in tree.body:
        for name in imported_names(node):
            path = os.path.join(folder, name.split(".")[0])
            is_users_own = os.path.exists(path) or os.path.exists(path + ".py")
            if not is_users_own:
                __import__(name)


def run(arguments: "list[str]") -> int:
    """Does in the fork what Python does for a script, from its start to its exit."""
    os.dup2(os.open(input_file, os.O_RDONLY), STDIN)
    sys.argv = [script] + arguments
    main = type(sys)("__main__")
    sys.modules["__main__"] = main
    main.__file__ = script
    main.__builtins__ = __builtins__
    try:
        exec(code, vars(main))
    except SystemExit as ending:
        if ending.code not in (None, 0):
            return 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    # Files that were left open are flushed as they are freed.
    vars(main).clear()
    gc.collect()
    for stream in (sys.stdout, sys.__stdout__):
        if not stream.closed:
            stream.flush()
    return 0


code = compile(parse(script), script, "exec")
import_ahead(parse(script))
import_ahead(parse(os.path.join(folder, "solution.py")))
input_file: str = os.environ["JUDGE_INPUT"]
marker: str = os.environ["JUDGE_MARKER"]
# A fork replaces the main module. This reference keeps the server's own from being freed then.
server = sys.modules["__main__"]
# A fork's garbage collector then skips the server's objects, so their pages need not be copied.
if hasattr(gc, "freeze"):
    gc.freeze()

while True:
    request = os.read(STDIN, MAX_REQUEST_BYTES)
    if not request:
        break
    child = os.fork()
    if child == 0:
        status = 1
        try:
            status = run(request.decode().split())
        finally:
            os._exit(status)
    _, status, usage = os.wait4(child, 0)
    memory = usage.ru_maxrss * MEMORY_UNIT
    os.write(STDOUT, f"\n{status} {memory}{marker}".encode())
