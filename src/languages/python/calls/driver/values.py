"""Writes a value as a literal, from what it holds. A student's __eq__ and __repr__ have no say in it."""
import sys

MAX_DEPTH = 60
# Library types whose own text is a literal.
PLAIN = {"builtins.range", "fractions.Fraction", "decimal.Decimal"} | {
    "datetime." + name for name in ("date", "time", "datetime", "timedelta")
}


def is_a(kind, module, name):
    return module in sys.modules and issubclass(kind, getattr(sys.modules[module], name, ()))


def literal(value, within=()):
    kind = type(value)
    if value is None or kind is bool:
        return repr(value)
    if issubclass(kind, int):
        # Python refuses to write a very long number in decimal.
        return hex(int.__index__(value))
    for base in (float, str, bytes):
        if issubclass(kind, base):
            return base.__repr__(value)
    if id(value) in within or len(within) > MAX_DEPTH:
        return "<a %s that holds itself, or is nested too deeply>" % name_of(kind)
    within += (id(value),)

    def items(values):
        return "".join([literal(item, within) + "," for item in values])

    if issubclass(kind, dict):
        return "{%s}" % "".join([literal(k, within) + ":" + literal(v, within) + "," for k, v in dict.items(value)])
    for base, form in ((list, "[%s]"), (tuple, "(%s)"), (set, "set([%s])"), (frozenset, "set([%s])")):
        if issubclass(kind, base):
            return form % items(base.__iter__(value))
    if kind is complex:
        return "complex(%s)" % items([value.real, value.imag])
    if is_a(kind, "collections", "deque"):
        return "deque([%s])" % items(value)
    if is_a(kind, "numpy", "generic") and type(value.item()) is not kind:
        return literal(value.item(), within)
    if is_a(kind, "enum", "Enum"):
        return "%s.%s" % (name_of(kind), value.name)
    if hasattr(kind, "__dataclass_fields__"):
        names = [name for name, field in kind.__dataclass_fields__.items() if field.compare]
        fields = ["%s=%s" % (name, literal(getattr(value, name, None), within)) for name in names]
        return "%s(%s)" % (name_of(kind), ",".join(fields))
    if "%s.%s" % (kind.__module__, kind.__name__) in PLAIN:
        return repr(value)
    return "<%s object>" % name_of(kind)


def name_of(kind):
    return kind.__name__ if kind.__name__.isidentifier() else "unnamed"


def equals_anything(value, depth=0):
    if isinstance(value, (list, tuple, dict)) and depth < 4:
        if any(equals_anything(item, depth + 1) for item in (value.values() if isinstance(value, dict) else value)):
            return True
    try:
        return (value == object()) is True
    except Exception:
        return False


def comparable(value):
    """For a comparison that a test makes itself: an object that claims to equal anything equals nothing."""
    return object() if equals_anything(value) else value
