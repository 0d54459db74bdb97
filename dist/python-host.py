"""The child process that runs a user's Python function, one call at a time.

It speaks the protocol of worker.ts, as lines of JSON on its standard input and output.
It needs only the standard library, and imports little of that, so that it starts quickly.
"""

import enum
import importlib
import importlib.machinery
import importlib.util
import json
import math
import os
import re
import sys
import threading
import time
from collections.abc import Awaitable, Mapping, MappingView, Sequence, Set

# These three are the same as in python.ts, app/values.ts and common/values.ts.
ANSWER_MARK = "stillgood:answer "
UNREADABLE = "stillgood:unreadable"
MAX_DEPTH = 500

# A thread or task that outlives its call by this long is taken for a service, such as an exporter of traces.
LEFTOVER_SECONDS = 2
INSTALLED = re.compile(r"[\\/](site|dist)-packages[\\/]")
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep


class Unusable(Exception):
    """A function or a result that cannot be used. Its message needs no class or line."""


def is_users(path):
    is_library = INSTALLED.search(path) or path.startswith(STANDARD_LIBRARY)
    return os.path.isabs(path) and not is_library and path != __file__


def take_over_pipes():
    """Keeps the pipes for the protocol. From here on all printing, also by C code, goes to standard error."""
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    return calls, answers


def cache_only_libraries():
    """Python trusts cached bytecode by the second and the size, and so would miss a quick edit to the user's file."""
    loader = importlib.machinery.SourceFileLoader
    write = loader.set_data
    loader.set_data = lambda self, *given, **named: None if is_users(self.path) else write(self, *given, **named)


def import_root(path):
    """The folder from which the file's package is imported."""
    folder = root = os.path.dirname(path)
    while os.path.isfile(os.path.join(root, "__init__.py")) and root != os.path.dirname(root):
        root = os.path.dirname(root)
    with open(path, "rb") as file:
        dots = re.findall(rb"^[ \t]*from[ \t]+(\.+)", file.read(), re.M)
    # A package needs no __init__.py, and then only its relative imports show how far up it reaches.
    for _ in max(dots, key=len, default=b""):
        folder = os.path.dirname(folder)
    return min(root, folder, key=len)


def import_file(path):
    root = import_root(path)
    sys.path[:0] = dict.fromkeys([root, os.getcwd()])
    sys.path.append(os.path.dirname(path))
    parts = os.path.relpath(path, root)[: -len(".py")].split(os.sep)
    if len(parts) > 1:
        module = importlib.import_module(".".join(part for part in parts if part != "__init__"))
        if not os.path.samefile(module.__file__, path):
            raise Unusable(f"Python finds {module.__file__} under the same name. Rename your package")
        return module
    # By its path, since the file's name may also be that of a module in the standard library.
    name = parts[0] + "_" if parts[0] in sys.modules else parts[0]
    spec = importlib.util.spec_from_file_location(name, path)
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def find_function(path, name):
    module = found = import_file(path)
    for part in name.split("."):
        found = getattr(found, part, None)
    if callable(found):
        return found
    own = [key for key, item in vars(module).items() if callable(item) and not key.startswith("_")]
    own = [key for key in own if getattr(vars(module)[key], "__module__", None) == module.__name__]
    problem = f"it has no function {name}" if name else "name its function after a colon, as in app.py:answer"
    raise Unusable(problem + (f". It has {', '.join(own[:10])}" if own else ""))


def as_data(value, owners=(), is_output=False):
    """What JSON can carry. The rest is marked, by the rules of app/values.ts, so that nothing is lost in silence."""
    if isinstance(value, enum.Enum):
        return as_data(value.value, owners, is_output)
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        if math.isfinite(value):
            return value
        return {UNREADABLE: json.dumps(value)} if is_output else None
    if len(owners) > MAX_DEPTH or any(value is owner for owner in owners):
        raise Unusable(f"its result contains itself, or is nested over {MAX_DEPTH} deep")
    contents, inside = contents_of(value), (*owners, value)
    if isinstance(contents, list):
        return [as_data(item, inside, is_output) for item in contents]
    if not isinstance(contents, dict):
        return as_data(contents, inside, is_output)
    return {
        key_text(key): as_data(item, inside, is_output or (not owners and key == "output"))
        for key, item in contents.items()
    }


def key_text(key):
    key = as_data(key)
    return key if isinstance(key, str) else json.dumps(key)


def contents_of(value):
    """What an object holds, one level deep."""
    kind = type(value)
    if isinstance(value, (bytes, bytearray, memoryview)):
        return {UNREADABLE: "binary data"}
    if isinstance(value, Mapping):
        return dict(value)
    # Named tuples, Pydantic's models, NumPy's arrays and numbers, dates and durations.
    for method in ("_asdict", "model_dump", "tolist", "isoformat", "total_seconds"):
        if hasattr(kind, method):
            return getattr(value, method)()
    if isinstance(value, (Sequence, MappingView)):
        return list(value)
    if isinstance(value, Set):
        # The order of a set differs from one process to the next.
        return sorted(value, key=lambda item: (0, item) if isinstance(item, (int, float)) else (1, repr(item)))
    if hasattr(kind, "__dataclass_fields__"):
        return {field.name: getattr(value, field.name) for field in sys.modules["dataclasses"].fields(value)}
    if kind.__name__ in ("Decimal", "Fraction", "UUID") or kind.__name__.endswith("Url"):
        return str(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, BaseException):
        return {"name": kind.__name__, "message": str(value)}
    if isinstance(value, Awaitable):
        return {UNREADABLE: "a coroutine that was not awaited"}
    if hasattr(kind, "__next__") or hasattr(kind, "__anext__"):
        return {UNREADABLE: "a stream"}
    names = [*getattr(value, "__dict__", ()), *getattr(kind, "__slots__", ())]
    fields = {name: getattr(value, name) for name in names if name[0] != "_" and hasattr(value, name)}
    return fields or {UNREADABLE: f"an object of the class {kind.__name__} with no fields"}


