"""Compiles solution.py, and copies in the modules that it imports from beside the user's file."""
import ast
import importlib.util
import marshal
import os
import shutil
import sys
import traceback
from typing import List

original: str = sys.argv[1]
copied: List[str] = []


def copy_imports(tree: ast.AST) -> None:
    """A module that Python itself has is never copied: on a site, that is the one imported."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in (name.split(".")[0] for name in names):
            for entry in (name + ".py", name):
                path = os.path.join(os.path.dirname(original), entry)
                if os.path.exists(path) and not os.path.exists(entry) and not importlib.util.find_spec(name):
                    inside = [os.path.join(folder, file) for folder, _, files in os.walk(path) for file in files]
                    for file in (file for file in inside or [path] if file.endswith(".py")):
                        copy(file)


def copy(path: str) -> None:
    target = os.path.relpath(path, os.path.dirname(original))
    os.makedirs(os.path.dirname(target) or ".", exist_ok=True)
    shutil.copyfile(path, target)
    copied.append(path)
    copy_imports(parse(target, path))


def parse(file: str, shown: str) -> ast.AST:
    with open(file, "rb") as source:
        return ast.parse(source.read(), shown)


try:
    solution = parse("solution.py", original)
    copy_imports(solution)
    with open("solution.code", "wb") as code:
        marshal.dump(compile(solution, original, "exec"), code)
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)))
with open("depends.d", "w", encoding="utf-8") as rule:
    rule.writelines(path.replace(" ", "\\ ") + "\n" for path in copied)
