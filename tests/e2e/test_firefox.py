"""Every view of the page, in Firefox."""

import json
from urllib.parse import urlencode

from tests.support.browser import SETTLED, TIMEOUT_MS, firefox_path
from tests.support.node import run

from .demo import BERT, GPT2, reference

TEXT = "🦊 fox bioluminescence 世界"


def test_each_view_works(app, site):
    link = urlencode({"v": 1, "tokenizer": GPT2, "other": BERT, "text": TEXT})
    steps = [
        {"open": f"{site}#{link}", "read": "#chips .chip small"},
        {"click": "#chat-tab", "read": "#prompt bdi"},
        {"click": "#trace-tab", "read": "#trace .card"},
        {"click": "#inspect-tab", "read": "#composition td"},
        {"click": "#compare-tab", "read": "#figures th"},
        {"click": "#train-tab", "read": "#corpus"},
        {"click": "#start-training", "read": "#download-trained"},
    ]
    job = {"executablePath": firefox_path(app), "settled": SETTLED, "timeout": TIMEOUT_MS}
    done = run("node", "firefox.js", json.dumps(job | {"steps": steps}), cwd=app)
    result = json.loads(done.stdout)
    ids, prompt, trace, inspect, compare, _, trained = result["shown"]

    assert result["errors"] == []
    assert list(map(int, ids)) == reference(GPT2).encode(TEXT).ids
    assert prompt[0] == "<|im_start|>"
    assert "ByteLevel" in "".join(trace)
    assert "Punctuation" in inspect
    assert {"GPT-2", "BERT"} <= set(compare)
    assert "Download" in trained[0]
