"""Runs inside Pyodide: compares puretok with the recordings that it is given, a line for each."""

import json
import pickle
import sys
from pathlib import Path

from puretok import Tokenizer
from puretok.compat.parity import describe, first_difference, observe


def replay(path, description, observations):
    tokenizer = Tokenizer.from_file(path)
    differences = [first_difference(None, describe(tokenizer), description)]
    differences += [first_difference(c, observe(tokenizer, c), seen) for c, seen in observations]
    return [repr(difference) for difference in differences if difference]


if __name__ == "__main__":
    for recording in sys.argv[1:]:
        print(json.dumps([sys.platform, replay(*pickle.loads(Path(recording).read_bytes()))]))
