"""`puretok decode`."""

from __future__ import annotations

import argparse
import json
import sys

from puretok import checks
from puretok.cli import options
from puretok.cli.output import print_json, visible
from puretok.errors import ArgumentError


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_tokenizer(parser)
    parser.add_argument(
        "ids",
        nargs="*",
        help="ids apart by spaces or commas, or the output of encode --json "
        "(default: standard input)",
    )
    options.add_files(parser, "ids")
    parser.add_argument(
        "--keep-special-tokens", action="store_true", help="show tokens such as [CLS] too"
    )
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    tokenizer = options.load_tokenizer(arguments.tokenizer, arguments)
    arguments.text = " ".join(arguments.ids) or None
    for name, source in options.read_texts(arguments):
        for ids in _parse_ids(source):
            for number in set(ids):
                if tokenizer.id_to_token(number) is None:
                    raise ArgumentError(f"{number} is not an id of this tokenizer")
            text = tokenizer.decode(ids, not arguments.keep_special_tokens)
            if arguments.json:
                print_json({"file": name, "text": text})
            elif sys.stdout.isatty():
                print(*map(visible, text.split("\n")), sep="\n")
            else:
                print(text)


def _parse_ids(source: str) -> list[list[int]]:
    if source.lstrip().startswith("{"):
        try:
            lists = [json.loads(line)["ids"] for line in source.split("\n") if line.strip()]
        except (ValueError, LookupError, TypeError, RecursionError):
            raise ArgumentError('each line of JSON must be an object with "ids"') from None
        return [checks.list_of(checks.natural)(ids, "ids") for ids in lists]
    words = source.translate(dict.fromkeys(b",[]", " ")).split()
    for word in words:
        if not word.isdecimal() or len(word) > 20:
            raise ArgumentError(f"{checks.brief(word)} is not an id: ids are whole numbers from 0")
    return [list(map(int, words))]
