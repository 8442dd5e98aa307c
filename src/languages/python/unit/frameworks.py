"""Each framework finds the cases of some files. A case's `run` returns what made it fail, or None."""
import ast
import collections
import contextlib
import os
import sys
import types

import loading

Case = collections.namedtuple("Case", "file group name key label function run")
DEBIAN_PACKAGES = "/usr/lib/python3/dist-packages"


def load(name):
    return load_pytest() if name == "pytest" else load_unittest()


def load_pytest():
    # Debian's pytest also serves a Python that Debian did not install.
    if not sys.flags.no_site:
        sys.path.append(DEBIAN_PACKAGES)
    import pytest
    from _pytest.runner import runtestprotocol

    class Plugin:
        def __init__(self, serve):
            self.serve, self.errors = serve, []

        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_makereport(self, call):
            yield
            if call.excinfo:
                self.errors.append(call.excinfo.value)

        def pytest_exception_interact(self, call):
            loading.errors.append(call.excinfo.value.__cause__ or call.excinfo.value)

        @pytest.hookimpl(tryfirst=True)
        def pytest_runtest_protocol(self, item):
            return runtestprotocol(item, log=False, nextitem=None)

        def run(self, item):
            reports = item.config.hook.pytest_runtest_protocol(item=item, nextitem=None)
            if self.errors:
                return self.errors[0]
            passed = any(report.when == "call" for report in reports) and all(report.passed for report in reports)
            return None if passed else AssertionError(str(reports[-1].longrepr or "the test did not pass"))

        @pytest.hookimpl(tryfirst=True)
        def pytest_runtestloop(self, session):
            cases, seen = [], collections.Counter()
            for item in session.items:
                name = getattr(item, "originalname", None) or item.name
                file, *groups = item.parent.nodeid.split("::")
                key = "::".join([file, *groups, name])
                seen[key] += 1
                # A parameter's own id may depend on the student's code.
                key += "#%d" % seen[key]
                # pytest keeps this once it is asked for, and finding it costs far more in a fork.
                with contextlib.suppress(Exception):
                    item.location
                run = lambda item=item: self.run(item)
                cases.append(Case(file, "".join(groups[-1:]), name, key, item.name, getattr(item, "obj", None), run))
            self.serve(cases)

    def collect(files, serve):
        os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        options = ["-s", "--tb=native", "--rootdir=.", "--confcutdir=.", "-c", os.devnull, "-W", "ignore"]
        unused = ["cacheprovider", "faulthandler", "unraisableexception", "junitxml", "doctest", "stepwise"]
        options += ["-pno:" + plugin for plugin in unused]
        pytest.main(options + [file for file in files if file != "conftest.py"], plugins=[Plugin(serve)])

    return collect


def load_unittest():
    import unittest

    class Result(unittest.TestResult):
        error, passed = None, False

        def addError(self, _, error):
            self.error = self.error or error[1]

        addFailure = addExpectedFailure = addError

        def addSubTest(self, test, subtest, error):
            if error and not self.error and isinstance(error[1], AssertionError):
                error[1].args = ("%s\nwith %s" % (error[1], subtest.id()[len(test.id()):].strip()),)
            if error:
                self.addError(test, error)

        def addSkip(self, _, reason):
            self.error = self.error or unittest.SkipTest(reason)

        def addSuccess(self, _):
            self.passed = True

    def run(test):
        result = Result()
        # A suite sets up the test's class and module.
        unittest.TestSuite([test]).run(result)
        return result.error or (None if result.passed else AssertionError("the test did not pass"))

    def flattened(suite):
        return [test for each in suite for test in (flattened(each) if isinstance(each, unittest.TestSuite) else [each])]

    def cases_of(file):
        path = os.path.abspath(file)
        module = sys.modules[file[:-3]] = types.ModuleType(file[:-3])
        module.__file__ = path
        try:
            with open(path, "rb") as source:
                exec(compile(ast.parse(source.read(), path), path, "exec"), module.__dict__)
        except SyntaxError as error:
            loading.errors.append(error)
        for test in flattened(unittest.defaultTestLoader.loadTestsFromModule(module)):
            group, name = type(test).__name__, test._testMethodName
            key = "::".join([file, group, name])
            yield Case(file, group, name, key, name, getattr(test, name), lambda test=test: run(test))

    return lambda files, serve: serve([case for file in files for case in cases_of(file)])
