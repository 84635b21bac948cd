"""The judge's own reading of a function that must not call certain library functions.

Calls are watched in the student's process, where a cell can blind the watch. So the judge also
reads the source, and a function that it finds suspect is held for a person.
"""

import ast
import re
import warnings
from collections.abc import Collection, Iterator, Sequence

from mvcourse.grading.run.statements import check_call

Scope = dict[str, ast.AST | str]
_TAMPERING = re.compile(r"setprofile|_library_calls|_LIBRARIES|ask\.calling|mvcourse\.grading")
_MAGIC = re.compile(r"^([ \t]*)(?:[\w, ]+=[ \t]*)?[%!][%a-z].*", re.M)
_DEFINITION = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def _statements(cell: str) -> list[ast.stmt]:
    for source in (cell, _MAGIC.sub(r"\1pass", cell)):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(source).body
        except (SyntaxError, ValueError):
            continue
    return []


def _bindings(node: ast.AST) -> Iterator[tuple[str, ast.AST | str]]:
    """The names that this code sets, each with its code or with the dotted name that it imports."""
    if isinstance(node, _DEFINITION):
        yield node.name, node
        yield from ((f".{one.name}", one) for one in node.body if isinstance(one, _DEFINITION))
    elif isinstance(node, ast.Import | ast.ImportFrom):
        for one in node.names:
            whole = f"{getattr(node, 'module', '')}.{one.name}"
            yield one.asname or one.name.partition(".")[0], whole
    elif isinstance(node, ast.arg):
        yield node.arg, ast.Pass()
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id, ast.Pass()
    else:
        for child in ast.iter_child_nodes(node):
            for name, code in _bindings(child):
                yield name, node.value if isinstance(node, ast.Assign) else code


def _reached(node: ast.AST, scope: Scope, inside: bool = False) -> Iterator[str | ast.AST]:
    """The library names and the notebook's definitions that this code leads to.

    A call counts only ``inside`` a function.
    """
    if isinstance(node, _DEFINITION | ast.Lambda):
        own = (pair for child in ast.iter_child_nodes(node) for pair in _bindings(child))
        scope, inside = scope | {n: c if isinstance(c, str) else ast.Pass() for n, c in own}, True
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Name(name, ast.Load()):
            code = scope.get(name, name)
            yield from code.split(".") if isinstance(code, str) else [code]
        case ast.Call(function) if not inside:  # it has run, though it may have made a function
            if not isinstance(scope.get(getattr(function, "id", "")), _DEFINITION):
                children.remove(function)
        case ast.Call(ast.Attribute(attr=name)) if (
            f".{name}" not in scope
        ):  # no method of their own
            yield name
        case ast.Attribute(owner, name):
            if isinstance(scope.get(ast.unparse(owner).partition(".")[0]), str):
                yield name
    for child in children:
        yield from _reached(child, scope, inside)


def suspicion(cells: Sequence[str], question: str, part: str | int, bans: Collection[str]) -> str:
    """Why an argument of the question's last check may break these bans unseen, or "".

    >>> cells = ["import numpy as np", "def f(X): return np.cov(X)", "sheet['1'].check(f)"]
    >>> suspicion(cells, "1", 0, ["cov"]), suspicion(cells, "1", 0, ["corr"])
    ('names cov, which it may not call, though no call was seen', '')
    """
    if not bans:
        return ""
    if found := _TAMPERING.search("\n".join(cells)):
        return f"may have switched off the watch on banned calls (a cell names {found[0]})"
    scope, waiting, seen = Scope(), list[str | ast.AST](), set()
    for statement in (statement for cell in cells for statement in _statements(cell)):
        scope.update(_bindings(statement))
        if (check := check_call(statement)) and check[0] == question:
            call = check[1]
            passed = [*enumerate(call.args), *((one.arg, one.value) for one in call.keywords)]
            waiting = [code for name, code in passed if name == part] or [call]
    while waiting:
        if (code := waiting.pop()) in bans:
            return f"names {code}, which it may not call, though no call was seen"
        if isinstance(code, ast.AST) and code not in seen:
            seen.add(code)
            waiting += _reached(code, scope)
    return ""
