"""Starts an instrumented Python program: `python3 runner.py SCRIPT ARGS...`.

The settings and the reports are those of shared/slips/tracer.ts, and a batch is as in batches.ts, with a fork for each run.
A step is a line of the student's files. .stagemark/edits holds their names, and then the lines of each candidate.
"""
import builtins
import gc
import os
import sys

BEYOND = 1 << 60
REPORTED_TIMES = {1, 2, 3, 4, 8, 16, 32, 64, 128}
EDITS = ".stagemark/edits"
end_process = os._exit


class Steps:
    def __init__(self, own, max_steps, events, max_bytes):
        self.own = set(own) | {os.path.abspath(name) for name in own}
        self.max_steps = BEYOND if max_steps < 0 else max_steps
        self.tracing, self.events, self.max_bytes = events >= 0, events, max_bytes
        self.steps = self.bytes = self.unclaimed = 0
        self.last = self.raised = None
        self.notes, self.passed, self.times, self.since_print = [], {}, {}, set()
        self.channel = os.dup(2)

    def start_at_own_code(self, event, details):
        """Tracing would slow a driver down, so it waits for the student's code."""
        if event == "exec" and getattr(details[0], "co_filename", None) in self.own:
            sys.settrace(self.enter)

    def enter(self, frame, *_):
        return self.step if frame.f_code.co_filename in self.own else None

    def step(self, frame, event, detail):
        if event == "line":
            self.steps += 1
            if self.steps > self.max_steps:
                self.stop()
        elif event == "exception" and detail[0] not in (SystemExit, StopIteration, GeneratorExit):
            self.raised = self.last
        return self.step

    def event(self, note):
        if self.events > 0:
            self.events -= 1
            self.notes.append(note)

    def pass_point(self, point):
        self.last, self.raised = point, None
        self.passed[point] = self.steps
        times = self.times[point] = self.times.get(point, 0) + 1
        if times in REPORTED_TIMES:
            self.notes.append("r%d" % point)
        if point not in self.since_print:
            self.since_print.add(point)
            self.event("p%d" % point)

    def printed(self, call, result):
        # sys.stdout.write says itself how much it wrote.
        size, self.unclaimed = self.unclaimed + (result if type(result) is int else 0), 0
        self.since_print.clear()
        self.event("c%db%d" % (call, size))
        self.bytes += size
        if self.bytes > self.max_bytes:
            self.stop()
        return result

    def count_printing(self):
        real_print, real_input = print, input

        def counted_print(*values, sep=None, end=None, file=None, flush=False):
            text = (" " if sep is None else sep).join(map(str, values)) + ("\n" if end is None else end)
            if file is None or file is sys.stdout:
                self.unclaimed += len(text.encode("utf-8", "replace"))
            real_print(text, end="", file=file, flush=flush)

        def counted_input(prompt=""):
            self.unclaimed += len(str(prompt).encode("utf-8", "replace"))
            return real_input(prompt)

        builtins.print, builtins.input = counted_print, counted_input
        builtins.stagemark_pass, builtins.stagemark_printed = self.pass_point, self.printed

    def finish(self):
        sys.settrace(None)
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass
        if self.tracing:
            notes = self.notes + ["s%d" % self.steps]
            crash = [] if self.raised is None else ["k%d" % self.raised]
            os.write(self.channel, ("\1" + "".join(notes + crash) + "\2").encode())

    def stop(self):
        self.notes += ["e%d" % point for point, step in self.passed.items() if step > self.steps // 2] + ["x0"]
        self.finish()
        os.kill(os.getpid(), 9)

    def exit(self, status):
        self.finish()
        end_process(status)


def run(code, own, settings):
    steps = Steps(own, *settings)
    if steps.tracing:
        steps.count_printing()
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = os.path.abspath(sys.argv[0])
    os._exit = steps.exit
    sys.addaudithook(steps.start_at_own_code)
    try:
        exec(code or compiled(sys.argv[0]), vars(main))
        status = 0
    except SystemExit as leaving:
        status = leaving.code or 0
        if not isinstance(status, int):
            sys.stderr.write("%s\n" % status)
            status = 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    # A file that the program left open is written as its variable goes.
    sys.settrace(None)
    vars(main).clear()
    steps.exit(status & 255)


def read(name):
    with open(name, "rb") as file:
        return file.read()


def compiled(name):
    return compile(read(name), name, "exec")


def rewrite(sources, edit):
    """Leaves the student's files with just this edit."""
    for name, text in sources.items():
        lines = text.split(b"\n")
        for file, first, last, new in edit:
            if file == name:
                lines[first : last + 1] = [new.encode()]
        os.unlink(name)
        with open(name, "wb") as file:
            file.write(b"\n".join(lines))


def scratch_file(content=b""):
    number = os.open(".stagemark/scratch", os.O_RDWR | os.O_CREAT)
    os.unlink(".stagemark/scratch")
    os.pwrite(number, content, 0)
    return number


def load_driver(sources):
    """The driver of function tests is the same for every run, and so are the library's modules that it would load."""
    import loading
    import site
    import statements

    lines = [line for text in sources.values() for line in text.decode("latin1").splitlines()]
    imports = [line for line in lines if line.startswith(("import ", "from "))]
    loading.preload(" ".join(imports).replace(",", " ").split())


def run_batch(sources, edits):
    gc.disable()
    # `signal` itself takes as long to import as Python does to start.
    import _signal as signal
    import resource
    from binascii import a2b_base64, b2a_base64

    code = None if sys.argv[0] in sources else compiled(sys.argv[0])
    if sys.argv[0] == ".stagemark/main.py":
        load_driver(sources)
    gc.freeze()
    killers = {getattr(signal, name): name for name in reversed(dir(signal)) if name[:3] == "SIG" and "_" not in name}
    killers.update({signal.SIGPROF: "time", signal.SIGXFSZ: "output"})
    for line in sys.stdin.buffer.readlines():
        *numbers, typed = line.split()
        candidate, *settings, cpu_ms, max_output = map(int, numbers)
        if candidate > 0:
            rewrite(sources, eval(edits[candidate]))
        streams = [scratch_file(a2b_base64(typed[1:])), scratch_file(), scratch_file()]
        if os.fork() == 0:
            for number, stream in enumerate(streams):
                os.dup2(stream, number)
            sys.stdin = sys.__stdin__ = open(0, encoding=sys.stdin.encoding, errors=sys.stdin.errors, closefd=False)
            gc.enable()
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_FSIZE, (max_output, max_output))
            signal.setitimer(signal.ITIMER_PROF, cpu_ms / 1000)
            run(code, sources, settings)
        status = os.wait()[1]
        ending = killers[os.WTERMSIG(status)] if os.WIFSIGNALED(status) else str(os.WEXITSTATUS(status))
        written = [b2a_base64(os.pread(each, os.fstat(each).st_size, 0), newline=False) for each in streams[1:]]
        reply = b" :".join([ending.encode()] + written) + b"\n"
        while reply:
            reply = reply[os.write(1, reply) :]
        for stream in streams:
            os.close(stream)


def start():
    edits = read(EDITS).split(b"\n")
    sources = {name: read(name) for name in eval(edits[0])}
    del sys.argv[0]
    sys.dont_write_bytecode = True
    sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
    if os.environ.pop("STAGEMARK_BATCH", None):
        return run_batch(sources, edits)
    names = ("CANDIDATE", "STEPS", "TRACE", "BYTES")
    candidate, *settings = (int(os.environ.get("STAGEMARK_" + name, -1)) for name in names)
    if candidate > 0:
        rewrite(sources, eval(edits[candidate]))
    run(None, sources, settings)


start()
