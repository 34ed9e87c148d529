"""`from_pretrained` inside a real browser, which downloads by synchronous XMLHttpRequest."""

import gzip
import json
import socket

import pytest
import sentencepiece

from dev.assets import hub_file
from dev.site.server import LOOPBACK

from .demo import CHINESE_BERT, T5, reference

TEXT = "Héllo 世界"

MODULE = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
export async function run({ wheel, hub, code }) {
    const pyodide = await loadPyodide({ env: { HF_ENDPOINT: hub } });
    await pyodide.loadPackage(new URL(wheel, import.meta.url).href);
    return pyodide.runPython(code);
}
"""

RUN = {
    "main thread": "async (job) => (await import('./run.mjs')).run(job)",
    "worker": """(job) => new Promise((resolve, reject) => {
        const source = `import { run } from "${new URL("run.mjs", location.href)}";
            run(${JSON.stringify(job)}).then(postMessage, reportError);`;
        const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
        const worker = new Worker(url, { type: "module" });
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message));
    })""",
}

CODE = """
import json
from puretok import Tokenizer
from puretok.errors import DownloadError

def outcome(source):
    try:
        return Tokenizer.from_pretrained(source).encode({text!r}, add_special_tokens=False).ids
    except DownloadError as error:
        return str(error)

json.dumps({{name: outcome(source) for name, source in {sources!r}.items()}})
"""


@pytest.fixture
def dead_address():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind((LOOPBACK, 0))
        yield f"http://{LOOPBACK}:{reserved.getsockname()[1]}"


@pytest.mark.parametrize("place", RUN)
def test_downloads_arrive_intact_or_fail_clearly(
    fresh, site_folder, host, hub, dead_address, place
):
    bert, spiece = hub_file(CHINESE_BERT).read_bytes(), hub_file(T5, "spiece.model")
    hub.add("xhr/text", bert)
    hub.add("xhr/closed", bert, cors=False)
    # One wrong byte would fail gzip's checksum.
    hub.add("xhr/files", gzip.compress(bert), "tokenizer.json.gz")
    hub.add("xhr/files", spiece.read_bytes(), "spiece.model")
    hub.add("xhr/files", bert.decode().encode("utf-16"), "utf-16.json")
    files = f"{hub.url}/xhr/files/resolve/main"
    sources = {
        "name": "xhr/text",
        "gzip": f"{files}/tokenizer.json.gz",
        "utf-16": f"{files}/utf-16.json",
        "binary": f"{files}/spiece.model",
        "absent": "xhr/absent",
        "cors": "xhr/closed",
        "down": f"{dead_address}/tokenizer.json",
    }
    (site_folder / "run.mjs").write_text(MODULE)
    (site_folder / "blank.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    fresh.page.goto(f"{fresh.site}blank.html")
    job = {
        "wheel": json.loads((site_folder / "site.json").read_text())["install"],
        "hub": hub.url,
        "code": CODE.format(text=TEXT, sources=sources),
    }
    got = json.loads(fresh.page.evaluate(RUN[place], job))

    expected = reference(CHINESE_BERT).encode(TEXT, add_special_tokens=False).ids
    assert got["name"] == got["gzip"] == got["utf-16"] == expected
    assert got["binary"] == sentencepiece.SentencePieceProcessor(str(spiece)).encode(TEXT)
    assert "404" in got["absent"]
    assert "CORS" in got["cors"]
    assert "network" in got["down"]
    fresh.watch.forgive("Failed to load resource", "xhr/closed")
    fresh.watch.check(host, hub.url, dead_address)
