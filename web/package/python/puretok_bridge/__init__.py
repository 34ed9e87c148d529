"""The Python side of the JavaScript package. Its worker calls `answer`."""

import json
import sys
from collections.abc import Callable
from typing import Any

from puretok import TokenizerError

# What JavaScript holds a key to: tokenizers, mostly.
kept: dict[int, Any] = {}


def release(key: int) -> None:
    kept.pop(key, None)


def answer(
    method: str, arguments: str, files: Any, report: Callable[[str], None]
) -> tuple[bytes, bytes]:
    """`{"result": ...}` or `{"error": {"name", "message"}}`, and the result's "binary" field.

    `method` is a function's full name. Its module is imported now, to keep start-up short.
    """
    binary = b""
    try:
        module, _, name = method.rpartition(".")
        __import__(module)
        function = getattr(sys.modules[module], name)
        keywords = json.loads(arguments)
        if files is not None:
            keywords["files"] = {file.name: file.data.to_bytes() for file in files}
        if "report" in function.__code__.co_varnames[: function.__code__.co_argcount]:
            keywords["report"] = lambda progress: report(json.dumps(progress))
        result = function(**keywords)
        if isinstance(result, dict):
            binary = result.pop("binary", b"")
        return _json({"result": result}), binary
    except Exception as error:
        name = type(error).__name__
        message = str(error) if isinstance(error, TokenizerError) else f"{name}: {error}"
        return _json({"error": {"name": name, "message": message}}), b""


def _json(reply: object) -> bytes:
    return json.dumps(reply, separators=(",", ":"), check_circular=False).encode()
