"""Recognises the failures of a file that was written for Python 2. Each gives a line to add, or nothing."""

from __future__ import annotations

HINT = "\nThis looks like Python 2, and the judge runs Python 3."
DIVISION_HINT = "\nOn integers, / gives a float. It rounded down in Python 2, as // does now."

OLD_SYNTAX = (
    r"(^|[:;]\s*)(print|exec)\s+[\w'\"\[{-]",
    r"^except\s+(\(.*\)|[\w.]+)\s*,\s*[a-z_]\w*\s*:",
    r"^raise\s+[\w.]+\s*,",
    r"\b(\d+|0[xX][\da-fA-F]+)[lL]\b",
    r"(?<![\w.'\"])0+[1-7][0-7]*\b(?![.'\"])",
    r"<>|`.+`|\bur['\"]",
    r"\blambda\s*\(",
    r"^def\s+\w+\s*\(([\w\s]+,\s*)*\(\w+\s*,",
)

OLD_NAMES = (
    r"^name '(xrange|raw_input|long|unicode|basestring|unichr|cmp|reduce|apply)' is not defined",
    r"has no attribute '(has_key|iteritems|iterkeys|itervalues|maxint)'",
    r"^module 'string' has no attribute '(letters|lowercase|uppercase|join|split|atoi|maketrans)'",
    r"(attribute|import name) '(izip|izip_longest|imap|ifilter|maxint)'",
    r"^No module named '(Queue|sets|StringIO|cStringIO|cPickle|__builtin__)'",
    r"keyword argument 'cmp'|^'cmp' is an invalid keyword|^sort\(\) takes no positional",
    r"^'(map|filter|zip|dict_keys|dict_values|dict_items)' object is not subscriptable",
    r"^object of type '(map|filter|zip)' has no len",
    r"^'range' object (does not support item assignment|doesn't support item deletion)",
    r"^'(range|map|filter|zip|dict_\w+)' object has no attribute '(append|sort|reverse|pop|remove)'",
)

FLOAT_FOR_INTEGER = (
    r"indices must be integers.*not '?float|^slice indices must be integers",
    r"^'float' object cannot be interpreted as an integer|non-int of type 'float'",
    r"^unsupported operand type\(s\) for (&|\||\^|<<|>>)=?: .*'float'",
    r"^returned .*\(float\)( at \S+)? where an int",
)


def matches(patterns: tuple[str, ...], text: str) -> bool:
    import re  # Only a failure pays for it.

    return any(re.search(pattern, text) for pattern in patterns)


def explain_syntax(error: SyntaxError, line: str) -> str:
    import re

    if isinstance(error, TabError):
        return "\nPython 2 let tabs and spaces mix in this way, and the judge runs Python 3."
    code = re.sub(r"""(["'])(\\.|(?!\1)[^\\])*\1|#.*""", lambda found: found.group(1) or "", line)
    return HINT if matches(OLD_SYNTAX, code) and not isinstance(error, IndentationError) else ""


def explain_failure(message: str, divides: bool) -> str:
    """`divides` says whether the file uses the / operator."""
    if matches(OLD_NAMES, message):
        return HINT
    return DIVISION_HINT if divides and matches(FLOAT_FOR_INTEGER, message) else ""
