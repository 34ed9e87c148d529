"""Readable forms of tokens, such as " 世" for "Ġä¸ĸ"."""

import codecs

from puretok import Encoding, Tokenizer


def _in_hex(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return f"‹{error.object[error.start : error.end].hex(' ').upper()}›", error.end


codecs.register_error("puretok-page-hex", _in_hex)


def label(tokenizer: Tokenizer, token: str) -> str:
    token_id = tokenizer.token_to_id(token)
    data = None if token_id is None else tokenizer.id_to_bytes(token_id)
    if data is None:
        return token
    text = data.decode("utf-8", "puretok-page-hex").replace("›‹", " ")
    # A mark such as "##" says something, and is readable as it is.
    return token if text in token else text


def labels(tokenizer: Tokenizer, encoding: Encoding) -> dict[str, str]:
    return {token: label(tokenizer, token) for token in set(encoding.tokens) if not token.isascii()}
