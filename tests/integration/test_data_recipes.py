"""The recipes of `docs/data.md` run with the real libraries, and their own assertions hold."""

import os
import subprocess
import sys
import textwrap

from dev.assets import ROOT
from tests.support.packages import installed
from tests.support.real_folders import real_folder

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
TOOLS = (
    "datasets==5.2.0",
    "dask==2026.8.0",
    "distributed==2026.8.0",
    "langchain-text-splitters==1.1.3",
    "semchunk==4.1.1",
)
# Workers import the script too, so this holds in every process.
LOOPBACK_ONLY = """
import sys

def refuse_other_hosts(event, arguments):
    if event == "socket.connect" and isinstance(address := arguments[1], tuple):
        if address[0] != "127.0.0.1":
            raise OSError(f"{address} is not this machine")

sys.addaudithook(refuse_other_hosts)
"""
# What the page says without showing it. `tokenizer` is by now the plain one.
CLAIMS = """
assert len(semchunk.chunkerify(tokenizer, chunk_size=256)(text)) == 1

with Client(n_workers=1, host="127.0.0.1", dashboard_address=None) as client:
    assert client.submit(tokenizer.count, text).result() == tokenizer.count(text)
counted = dataset.map(lambda row: {"tokens": tokenizer.count(row["text"])}, num_proc=2)
assert sum(counted["tokens"]) == summary.to_dict()["tokens"]

fingerprints = set()
for _ in range(2):
    tokenizer = AutoTokenizer.from_pretrained(tokenizer_path)
    fingerprints |= {dataset.map(encode, batched=True)._fingerprint for _ in range(2)}
assert len(fingerprints) == 1
print("done")
"""


def test_the_recipes(tmp_path):
    blocks = (ROOT / "docs/data.md").read_text("utf-8").split("```python\n")[1:]
    code = "".join(block.partition("```")[0] for block in blocks) + CLAIMS
    assert len(blocks) == 6
    code = code.replace(f'"{MODEL}"', "tokenizer_path")
    script = tmp_path / "recipes.py"
    script.write_text(
        f"{LOOPBACK_ONLY}tokenizer_path = {str(real_folder(MODEL))!r}\n"
        f'if __name__ == "__main__":\n{textwrap.indent(code, "    ")}',
        "utf-8",
    )
    environment = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(str, [installed(*TOOLS), ROOT / "src"])),
        "HF_HOME": str(tmp_path),
        "HF_HUB_OFFLINE": "1",
    }
    command = [sys.executable, "-S", script]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=600)
    assert (done.returncode, done.stdout) == (0, "done\n"), done.stderr
