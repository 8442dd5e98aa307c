"""Loads a student's files as a tutor would read them: the definitions and what they need, without the program around them."""
import builtins
import os
import sys

from syntax import parse, statements_in

READS = {"input", "stdin"}
EXITS = {"exit", "quit", "_exit"}
WAITS = {"sleep", "mainloop", "exitonclick"}
# Importing these does nothing but take time, so it is done once for a batch.
PRELOADED = set(
    "abc bisect collections copy csv dataclasses datetime decimal enum fractions functools heapq itertools json math "
    "operator pathlib random re statistics string typing".split()
)


def preload(names):
    wanted = PRELOADED.intersection(names)
    if wanted and not {name.split(".")[0] for name in os.listdir(".")} & getattr(sys, "stdlib_module_names", PRELOADED):
        for name in wanted:
            __import__(name)


def read_statements(file):
    with open(file, "rb") as source:
        tree = parse(source.read(), file)
    flags = compile(tree, file, "exec").co_flags
    # Only `from __future__` imports have flags this high.
    return [each for node in tree.body for each in statements_in(node, file, flags & ~0xFFFF)]


def reach(names, leads):
    """The names, and all that they lead to, however indirectly. Each lead is a name and what it mentions."""
    reached, size = set(names), -1
    while size != len(reached):
        size = len(reached)
        reached.update(*(mentions for name, mentions in leads if name in reached))
    return reached


def worth_running(statements, tested):
    defined = set().union(*(each.defines for each in statements))
    variables = set().union(*(each.sets for each in statements))
    kept = {each for each in statements if each.defines or each.imports}
    mentioned = [(name, each.mentions) for each in statements for name in each.defines]
    # A call that is made runs only some of a class's methods.
    run = [lead for each in statements for lead in each.runs.items()]
    reached = {each: reach(each.calls, run) for each in statements if each not in kept}

    def set_before(statement):
        return set().union(*(each.sets for each in statements[: statements.index(statement)]))

    def is_needed(statement, needed):
        calls = reached[statement]
        is_trial = calls & tested & defined
        if (calls | statement.mentions) & READS:
            return False
        # A demonstration's `count = 0` would replace the function `count`, unlike `count = cached(count)`.
        replaced = statement.sets & tested & defined
        if replaced and not (statement.keeps_result and replaced <= statement.touches):
            return False
        # `vowels = count_vowels("banana")` replaces what that function itself goes by.
        if is_trial and statement.keeps_result and statement.sets & calls & set_before(statement):
            return False
        if statement.sets & needed:
            # `sum = total([1, 2])` tries a function out, and would break the next call of it.
            return not (is_trial and any(name in defined or hasattr(builtins, name) for name in statement.sets))
        prints = "print" in calls
        if calls & EXITS or statement.calls & WAITS or (is_trial and (prints or not statement.methods_of & variables & needed)):
            return False
        # As `TABLE.append(1)`, `fill_table()` and `sys.setrecursionlimit(5000)` do.
        changes = statement.touches & variables & needed or (calls - defined) & needed & (variables | set_inside)
        if prints:
            # What prints is kept only if it also fills something in, as a `setup()` that says "ready" does.
            inside = [each.fills for each in statements if each.defines & calls]
            return bool(statement.fills.union(*inside) & needed & (variables | set_inside))
        return bool(changes) or (statement.is_call and not calls & defined and not statement.touches & variables)

    set_inside = set().union(*(each.globals_set for each in statements))
    needed, size = set(tested), -1
    while size != len(kept):
        size = len(kept)
        needed = reach(needed.union(*(each.mentions for each in kept if not each.is_function)), mentioned)
        kept.update([each for each in reached if each not in kept and is_needed(each, needed)])
    return kept


def module_name(file):
    return file[: -len(".py")].replace("/__init__", "").replace("/", ".")


class Work:
    """The student's files. It is also the importer of them, so that a helper file is loaded as gently as the main one."""

    def __init__(self, roots, own, tested):
        self.own, self.statements, self.unreadable = own, {}, {}
        # For each name that a statement failed to set, the reason.
        self.failures = {}
        for file in own:
            try:
                self.statements[file] = read_statements(file)
            except (SyntaxError, ValueError, RecursionError) as error:
                self.unreadable[file] = error.with_traceback(None)
        everything = [each for file in self.statements.values() for each in file]
        self.kept = worth_running(everything, set(tested))
        self.roots = [file for file in roots if file in self.statements]
        self.files = {module_name(file): file for file in own}
        preload(name for each in everything if each.imports for name in each.mentions)
        sys.path[:1] = [os.path.abspath(os.path.dirname(file)) for file in roots[:1]] + [os.getcwd()]
        for name in ("loading", "statements", "syntax", "values"):
            del sys.modules[name]
        sys.meta_path.insert(0, self)

    def find_spec(self, name, *_):
        file = self.files.get(name)
        if file is None or name in sys.builtin_module_names:
            return None
        spec = type(sys.__spec__)(name, self, origin=file)
        if file.endswith("/__init__.py"):
            spec.submodule_search_locations = [os.path.dirname(file)]
        return spec

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        file = self.files[module.__name__]
        if file in self.unreadable:
            raise self.unreadable[file]
        module.__file__ = os.path.abspath(file)
        for statement in self.statements[file]:
            try:
                if statement in self.kept:
                    exec(statement.code, vars(module))
            except BaseException as error:
                self.failures.update(dict.fromkeys(statement.binds, self.cause_of(error)))

    def cause_of(self, error):
        """A name is often missing only because the line that should have set it failed."""
        name = str(error).split("'")[1:2] if type(error) is NameError else []
        return self.failures.get("".join(name), error)

    def load(self):
        modules = []
        for name in map(module_name, self.roots):
            module = sys.modules.get(name)
            if getattr(module, "__loader__", None) is not self:
                module = type(sys)(name)
                module.__loader__ = self
                sys.modules.setdefault(name, module)
                self.exec_module(module)
            modules.append(module)
        return modules
