"""The page's Python side. Its worker calls `answer`, which runs a function and replies in JSON."""

import importlib
import json
from collections.abc import Callable
from typing import Any

from puretok import TokenizerError

# Each view's module is imported when it is first used, to keep start-up short.
_MODULE_OF = {
    "load_bundled": "loading",
    "load_file": "loading",
    "load_from_hub": "loading",
    "release": "loading",
    "encode": "encoding",
    "encode_as_json": "encoding",
    "decode": "encoding",
    "trace": "explaining",
    "inspect": "explaining",
    "search": "explaining",
    "compare": "explaining",
    "train": "training",
    "keep_trained": "training",
    "step": "training",
}


def answer(
    method: str, arguments: str, data: Any, report: Callable[[str], None]
) -> tuple[bytes, bytes]:
    """`{"result": ...}` or `{"error": {"kind", "message"}}`, and the result's "binary" field.

    `data` is a Uint8Array or None.
    """
    keywords = json.loads(arguments)
    reply: dict[str, object]
    binary = b""
    try:
        if data is not None:
            keywords["data"] = data.to_bytes()
        if method == "train":
            keywords["report"] = lambda progress: report(json.dumps(progress))
        module = importlib.import_module(f"{__name__}.{_MODULE_OF[method]}")
        result = getattr(module, method)(**keywords)
        if isinstance(result, dict):
            binary = result.pop("binary", b"")
        reply = {"result": result}
    except Exception as error:
        kind = type(error).__name__
        message = str(error) if isinstance(error, TokenizerError) else f"{kind}: {error}"
        reply = {"error": {"kind": kind, "message": message}}
    return json.dumps(reply, separators=(",", ":"), check_circular=False).encode(), binary
