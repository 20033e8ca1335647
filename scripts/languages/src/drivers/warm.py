"""A warm server: runs the script named by its argument once a case, each time in a fork."""
import ast
import atexit
import gc
import os
import sys

script: str = sys.argv[1]
folder: str = os.path.dirname(script)


def parse(path: str) -> ast.Module:
    with open(path, "rb") as source:
        return ast.parse(source.read(), path)


def import_ahead(tree: ast.Module) -> None:
    """Loads what a fresh run would load in any case, but for the user's own modules."""
    for node in tree.body:
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for name in [node.module] if isinstance(node, ast.ImportFrom) and node.module else names:
            own = os.path.join(folder, name.split(".")[0])
            if not os.path.exists(own) and not os.path.exists(own + ".py"):
                __import__(name)


def run(arguments: "list[str]") -> int:
    """Does in the fork what Python does for a script, from its start to its exit."""
    os.dup2(os.open(input_file, os.O_RDONLY), 0)
    sys.argv = [script] + arguments
    main = sys.modules["__main__"] = type(sys)("__main__")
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
input_file, marker = os.environ["JUDGE_INPUT"], os.environ["JUDGE_MARKER"]
server = sys.modules["__main__"]
if hasattr(gc, "freeze"):
    gc.freeze()
while True:
    request = os.read(0, 4096)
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
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    os.write(1, f"\n{status} {memory}{marker}".encode())