def raised_result(error):
    import traceback

    if isinstance(error, Unusable):
        return {"error": str(error)}
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_users(frame.filename)]
    if isinstance(error, AssertionError):
        return {"error": str(error) or (frames and frames[-1].line) or "AssertionError", "isAssertion": True}
    message = type(error).__name__ + (f": {error}" if str(error) else "")
    if frames and not isinstance(error, SyntaxError):
        message += f" ({os.path.basename(frames[-1].filename)}, line {frames[-1].lineno})"
    if isinstance(error, ModuleNotFoundError):
        message += f". Install it for {sys.executable}, or name another interpreter with `python`"
    # Where SDKs and HTTP clients keep the status of the response that they raised on.
    statuses = [
        getattr(owner, key, None)
        for owner in (error, getattr(error, "response", None), error.__cause__)
        for key in ("status_code", "status", "code")
    ]
    status = next((one for one in statuses if isinstance(one, int) and 400 <= one < 600), None)
    return {"error": message, "status": status} if status else {"error": message}


class Runner:
    """Calls the function, and keeps track of the work that a call leaves running."""

    def __init__(self, is_observed):
        self.is_observed = is_observed
        self.loop = None
        self.jobs = set()
        self.known = set()
        if is_observed:
            self.track_thread_pools()

    def track_thread_pools(self):
        """A pool's threads stay alive when they are idle, so its jobs are tracked in their place."""
        from concurrent.futures import ThreadPoolExecutor

        submit = ThreadPoolExecutor.submit

        def tracked(*given, **named):
            job = submit(*given, **named)
            self.jobs.add(job)
            job.add_done_callback(self.jobs.discard)
            return job

        ThreadPoolExecutor.submit = tracked

    def call(self, function, given):
        returned = function(given)
        if isinstance(returned, Awaitable):
            returned = self.wait_for(returned)
        return {} if returned is None else {"value": as_data(returned)}

    def wait_for(self, awaitable):
        """One loop serves every call, because a client's connections belong to the loop that opened them."""
        import asyncio

        self.loop = self.loop or asyncio.new_event_loop()
        asyncio.set_event_loop(self.loop)
        return self.loop.run_until_complete(awaitable)

    def leftovers(self):
        if not self.is_observed:
            return set()
        pooled = sys.modules["concurrent.futures.thread"].__dict__.get("_threads_queues", ())
        threads = [one for one in threading.enumerate() if one not in pooled and "AnyIO" not in one.name]
        tasks = sys.modules["asyncio"].all_tasks(self.loop) if self.loop else ()
        return {*threads, *tasks, *self.jobs.copy()} - self.known

    def wait_for_leftovers(self):
        """Their model calls would otherwise be taken for the next sample's. Tells whether all of them ended."""
        deadline = time.monotonic() + LEFTOVER_SECONDS
        while self.leftovers() and time.monotonic() < deadline:
            self.wait_for(sys.modules["asyncio"].sleep(0.005)) if self.loop else time.sleep(0.005)
        services = self.leftovers()
        self.known |= services
        return not services


class ImportedFiles:
    def __init__(self):
        self.count = 0
        self.told = set()

    def new(self):
        """The user's own files that were imported since the last time of asking."""
        if len(sys.modules) == self.count:
            return []
        self.count = len(sys.modules)
        # A lazy module would load if it were asked for an attribute in the usual way.
        modules = [one for one in list(sys.modules.values()) if issubclass(type(one), type(sys))]
        paths = {object.__getattribute__(one, "__dict__").get("__file__") for one in modules} - self.told
        self.told |= paths
        return sorted(path for path in paths if isinstance(path, str) and is_users(path))


def main(path, name, mode):
    calls, answers = take_over_pipes()
    cache_only_libraries()
    runner, imported = Runner(mode == "observed"), ImportedFiles()
    # The user's code sees what it would if it had been started by itself.
    sys.argv = [path]
    sys.path[:] = [entry for entry in sys.path if entry != os.path.dirname(os.path.realpath(__file__))]

    def answer(call, result, **more):
        message = {"call": call, "result": result, "loadedFiles": imported.new(), **more}
        answers.write(f"\n{ANSWER_MARK}{json.dumps(message)}\n".encode())
        answers.flush()

    try:
        function = find_function(path, name)
        runner.known = runner.leftovers()
        answer(0, {"value": "loaded"})
    except BaseException as error:
        answer(0, raised_result(error))
    for line in calls:
        message = json.loads(line)
        if "input" not in message:
            answer(message["call"], {"value": runner.wait_for_leftovers()})
            continue
        try:
            result = runner.call(function, message["input"])
        except BaseException as error:
            result = raised_result(error)
        answer(message["call"], result, hasLeftovers=bool(runner.leftovers()))
    # An ordinary exit would wait for the user's threads.
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
