"""Runs one statement of a test, and says how it ended as a record's kind and text."""
import os
from opcode import opmap

from syntax import ast, parse, walk
from values import comparable, literal, name_of

TEST = "<test>"
MAX_FRAMES = 20
MAX_MESSAGE_CHARACTERS = 2000


def compiled(kind, code):
    tree = parse(code, TEST, "exec" if kind == "run" else "eval")
    for node in walk(tree) if "==" in code or " in " in code else []:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.In)):
            place = {"lineno": node.lineno, "col_offset": node.col_offset}
            guard = ast.Name("__comparable__", ast.Load(), **place)
            node.left, *node.comparators = [ast.Call(guard, [x], [], **place) for x in [node.left, *node.comparators]]
    return compile(tree, TEST, "exec" if kind == "run" else "eval")


def describe(error, work):
    """Its classes, its message, where it was raised, and its frames."""
    frames, origin, trace = [], "test", error.__traceback__
    while trace:
        code = trace.tb_frame.f_code
        if os.path.dirname(code.co_filename) != os.path.dirname(__file__):
            frames.append((code.co_filename, trace.tb_lineno, code.co_name))
            is_raise = code.co_code[trace.tb_lasti] == opmap["RAISE_VARARGS"] and code.co_filename in work.own
            origin = "raise" if is_raise else "test" if code.co_filename == TEST else "code"
        trace = trace.tb_next
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, SyntaxError) and error.filename in work.own:
        frames, message = frames + [(error.filename, error.lineno, "<module>")], error.msg
    classes = [name_of(kind) for kind in type(error).__mro__]
    return literal([classes, message[:MAX_MESSAGE_CHARACTERS], origin, frames[-MAX_FRAMES:]])


def run_statement(kind, runnable, scope, work, max_bytes):
    scope["__comparable__"] = comparable
    try:
        value = eval(runnable, scope)
        text = literal(value if kind == "value" else kind == "run" or bool(value))
        return "value", text if len(text) <= max_bytes else "<a very large %s>" % name_of(type(value))
    except BaseException as error:
        cause = work.cause_of(error)
        is_missing = type(error) is NameError and error.__traceback__.tb_next.tb_next is None
        if cause is error and is_missing:
            cause = next(iter(work.unreadable.values()), error)
        return "raised" if cause is error and not is_missing else "failed", describe(cause, work)
