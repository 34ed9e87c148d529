"""What `chunks` and `DecodeStream` promise, for small tokenizers and real ones alike."""

from itertools import pairwise

from puretok.decoders import DecodeStream


def checked_chunks(tokenizer, text, max_tokens, overlap=0, **switches):
    """The chunks' texts, once their spans are seen to cover `text` within both limits."""
    spans = list(tokenizer.chunks(text, max_tokens, overlap, **switches))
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


def streamed(tokenizer, ids, **options):
    """All that a stream gives out, id by id and at the end."""
    stream = DecodeStream(**options)
    pieces = [*(stream.step(tokenizer, id) for id in ids), stream.flush(tokenizer)]
    assert "" not in pieces
    return "".join(filter(None, pieces))
