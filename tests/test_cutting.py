import random

from puretok.cutting import ChunkMemo
from puretok.memo import LONGEST_TEXT, Memo, TextMemo


def cut_by_the_rule(text, mark, unsafe):
    chunks = []
    for at, char in enumerate(text):
        if at == 0 or (char == mark and text[at - 1] not in unsafe):
            chunks.append("")
        chunks[-1] += char
    return chunks


def test_chunks_begin_at_every_safe_mark():
    rng = random.Random(0)
    for unsafe in ("", " ", "\n", " \n", " \na"):
        chunks = ChunkMemo(lambda chunk: chunk, " ", frozenset(unsafe))
        for _ in range(400):
            text = "".join(rng.choices("ab   \n" + rng.choice(["", "\0"]), k=rng.randrange(12)))
            assert [chunk for chunk in chunks(text) if chunk] == cut_by_the_rule(text, " ", unsafe)


def test_a_chunk_is_computed_once():
    seen = []
    chunks = ChunkMemo(seen.append, " ", frozenset())
    list(chunks("a b b c b"))
    list(chunks("a c b"))
    assert seen == ["a", " b", " c"]


def test_caches_stay_bounded():
    small = Memo(str, capacity=10)
    texts = TextMemo(len, budget=1000)
    for number in range(1000):
        assert small[number] == str(number)
        assert texts[f"{number:020}"] == 20
    assert len(small) <= 10
    assert len(texts) <= 1000 // 20


def test_long_texts_are_not_kept():
    texts = TextMemo(len)
    assert texts["a" * (LONGEST_TEXT + 1)] == LONGEST_TEXT + 1
    assert not texts
