"""Runs tests' statements against a student's files, and reports what each gave. It never learns what is expected.

Standard input is a request, as protocol.ts writes it. A record on standard output is MARK, a kind, a space, a text and a
newline; anything else there was printed. Tests in a batch each get a forked process, in which the student's files are
loaded afresh. The batch ends at the first that dies or leaves something behind, and stagemark starts again from there.
"""
import builtins
import io
import os
import site
import sys

from loading import Work
from statements import compiled, run_statement

TEMPORARY = [os.environ.get("TMPDIR", "/tmp"), os.environ.get("HOME", "/tmp"), "/dev/shm"]


class Scope(dict):
    """A test's own variables, in front of the student's names. Their `list = [1, 2]` does not hide the built-in."""

    def __init__(self, modules):
        super().__init__(__name__="test")
        self.modules = modules

    def __missing__(self, name):
        for names in map(vars, self.modules):
            if name in names and (callable(names[name]) or not hasattr(builtins, name)):
                return names[name]
        raise KeyError(name)


class InstalledPackages:
    """Python starts without them, as finding them can take longer than every test. This is the last place that an import looks."""

    def find_spec(self, name, path=None, target=None):
        if path is not None or name == "org":  # The library's own `copy` tries that one.
            return None
        sys.meta_path.remove(self)
        site.main()
        return __import__("importlib.util").util.find_spec(name)


def run_test(work, statements, mark, max_bytes):
    channel, write = os.dup(1), os.write

    def record(kind, text=""):
        data = (mark + kind + " " + text + "\n").encode("utf-8", "backslashreplace")
        while data:
            data = data[write(channel, data):]

    runnables = []
    for kind, code in statements:
        try:
            runnables.append((kind, compiled(kind, code)))
        except SyntaxError as error:
            return record("invalid", "%r is not valid Python: %s" % (code, error.msg))

    streams = sys.stdout, sys.stderr, sys.stdin
    errors = os.dup(2)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for number in (0, 1, 2):
        os.dup2(nowhere, number)
    scope = Scope(work.load())
    sys.stdout, sys.stderr, sys.stdin = streams
    os.dup2(channel, 1)
    os.dup2(errors, 2)
    record("loaded")
    for kind, runnable in runnables:
        record(*run_statement(kind, runnable, scope, work, max_bytes))
    record("end")


def state_of_files():
    paths = [os.path.join(folder, name) for folder, _, names in os.walk(".") for name in names + ["."]]
    stats = [os.lstat(path) for path in paths + TEMPORARY if os.path.lexists(path)]
    return [(stat.st_ino, stat.st_ctime_ns, stat.st_size) for stat in stats]


def has_ended(alive):
    os.set_blocking(alive, False)
    try:
        return os.read(alive, 1) == b""
    except BlockingIOError:
        return False
    finally:
        os.close(alive)


def main():
    mark, max_bytes, roots, own, tested, tests = eval(sys.stdin.buffer.read())
    # Nothing is buffered, so that what was printed before a hang is kept, and in its place among the records.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__ = [
        io.TextIOWrapper(io.FileIO(number, "w", False), "utf-8", "backslashreplace", write_through=True)
        for number in (1, 2)
    ]
    site.setquit()
    sys.meta_path.append(InstalledPackages())
    work = Work(roots, own, tested)
    end = os._exit
    if len(tests) == 1:
        run_test(work, tests[0], mark, max_bytes)
        end(0)
    before = state_of_files()
    for statements in tests:
        alive, held = os.pipe()
        os.set_inheritable(held, True)
        if os.fork() == 0:
            run_test(work, statements, mark, max_bytes)
            end(0)
        os.close(held)
        if os.wait()[1] != 0:
            break
        for number in (1, 2):
            os.write(number, (mark + "next\n").encode())
        if not has_ended(alive) or state_of_files() != before:
            break
    end(0)


main()
