"""The models of `fixtures/models.json`: their pipelines, and what the manual claims for each."""

import json

import pytest
import tokenizers

from dev.assets import REAL_TOKENIZERS, ROOT
from puretok import Tokenizer
from puretok.compat.parity import builtin_cases, text_cases
from tests.support.format_samples import own_lines
from tests.support.parity import assert_same, corpus_cases
from tests.support.pipelines import PIPELINES
from tests.support.shared import SHARED_MODELS

FIXTURE = json.loads((ROOT / "fixtures/models.json").read_bytes())
MODELS, SOURCES = FIXTURE["models"], FIXTURE["sources"]


@pytest.fixture(scope="module", params=PIPELINES)
def both(request):
    saved = PIPELINES[request.param]().to_str()
    return Tokenizer.from_str(saved), tokenizers.Tokenizer.from_str(saved)


def test_pipeline_on_our_own_texts(both):
    own = text_cases(both[0], "own texts", "\n".join(own_lines()), every=2)
    assert_same(*both, [*builtin_cases(both[0]), *own])


def test_pipeline_on_the_corpus(both):
    assert_same(*both, corpus_cases(both[0], documents=2))


def evidence(model):
    """What the tests show, worked out from what they run. Hub names hold a slash."""
    tested = set(model["tested"])
    assert tested <= {*REAL_TOKENIZERS, *SHARED_MODELS, *PIPELINES}
    if not tested:
        return "untested"
    if model["sources"]:
        return "pipeline only"
    files = tested - set(PIPELINES)
    assert files
    return (
        "real file"
        if all("/" in name and name not in SHARED_MODELS for name in files)
        else "third-party copy"
    )


def test_each_claim_is_backed_by_a_test():
    assert len({model["name"] for model in MODELS}) == 40
    assert [model["evidence"] for model in MODELS] == list(map(evidence, MODELS))
    assert {name for model in MODELS for name in model["tested"]} >= set(PIPELINES)
    assert {name for model in MODELS for name in model["sources"]} == set(SOURCES)


def table_row(model):
    tested = ", ".join(f"`{name}`" for name in model["tested"])
    sources = " ".join(f"[{name}]" for name in model["sources"])
    cells = model["name"], model["evidence"], tested, f"{model['note']} {sources}".strip()
    return f"| {' | '.join(cells)} |"


def test_the_manual_agrees_with_the_fixture():
    manual = (ROOT / "docs/models.md").read_text("utf-8")
    assert "|---|\n" + "\n".join(map(table_row, MODELS)) + "\n\n" in manual
    assert manual.endswith("".join(f"[{name}]: {url}\n" for name, url in SOURCES.items()))
    for kind in {model["evidence"] for model in MODELS}:
        assert f"| {kind} | {sum(model['evidence'] == kind for model in MODELS)} |" in manual
