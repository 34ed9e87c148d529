"""Steps for `auto_steps`: the methods that notebooks call, and seeded random calls."""

import random

TEXTS = [
    "Hello world",
    "I can't say it's so , or isn't it ?",
    "Naïve café — 海洋监测 🐋!",
    "def f(x):\n    return x != 1",
    "The keeper of the lighthouse photographed a whale at dawn, and wrote 1,234 words about it.",
    "a",
    "",
    " lead and trail ",
]
_FLAGS = [
    "add_special_tokens",
    "return_token_type_ids",
    "return_attention_mask",
    "return_overflowing_tokens",
    "return_special_tokens_mask",
    "return_offsets_mapping",
    "return_length",
]
_PAD_OPTIONS = {
    "padding": [True, True, False, "longest", "max_length", "do_not_pad"],
    "max_length": [8, 9, 12, 16, 24, 40],
    "pad_to_multiple_of": [None, 2, 4, 8],
    "padding_side": ["left", "right"],
    "return_tensors": [None, "np"],
    "return_attention_mask": [True, False],
}
_CALL_OPTIONS = {
    **_PAD_OPTIONS,
    "truncation": [True, True, False, "longest_first", "only_first", "only_second"],
    "stride": [0, 1, 2, 3],
    **dict.fromkeys(_FLAGS, (True, False)),
}
_ROLES = ["bos", "eos", "unk", "sep", "pad", "cls", "mask"]
_IDS = f"tok.encode({TEXTS[1]!r})"
_TRANSCRIPT = "<|startofprev|>a prompt<|startoftranscript|><|0.00|>said<|1.02|> <|1.|>"

READING = [
    *(f"tok.{role}_token, tok.{role}_token_id" for role in _ROLES),
    "len(tok), tok.vocab_size, len(tok.get_vocab()), tok.is_fast",
    "tok.model_max_length, tok.max_len_single_sentence, tok.max_len_sentences_pair",
    "tok.padding_side, tok.truncation_side, tok.pad_token_type_id",
    "tok.model_input_names",
    "tok.special_tokens_map",
    "tok.all_special_tokens, tok.all_special_ids",
    "tok.get_added_vocab()",
    "list(tok.added_tokens_decoder.items())[:3], list(tok.added_tokens_decoder.items())[-3:]",
    "tok.chat_template",
    "tok.num_special_tokens_to_add(), tok.num_special_tokens_to_add(pair=True)",
    *(f"tok.tokenize({text!r})" for text in TEXTS),
    *(f"tok.decode(tok.encode({text!r}))" for text in TEXTS),
    "tok.tokenize('one', 'two', add_special_tokens=True)",
    "tok.encode('one', 'two'), tok.encode('one', ''), tok.encode('one', return_tensors='np')",
    "tok('x'.join(tok.all_special_tokens[:3]))",
    "tok('x'.join(tok.all_special_tokens[:3]), split_special_tokens=True)",
    "tok(['one', 'two words'], text_target=['three', 'four'])",
    "tok(text_target='three', text_pair_target='four')",
    f"tok.decode({_IDS}, skip_special_tokens=True)",
    f"tok.decode({_IDS}, clean_up_tokenization_spaces=True)",
    f"tok.decode({_IDS}, clean_up_tokenization_spaces=False)",
    f"tok.decode(numpy.array({_IDS})), tok.decode(300), tok.decode(numpy.int64(300))",
    f"tok.decode([{_IDS}, [300]])",
    f"tok.batch_decode(numpy.array([{_IDS}] * 2), skip_special_tokens=True)",
    f"tok.batch_decode({_IDS})",
    f"tok.decode(tok.encode({_TRANSCRIPT!r}))",
    f"tok.decode(tok.encode({_TRANSCRIPT!r}, add_special_tokens=False), skip_special_tokens=True)",
    "tok.decode([]), tok.batch_decode([]), tok.decode([10**7])",
    f"tok.convert_ids_to_tokens({_IDS}), tok.convert_ids_to_tokens(300)",
    f"tok.convert_ids_to_tokens(numpy.array({_IDS}), skip_special_tokens=True)",
    "tok.convert_tokens_to_ids(['a', 'no such token']), tok.convert_tokens_to_ids('a')",
    f"tok.convert_tokens_to_string(tok.tokenize({TEXTS[1]!r}))",
    f"tok.get_special_tokens_mask({_IDS}, already_has_special_tokens=True)",
    "tok(['a', 'b c d'], padding=True)",
]
EDITING = [
    "tok.add_tokens(['lighthouse keeper', 'a']), tok.add_tokens('<one>'), len(tok)",
    "tok.add_tokens(['<two>'], special_tokens=True), tok.all_special_tokens",
    "tok.add_special_tokens({'mask_token': '<gap>', 'additional_special_tokens': ['<three>']})",
    "tok.mask_token_id, tok.all_special_ids, len(tok), tok.vocab_size",
    "tok.encode('a lighthouse keeper <one><two> <gap> <three>')",
    "tok.decode(tok.encode('a<two>b <gap> <three>'), skip_special_tokens=True)",
    "tok.cls_token_id = 300",
    "tok.cls_token",
]


def random_calls(seed, count):
    rng = random.Random(seed)
    steps = ["tok.pad_token = tok.pad_token or tok.eos_token or 'a'"]
    for _ in range(count):
        if rng.random() < 0.15:
            side = rng.choice(["padding_side", "truncation_side"])
            steps.append(f"tok.{side} = {rng.choice(['left', 'right'])!r}")
        steps.append(_random_pad(rng) if rng.random() < 0.15 else _random_call(rng))
    return steps


def _some(rng, choices):
    options = {name: rng.choice(values) for name, values in choices.items() if rng.random() < 0.5}
    if options.get("padding") == "max_length":  # Some models take over 100,000 tokens.
        options.setdefault("max_length", 16)
    return options


def _random_call(rng):
    options = _some(rng, _CALL_OPTIONS)
    if rng.random() < 0.25:
        options["is_split_into_words"] = True
    size = rng.choice([None, 1, 2, 3])

    def texts():
        chosen = rng.choices(TEXTS, k=size or 1)
        chosen = [text.split() for text in chosen] if "is_split_into_words" in options else chosen
        return chosen if size else chosen[0]

    arguments = [texts() for _ in range(rng.choice([1, 2]))]
    if size and len(arguments) == 2 and rng.random() < 0.3 and "is_split_into_words" not in options:
        arguments = [list(zip(*arguments, strict=True))]
    return f"described(tok(*{arguments!r}, **{options!r}))"


def _random_pad(rng):
    texts = rng.choices(TEXTS[:6], k=3)
    asked = {name: rng.random() < 0.5 for name in _FLAGS[1:3] + _FLAGS[4:5]}
    inputs = rng.choice(
        [
            f"tok({texts!r}, **{asked!r})",
            f"tok({texts[0]!r}, **{asked!r})",
            f"[dict(tok(text, **{asked!r}), label=0.5) for text in {texts!r}]",
            f"[dict(input_ids=numpy.array(tok.encode(text))) for text in {texts!r}]",
        ]
    )
    return f"tok.pad({inputs}, **{_some(rng, _PAD_OPTIONS)!r})"
