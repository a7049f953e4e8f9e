"""Compiles the learner's file, and the driver if one is named, to bytecode beside them.

Prints, as JSON, what the judge needs to know to run it.
"""

from __future__ import annotations

import ast
import importlib.util
import json
import marshal
import sys
import warnings

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
BYTECODE_HEADER = importlib.util.MAGIC_NUMBER + bytes(12)


def parse(path: str) -> ast.Module:
    with open(path, encoding="utf-8") as source:
        return ast.parse(source.read(), path)


def save(tree: ast.Module, path: str) -> None:
    code = compile(tree, path, "exec", dont_inherit=True)
    with open(path + "c", "wb") as out:
        out.write(BYTECODE_HEADER + marshal.dumps(code))


def names(node: ast.AST, context: type) -> set[str]:
    found = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return {name.id for name in found if isinstance(name.ctx, context)}


def drop_own_calls(tree: ast.Module) -> None:
    """Drops the learner's own trials, which could crash or leave something in a global."""
    tainted = {"solution", "Solution", "input"}
    kept = []
    for statement in tree.body:
        stored = names(statement, ast.Store)
        loaded = names(statement, ast.Load)
        if isinstance(statement, ast.FunctionDef):
            loaded -= stored | {part.arg for part in ast.walk(statement) if isinstance(part, ast.arg)}
        is_trial = bool(loaded & tainted)
        if is_trial and isinstance(statement, ast.FunctionDef):
            tainted.add(statement.name)
        if not is_trial or isinstance(statement, DEFINITIONS) or stored & {"solution", "input"}:
            kept.append(statement)
        else:
            tainted |= stored
    tree.body = kept


def has_solution(tree: ast.Module) -> bool:
    functions = (node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return "solution" in functions or "solution" in names(tree, ast.Store)


def needs_site(tree: ast.Module) -> bool:
    """Whether the file imports a package that only `site` would put on the path."""
    modules = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module:
            modules.add(node.module)
    packages = {module.split(".")[0] for module in modules} - set(sys.modules)
    return not all(map(importlib.util.find_spec, packages))


def supply_exit(tree: ast.Module) -> None:
    """Defines `exit` and `quit`, which Python lacks when it starts without `site`."""
    if names(tree, ast.Load) & {"exit", "quit"}:
        futures = [getattr(statement, "module", "") == "__future__" for statement in tree.body]
        place = max((index + 1 for index, future in enumerate(futures) if future), default=0)
        tree.body[place:place] = ast.parse("from sys import exit, exit as quit").body


def describe(error: Exception) -> str:
    import traceback

    return "".join(traceback.format_exception_only(type(error), error))


def main() -> None:
    warnings.simplefilter("ignore")
    learner, *drivers = sys.argv[1:]
    tree = ast.parse("")
    complaint = None
    try:
        tree = parse(learner)
        if drivers:
            drop_own_calls(tree)
        supply_exit(tree)
        save(tree, learner)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        complaint = describe(error)
    for driver in drivers:
        save(parse(driver), driver)
    report = {
        "executable": sys.executable,
        "is_pypy": sys.implementation.name == "pypy",
        "error": complaint,
        "needs_site": needs_site(tree),
        "has_solution": has_solution(tree),
    }
    print(json.dumps(report))


main()
