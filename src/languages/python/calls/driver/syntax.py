"""What a statement binds, changes and calls. The `ast` module is avoided, since it takes longer to import than a test to run."""
import _ast as ast

DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


def parse(source, name, mode="exec"):
    return compile(source, name, mode, ast.PyCF_ONLY_AST)


def walk(root, into_definitions=True):
    nodes = [root]
    for node in nodes:
        if into_definitions or not isinstance(node, DEFINITIONS):
            for field in node._fields:
                value = getattr(node, field, None)
                nodes += [child for child in (value if type(value) is list else [value]) if isinstance(child, ast.AST)]
    return nodes


def base_name(node):
    while isinstance(node, (ast.Attribute, ast.Subscript)):
        node = node.value
    return getattr(node, "id", None)


def filled_by(node):
    """The name in `name[0] = 1`, or in `name.append(1)` as a statement."""
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call) and isinstance(node.value.func, ast.Attribute):
        return base_name(node.value.func)
    if isinstance(node, (ast.Attribute, ast.Subscript)) and isinstance(node.ctx, ast.Store):
        return base_name(node)
    return None


def globals_in(code):
    """The global names, and the attributes, that compiled code mentions."""
    return set(code.co_names).union(*(globals_in(inner) for inner in code.co_consts if type(inner) is type(code)))


def methods_in(node):
    """What a class does when it is made or used is in its special methods. Each other one runs only if it is called."""
    is_plain = lambda member: isinstance(member, DEFINITIONS[:2]) and not member.name.startswith("__")
    names_in = lambda roots: {getattr(each, "id", getattr(each, "attr", None)) for root in roots for each in walk(root)}
    runs = {member.name: names_in([member]) - {None} for member in node.body if is_plain(member)}
    runs[node.name] = names_in(node.bases + [member for member in node.body if not is_plain(member)]) - {None}
    return runs


def is_dialogue(node):
    """A menu or the like, outside any function, and not only for when the file is run as a program."""
    names = {getattr(each, "id", None) for each in walk(node, into_definitions=False)}
    return "input" in names and "__name__" not in names


def statements_in(node, file, flags):
    """A dialogue is not run, but what it imports or defines on the way is kept."""
    inner = [each for each in walk(node, into_definitions=False)[1:] if isinstance(each, IMPORTS + DEFINITIONS)]
    return [Statement(each, file, flags) for each in (inner if inner and is_dialogue(node) else [node])]


class Statement:
    """One statement at the top level of a file."""

    def __init__(self, node, file, flags):
        self.is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
        self.code = compile(ast.Module([node], []), file, "exec", flags)
        self.mentions = globals_in(self.code)
        nodes = walk(node, into_definitions=False)
        self.imports = [each for each in nodes if isinstance(each, IMPORTS)]
        self.defines = {each.name for each in nodes if isinstance(each, DEFINITIONS)}
        # For each name that it defines, what a call of that goes on to mention.
        self.runs = methods_in(node) if isinstance(node, ast.ClassDef) else dict.fromkeys(self.defines, self.mentions)
        imported = {(name.asname or name.name).split(".")[0] for each in self.imports for name in each.names}
        stored = [each for each in nodes if isinstance(getattr(each, "ctx", None), (ast.Store, ast.Del))]
        self.sets = {base_name(each) for each in stored} & self.mentions
        self.binds = self.sets | self.defines | imported
        calls = [each for each in nodes if isinstance(each, ast.Call)]
        self.calls = {getattr(call.func, "id", None) or getattr(call.func, "attr", None) for call in calls}
        self.methods_of = {base_name(call.func) for call in calls if isinstance(call.func, ast.Attribute)}
        self.touches = self.methods_of | {base_name(part) for call in calls for part in call.args}
        self.is_call = isinstance(node, ast.Expr) and bool(calls)
        self.keeps_result = isinstance(node, ast.Assign) and isinstance(node.value, ast.Call)
        everything = walk(node)
        self.globals_set = {name for each in everything if isinstance(each, ast.Global) for name in each.names}
        self.fills = self.globals_set | set(filter(None, map(filled_by, everything)))
