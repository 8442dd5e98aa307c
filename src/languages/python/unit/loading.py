"""Loads a file of tests one statement at a time, so that one that fails costs only the cases that need its names."""
import ast
import builtins
import copy
import os
import sys

errors = []
# For each name that a statement should have defined, why it did not.
lacking = {}


def failed(names):
    error = cause_of(sys.exc_info()[1])
    errors.append(error)
    lacking.update((name, error) for name in names)


def cause_of(error):
    """A name that is not defined, because an earlier statement failed, is that statement's fault."""
    if isinstance(error, NameError):
        name = str(error).partition("'")[2].partition("'")[0]
        return lacking.get(name) or lacking.get("*") or error
    return error


def error_behind(names):
    return next((lacking[name] for name in names if name in lacking), errors[0] if errors else None)


def lacked_by(function):
    """A case that expects an exception would otherwise pass on the NameError, or on the module's AttributeError."""
    catches_anything = {"Exception", "BaseException"} & set(getattr(getattr(function, "__code__", None), "co_names", ()))
    if not lacking and not catches_anything:
        return None
    import dis
    import inspect

    function = inspect.unwrap(function)
    codes = [function.__code__] if hasattr(function, "__code__") else []
    for code in codes:
        codes.extend(inner for inner in code.co_consts if inspect.iscode(inner))
        steps = list(dis.get_instructions(code))
        for step, following in zip(steps, steps[1:]):
            if step.opname != "LOAD_GLOBAL":
                continue
            if step.argval not in function.__globals__:
                error = lacking.get(step.argval) or (not hasattr(builtins, step.argval) and lacking.get("*"))
            else:
                error = catches_anything and missing_from(function.__globals__[step.argval], following)
            if error:
                return error
    return None


def missing_from(module, step):
    if isinstance(module, type(sys)) and step.opname in ("LOAD_ATTR", "LOAD_METHOD") and not hasattr(module, step.argval):
        return AttributeError("module '%s' has no attribute '%s'" % (module.__name__, step.argval))
    return None


def names_of(statement):
    if isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [alias.asname or alias.name.split(".")[0] for alias in statement.names]
    if hasattr(statement, "name"):
        return [statement.name]
    return [node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


def one_at_a_time(statement):
    if not isinstance(statement, (ast.Import, ast.ImportFrom)):
        return [statement]
    copies = [copy.copy(statement) for _ in statement.names]
    for single, alias in zip(copies, statement.names):
        single.names = [alias]
    return copies


def guarded(body, parse):
    for whole in body:
        is_docstring = isinstance(whole, ast.Expr) and isinstance(whole.value, ast.Constant)
        if is_docstring or getattr(whole, "module", None) == "__future__":
            yield whole
            continue
        if isinstance(whole, ast.ClassDef):
            whole.body = list(guarded(whole.body, parse))
        for statement in one_at_a_time(whole):
            (guard,) = parse("try: pass\nexcept BaseException: __stagemark_failed__(%r)" % names_of(statement)).body
            for node in ast.walk(guard):
                ast.copy_location(node, statement)
            guard.body = [statement]
            yield guard


def prepare(folder, files):
    """From here on, the student's modules can be imported, and `ast.parse` guards the statements of these files."""
    parse = ast.parse

    def parse_guarded(source, filename="<unknown>", *args, **options):
        tree = parse(source, filename, *args, **options)
        if filename in [folder + file for file in files]:
            tree.body = list(guarded(tree.body, parse))
        return tree

    ast.parse = parse_guarded
    builtins.__stagemark_failed__ = failed
    # A student's queue.py is theirs, though the framework has loaded Python's.
    for name in os.listdir(folder):
        if name.endswith(".py"):
            sys.modules.pop(name[:-3], None)
    for own in ("frameworks", "loading"):
        sys.modules.pop(own, None)
    sys.path[0] = folder.rstrip(os.sep)
