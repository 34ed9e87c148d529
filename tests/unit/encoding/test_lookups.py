import random

from puretok.encoding.lookups import SpanIndex, tokens_by_word


def test_the_index_of_spans_finds_what_a_scan_finds():
    for seed in range(300):
        rng = random.Random(seed)
        spans = [(rng.randrange(12), rng.randrange(12)) for _ in range(rng.randrange(8))]
        index = SpanIndex(spans)
        for position in range(13):
            holders = (at for at, (start, stop) in enumerate(spans) if start <= position < stop)
            assert index.find(position) == next(holders, None), seed


def test_a_word_ends_where_a_later_one_begins():
    word_ids = [7, None, 0, None, 0, 2, 1, 2, 0, 3]
    assert tokens_by_word(word_ids, range(1, 10)) == {0: (2, 5), 2: (5, 8), 3: (9, 10)}
