"""Calls one Python function for adapter.mjs: the request comes on standard input, and the result goes to standard output."""
import asyncio
import contextlib
import importlib.util
import inspect
import json
import os
import sys
import textwrap

request = json.load(sys.stdin)
with contextlib.redirect_stdout(sys.stderr):
    if "file" in request:
        sys.path.insert(0, os.path.dirname(request["file"]))
        spec = importlib.util.spec_from_file_location("adapted", request["file"])
        found = sys.modules["adapted"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(found)
        for name in request["name"].split("."):
            found = getattr(found, name)
    else:
        code = request["code"]
        body = code if "\n" in code else "return " + code
        names = {}
        exec("import json, math\ndef main(output, context):\n" + textwrap.indent(body, "    "), names)
        found = names["main"]
    result = found(*request["arguments"])
    if inspect.iscoroutine(result):
        result = asyncio.run(result)
print(json.dumps(result, default=lambda value: getattr(value, "__dict__", str(value))))
