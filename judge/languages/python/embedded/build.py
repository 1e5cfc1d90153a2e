"""build.py CLASS METHOD COUNT: compiles solution.txt to solution.code, and runs none of it.

A refusal starts with a line that names its kind: syntax, class, constructor or method.
"""

from __future__ import annotations

import ast
import marshal
import sys
import warnings

import python2

# The host imports these before it forks, if the file does. None starts a thread or touches a file.
COMMON_MODULES = """array bisect cmath collections copy dataclasses datetime decimal enum fractions functools
    heapq itertools math operator queue random re statistics string threading time typing""".split()


def syntax_refusal(error: SyntaxError, source: bytes) -> str:
    lines = source.decode(errors="replace").split("\n")
    number = min(max(error.lineno or 1, 1), len(lines))
    line = lines[number - 1].strip()[:200]
    hint = python2.explain_syntax(error, line)
    return f"syntax\n:{number}: {type(error).__name__}: {error.msg}\n    {line}{hint}"


def count_bindings(nodes: list[ast.AST], name: str) -> int:
    """How many nodes could give `name` a value, in any scope."""
    count = 0
    for node in nodes:
        if isinstance(node, (ast.Name, ast.Attribute)) and isinstance(node.ctx, ast.Store):
            count += name == (node.id if isinstance(node, ast.Name) else node.attr)
        elif isinstance(node, (ast.ClassDef, ast.FunctionDef)):
            count += name == node.name
        elif isinstance(node, ast.alias):
            count += name == (node.asname or node.name)
    return count


def can_call(owner: ast.ClassDef, name: str, count: int) -> bool:
    """False only if the class's own, plain definition can't take that many arguments."""
    own = [node for node in owner.body if isinstance(node, ast.FunctionDef) and node.name == name]
    if not own or own[-1].decorator_list:
        return True
    parameters = own[-1].args
    most = len(parameters.posonlyargs) + len(parameters.args) - 1
    return most - len(parameters.defaults) <= count and (count <= most or parameters.vararg is not None)


def may_be_patched(nodes: list[ast.AST], owner: ast.ClassDef, method: str) -> bool:
    """Whether anything but a def in the class could decide what the method is."""
    attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
    targets = [target for node in owner.body if isinstance(node, ast.Assign) for target in node.targets]
    return (
        count_bindings([*attributes, *targets], method) + count_bindings(nodes, "__getattr__") > 0
        or any(isinstance(node, ast.Name) and node.id == "setattr" for node in nodes)
        or bool(owner.decorator_list)
    )


def find_mismatch(tree: ast.Module, nodes: list[ast.AST], class_name: str, method: str, count: int) -> str:
    """What is certain to be wrong with the class. Whatever is left in doubt shows when it runs."""
    classes = [node for node in tree.body if isinstance(node, ast.ClassDef) and node.name == class_name]
    bindings = count_bindings(nodes, class_name)
    if bindings == 0:
        return "class"
    if bindings != len(classes) or may_be_patched(nodes, classes[-1], method):
        return ""
    owner = classes[-1]
    if not can_call(owner, "__init__", 0):
        return "constructor"
    is_defined = count_bindings(nodes if owner.bases else list(ast.walk(owner)), method) > 0
    return "" if is_defined and can_call(owner, method, count) else "method"


def common_imports(nodes: list[ast.AST]) -> list[str]:
    named = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    named.update(alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names)
    return [module for module in COMMON_MODULES if module in named]


def build(class_name: str, method: str, count: int) -> str | None:
    """Returns the refusal, if there is one."""
    with open("solution.txt", "rb") as file:
        source = file.read()
    try:
        code = compile(source, "<solution>", "exec", dont_inherit=True)
        tree = ast.parse(source)
    except SyntaxError as error:
        return syntax_refusal(error, source)
    except (ValueError, RecursionError, MemoryError) as error:
        return f"syntax\n: {str(error) or 'the file is too large or too deeply nested to compile'}"
    nodes = list(ast.walk(tree))
    divides = any(isinstance(node, ast.Div) for node in nodes)
    with open("solution.code", "wb") as output:
        marshal.dump((code, common_imports(nodes), divides), output)
    return find_mismatch(tree, nodes, class_name, method, count) or None


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(10**4)
    sys.exit(build(sys.argv[1], sys.argv[2], int(sys.argv[3])))
