"""Follows an `IncrementalEncoder` through random edits, as an editor would."""

from puretok.pipeline.incremental import IncrementalEncoder, Patch


def rows_of(result):
    return list(zip(result.ids, result.tokens, result.offsets, result.word_ids, strict=True))


def patched(rows, patch):
    later = [
        (number, token, (start, stop), word)
        if word is None
        else (number, token, (start + patch.shift, stop + patch.shift), word + patch.word_shift)
        for number, token, (start, stop), word in rows[patch.start + patch.removed :]
    ]
    return rows[: patch.start] + rows_of(patch) + later


def check_edits(tokenizer, text, rng, new_text, count, specials=True, split=False):
    """Holds each of `count` edits equal to a fresh encode, and returns those that were patches."""
    encoder = IncrementalEncoder(tokenizer._frozen(), specials, split)
    rows, patches = rows_of(encoder.reset(text)), []
    for _ in range(count):
        start = rng.choice([0, len(text), *rng.choices(range(len(text) + 1), k=8)])
        stop = min(start + rng.choice([0, 0, 1, 1, 3, 40]), len(text))
        inserted = new_text()
        text = text[:start] + inserted + text[stop:]
        result = encoder.edit(start, stop, inserted)
        if isinstance(result, Patch):
            patches.append(result)
            rows = patched(rows, result)
        else:
            rows = rows_of(result)
        fresh = tokenizer.encode(text, add_special_tokens=specials, split_special_tokens=split)
        assert rows == rows_of(fresh), (text, start, stop, inserted)
        assert encoder.text == text
    return patches
