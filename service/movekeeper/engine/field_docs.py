"""The docstrings under a class's fields, read from its source.

Pydantic's `use_attribute_docstrings` searches the stack and tokenises the source for each class.
That takes four or five times as long, and would add a tenth to the test kit's start.
"""

import ast
import inspect
import linecache
import re
import sys
import textwrap
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

# A class at the left margin, with the lines that are indented, empty, or close its bases.
_CLASS = re.compile(r"^class (\w+).*\n(?:[ \t)#].*\n|\n)*", re.MULTILINE)
# A string that starts a line, other than the class's own docstring.
_LATER_STRING = re.compile(r"""\n(?<![:\n]\n)\n*[ \t]+[ru]?["']""")


@lru_cache(maxsize=16)
def _classes_in(module: str) -> dict[str, str | None]:
    """The source of each, by name. None if two have that name."""
    names = vars(sys.modules[module]) if module in sys.modules else {}
    found: dict[str, str | None] = {}
    for each in _CLASS.finditer("".join(linecache.getlines(names.get("__file__") or "", names))):
        found[each[1]] = None if each[1] in found else each[0]
    return found


def _statements(kind: type) -> list[ast.stmt]:
    if source := _classes_in(kind.__module__).get(kind.__qualname__):
        with suppress(SyntaxError):
            return _body(source) if _LATER_STRING.search(source) else []
    # This parses the whole module, so it is kept for a class that is nested or oddly laid out.
    with suppress(OSError, TypeError, SyntaxError):
        return _body(textwrap.dedent(inspect.getsource(kind)))
    return []


def _body(source: str) -> list[ast.stmt]:
    defined = ast.parse(source).body[0]
    return defined.body if isinstance(defined, ast.ClassDef) else []


def field_docs(kind: type) -> dict[str, str]:
    """By name, for the fields that the class itself declares."""
    docs = {}
    for pair in pairwise(_statements(kind)):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(ast.Constant(str(doc))):
                docs[name] = inspect.cleandoc(doc)
    return docs
