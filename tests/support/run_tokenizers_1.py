"""A script for `tokenizers` 1.0.0, which cannot share a process with the reference.

It reads jobs as JSON: each loads a file, saves it in format 2.0 if asked, and encodes some texts.
"""

import json
import sys

from tokenizers import Tokenizer


def run(source, target, texts):
    if target:
        Tokenizer.from_file(source).save(target, pretty=False)
    compiled = Tokenizer.from_file(target or source).compile()
    encodings = [compiled.encode(text) for text in texts]
    return [[each.ids, each.type_ids, compiled.decode(each.ids)] for each in encodings]


if __name__ == "__main__":
    json.dump([run(*job) for job in json.load(sys.stdin)], sys.stdout)
