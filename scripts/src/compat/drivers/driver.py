"""Calls solution(maps) from solution.py on stdin, and writes the result to OUTPUT_PATH."""
import json
import os
import runpy
import sys

maps: "list[list[int]]" = json.load(sys.stdin)
names = runpy.run_path(os.path.join(os.path.dirname(__file__), "solution.py"), run_name="solution")
if not callable(names.get("solution")):
    sys.exit("the file defines no function solution(maps)")
result = names["solution"](maps)
with open(os.environ["OUTPUT_PATH"], "w", encoding="utf-8") as answer:
    # A string keeps its quotes, so that "11" is not taken for 11.
    print(repr(result) if isinstance(result, str) else result, file=answer)
