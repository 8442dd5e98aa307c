"""Lists or runs the cases of pytest or unittest files. src/test-kinds/unit/protocol.ts says how it is spoken to.

The tests load once. Each case then runs in a fork of its own, so that it can neither spoil nor end the others.
After a fork, both processes copy each page that they touch, so as little as possible is done for each case.
"""
import _signal
import gc
import json
import os
import signal
import sys

import frameworks
import loading

CASE_START = b"\x1e\x1f\x1e"
MAX_MESSAGE = 1500
MAX_FRAMES = 30
PIPE_BYTES = 1 << 20
PASSED = b'{"status": "passed"}'

secret, mode, framework, cpu_ms, files, *keys = sys.stdin.buffer.read().decode().split("\n")
secret, files, seconds = secret.encode(), files.split("\t"), int(cpu_ms) / 1000
folder = os.getcwd() + os.sep
events = os.dup(1)
os.dup2(2, 1)
sys.stdout.reconfigure(line_buffering=True)
leave = os._exit


def line_of(event, **fields):
    return b"\n" + secret + json.dumps(dict(fields, event=event)).encode() + b"\n"


def tell(event, **fields):
    os.write(events, line_of(event, **fields))


def local(path):
    return path[len(folder):] if path.startswith(folder) else path


def described(places):
    """`places` are (path, line, function), innermost first."""
    frames = [{"file": local(path), "line": line or 0, "function": name} for path, line, name in places]
    return {"frames": [frame for frame in frames if not os.path.isabs(frame["file"])][:MAX_FRAMES]}


def report_of(error):
    error = loading.cause_of(error)
    places, trace = [], error.__traceback__
    while trace:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno, trace.tb_frame.f_code.co_name))
        trace = trace.tb_next
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno, "<module>"))
    kind, words = type(error).__name__, str(error).replace(folder, "")
    if isinstance(error, (SystemExit, MemoryError)):
        status, words = "exited" if isinstance(error, SystemExit) else "memory", ""
    elif kind in ("Skipped", "SkipTest", "XFailed"):
        status = "skipped"
    elif isinstance(error, AssertionError) or kind == "Failed":
        status = "failed"
        words = "\n".join(line for line in words.split("\n") if not line.strip().startswith("Use -v"))
    else:
        status, words = "raised", kind + (words and ": " + words)
    if isinstance(error, EOFError) and any(name == "<module>" for _, _, name in places):
        words += '\nThe tests import your file, which runs it.\nPut its program under: if __name__ == "__main__":'
    return dict(described(places[::-1]), status=status, message=words[:MAX_MESSAGE])


def run_in_child(case, pipe):
    def finish(report):
        os.write(pipe, secret + (json.dumps(report).encode() if report else PASSED))
        for stream in (sys.__stdout__, sys.__stderr__):
            stream.closed or stream.flush()
        leave(0)

    def out_of_time(_, frame):
        places = []
        while frame:
            places.append((frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name))
            frame = frame.f_back
        try:
            finish(dict(described(places), status="time"))
        finally:
            leave(0)

    _signal.signal(_signal.SIGPROF, out_of_time)
    _signal.setitimer(_signal.ITIMER_PROF, seconds)
    try:
        error = loading.lacked_by(case.function) or case.run()
    except BaseException as raised:
        error = raised
    _signal.setitimer(_signal.ITIMER_PROF, 0)
    finish(None if error is None else report_of(error))


def read_all(pipe):
    os.set_blocking(pipe, False)
    try:
        return os.read(pipe, PIPE_BYTES)
    except BlockingIOError:
        return b""
    finally:
        os.close(pipe)


def run(case):
    """The case's report, or None if it passed."""
    reading, writing = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.close(events)
            run_in_child(case, writing)
        finally:
            leave(1)
    os.close(writing)
    _, status = os.waitpid(child, 0)
    _, found, report = read_all(reading).rpartition(secret)
    if found:
        return None if report.startswith(PASSED) else json.JSONDecoder().raw_decode(report.decode(errors="replace"))[0]
    if os.WIFSIGNALED(status):
        return {"status": "signal", "message": signal.Signals(os.WTERMSIG(status)).name}
    return {"status": "exited"}


def stamp_of(entry):
    return stamps(entry) if entry.is_dir(follow_symlinks=False) else entry.is_file() and entry.stat().st_mtime_ns


def stamps(path):
    """Every name under a folder, and when each file was written."""
    try:
        return {entry.name: stamp_of(entry) for entry in list(os.scandir(path))}
    except OSError:
        return None


def serve(cases):
    first = loading.errors and report_of(loading.errors[0])
    tell("ready", problem=(first["message"] or first["status"]) if first else "")
    if mode == "list":
        for case in cases:
            tell("found", file=case.file, group=case.group, name=case.name, key=case.key)
    by_key = {case.key: case for case in cases}
    passes = {case.key: line_of("ended", status="passed", label=case.label[:200]) for case in cases}
    before = stamps(folder)
    gc.freeze()
    for key in keys:
        os.write(2, CASE_START)
        case = by_key.get(key)
        if case:
            report = run(case)
            os.write(events, line_of("ended", **report, label=case.label[:200]) if report else passes[key])
        else:
            error = loading.error_behind(key.split("#")[0].split("::"))
            report = report_of(error) if error else {"status": "missing"}
            tell("ended", **report)
        # The next case must find the folder as this one did, so it gets a new runner.
        if (report and report["status"] == "time") or stamps(folder) != before:
            break
    leave(0)


# A framework's modules make many objects, and no garbage.
gc.disable()
try:
    collect = frameworks.load(framework)
except ImportError:
    tell("no-framework")
    leave(1)
gc.freeze()
gc.enable()
tell("started")
loading.prepare(folder, files + ["conftest.py"])
collect(files, serve)
