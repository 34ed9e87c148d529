"""What `chunks` and `DecodeStream` promise, for small tokenizers and real ones alike."""

from itertools import pairwise

from puretok.decoders import DecodeStream


def checked_chunks(tokenizer, text, max_tokens, overlap=0, boundary="word", **switches):
    """The chunks' texts, once their spans are seen to cover `text` within both limits."""
    spans = list(tokenizer.chunks(text, max_tokens, overlap, boundary=boundary, **switches))
    assert ((spans[0][0], spans[-1][1]) if spans else (0, 0)) == (0, len(text))
    for start, end in spans:
        assert start < end
        assert tokenizer.count(text[start:end], **switches) <= max_tokens
    bare = switches | {"add_special_tokens": False}
    for (start, end), (next_start, next_end) in pairwise(spans):
        assert start < next_start <= end < next_end
        assert tokenizer.count(text[next_start:end], **bare) <= overlap
        assert overlap or next_start == end
    return [text[start:end] for start, end in spans]


def streamed(tokenizer, ids, prompt=None, **options):
    """All that a stream gives out, id by id and at the end."""
    stream = DecodeStream(prompt, **options)
    pieces = [*(stream.step(tokenizer, id) for id in ids), stream.flush(tokenizer)]
    assert "" not in pieces
    return "".join(filter(None, pieces))


def check_primed_streams(tokenizer, ids, skip=False):
    """Primed at any point, a stream gives what `decode` has after the prompt's whole characters.

    The text must hold no U+FFFD, which here stands for an unfinished character.
    """
    whole = tokenizer.decode(ids, skip)
    shown = ""
    for size in range(len(ids) + 1):
        # The longest so far, since byte fallback spoils all of a run that ends unfinished.
        shown = max(shown, tokenizer.decode(ids[:size], skip).rstrip("\ufffd"), key=len)
        rest = streamed(tokenizer, ids[size:], ids[:size], skip_special_tokens=skip)
        assert shown + rest == whole, (ids, size)
