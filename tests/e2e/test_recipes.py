"""The pages printed in docs/browser.md work as they stand."""

import json
import re
import shutil

from dev.assets import ROOT, hub_file, npm_package

from .demo import GPT2, reference

MINILM = "Xenova/all-MiniLM-L6-v2"


def run_recipe(heading, demo, site_folder):
    section = (ROOT / "docs/browser.md").read_text("utf-8").partition(f"\n## {heading}\n")[2]
    html = re.search(r"```html\n(.*?)```", section, re.DOTALL)[1]
    (site_folder / "recipe.html").write_text(html, "utf-8")
    demo.page.goto(f"{demo.site}recipe.html")
    return json.loads(demo.page.locator("output:not(:empty)").text_content())


def test_puretok_in_a_page_of_ones_own(fresh, site_folder):
    ids = run_recipe("In your own page", fresh, site_folder)
    assert ids == reference(GPT2).encode("Hello 世界").ids


def test_padded_ids_give_related_sentences_closer_embeddings(fresh, site_folder):
    runtime = npm_package("onnxruntime-web") / "dist"
    needed = ["ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]
    folders = {
        "ort": [runtime / name for name in needed],
        "minilm": [hub_file(MINILM), hub_file(MINILM, "onnx/model_quantized.onnx")],
    }
    for folder, files in folders.items():
        (site_folder / folder).mkdir()
        for file in files:
            shutil.copy(file, site_folder / folder)
    scores = run_recipe("Sentence embeddings with onnxruntime-web", fresh, site_folder)
    assert scores["related"] > 0.5
    assert scores["unrelated"] < 0.2
