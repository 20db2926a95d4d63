"""Runs the program in the file prunery-variant, and counts its steps: rounds of loops, and calls.

The file prunery-trace gets the steps left and a depth of 0. For the original it also gets each line
on which a statement ran, with its count.
"""

import _ast  # The module ast takes longer to load than most programs take to run.
import atexit
import builtins
import itertools
import os
import sys

IS_ORIGINAL = os.environ["PRUNERY_VARIANT"] == "0"
TRACE = os.path.abspath("prunery-trace")
steps = itertools.repeat(None, int(os.environ["PRUNERY_STEPS"]))
hits: "dict[int, int]" = {}


def report() -> None:
    numbers = [steps.__length_hint__(), 0, *itertools.chain(*hits.items())]
    os.write(os.open(TRACE, os.O_WRONLY | os.O_CREAT), " ".join(map(str, numbers)).encode())


def stop() -> None:
    report()
    os._exit(1)


def hit(line: int) -> None:
    hits[line] = hits.get(line, 0) + 1


def call(name: str, line: int, *numbers: int) -> _ast.Expr:
    place = {"lineno": line, "col_offset": 0}
    arguments = [_ast.Constant(number, **place) for number in numbers]
    function = _ast.Name(name, _ast.Load(), **place)
    return _ast.Expr(_ast.Call(function, arguments, [], **place), **place)


def add_counters(node: _ast.AST, counted: "set[int]") -> None:
    for part in getattr(node, "handlers", []) + getattr(node, "cases", []):
        add_counters(part, counted)
    for field in ("body", "orelse", "finalbody"):
        block = []
        if field == "body" and isinstance(node, (_ast.For, _ast.While, _ast.FunctionDef)):
            block.append(call("_prunery_step", node.lineno))
        for statement in getattr(node, field, []):
            is_future = getattr(statement, "module", "") == "__future__"
            if is_future:
                block = [each for each in block if isinstance(each, _ast.ImportFrom)]
            elif IS_ORIGINAL and statement.lineno not in counted:
                counted.add(statement.lineno)
                block.append(call("_prunery_hit", statement.lineno, statement.lineno))
            add_counters(statement, counted)
            block.append(statement)
        if block:
            setattr(node, field, block)


def main() -> None:
    with open("prunery-variant", encoding="utf-8") as file:
        tree = compile(file.read(), "variant", "exec", _ast.PyCF_ONLY_AST)
    add_counters(tree, set())
    step = itertools.chain(steps, iter(stop, 0)).__next__
    vars(builtins).update(_prunery_step=step, _prunery_hit=hit)
    atexit.register(report)
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)  # For this file's own frames.
    exec(compile(tree, "variant", "exec"), {"__name__": "__main__", "__file__": __file__})


main()
