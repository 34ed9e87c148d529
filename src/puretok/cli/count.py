"""`puretok count`."""

from __future__ import annotations

import argparse

from puretok.cli import options
from puretok.cli.output import print_json, print_table


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_tokenizer(parser)
    options.add_text(parser)
    options.add_special_token_switches(parser)
    options.add_json(parser)


def run(arguments: argparse.Namespace) -> None:
    tokenizer = options.load_tokenizer(arguments.tokenizer, arguments)
    rows = []
    for name, text in options.read_texts(arguments):
        tokens = tokenizer.count(
            text,
            add_special_tokens=arguments.add_special_tokens,
            split_special_tokens=arguments.split_special_tokens,
        )
        rows.append((tokens, len(text), len(text.encode()), name))
    header = "tokens", "characters", "bytes", "file"
    if arguments.json:
        for row in rows:
            print_json(dict(zip(header, row, strict=True)))
    elif len(rows) == 1:
        print(rows[0][0])
    else:
        totals = map(sum, zip(*(row[:3] for row in rows), strict=True))
        print_table(header, [*rows, (*totals, "total")])
