"""What a trace says about each stage, and what it flags."""

import json

import pytest

from puretok import Regex, Tokenizer, TokenizerError, explain, models, normalizers


def stage(trace, name):
    return next(each for each in trace["stages"] if each["stage"] == name)


def flags(tokenizer, text, **options):
    trace = tokenizer.trace(text, **options).to_dict()
    return [(flag["kind"], flag["stage"], flag["text"]) for flag in trace["flags"]]


def test_each_stage_has_its_output_with_spans(bert):
    trace = bert.trace("Café[SEP] 海!").to_dict()
    assert [each["stage"] for each in trace["stages"]] == [
        "added_tokens", "normalizer", "pre_tokenizer", "model", "post_processor",
    ]  # fmt: skip
    assert [(p["text"], p["span"], p["id"]) for p in stage(trace, "normalizer")["pieces"]] == [
        ("cafe", [0, 4], None), ("[SEP]", [4, 9], 4), ("  海 !", [9, 12], None),
    ]  # fmt: skip
    edits = [(e["span"], e["before"], e["after"]) for e in stage(trace, "normalizer")["edits"]]
    assert edits == [([0, 1], "C", "c"), ([3, 4], "é", "e"), ([10, 11], "海", " 海 ")]
    assert [token["sequence"] for token in trace["tokens"]] == [None, 0, 0, 0, 0, None]
    assert (trace["decoded"], trace["round_trips"]) == (["cafe [SEP] 海!"], False)
    assert json.loads(json.dumps(trace)) == trace


def test_a_sequence_shows_each_of_its_steps(llama):
    stages = llama.trace("ab").to_dict()["stages"]
    steps = [(each["name"], each["changed"]) for each in stages]
    assert steps == [("Prepend", True), ("Replace", False), ("BPE", True)]


def test_byte_symbols_are_read_back(gpt):
    trace = gpt.trace("洋 done").to_dict()
    pieces = stage(trace, "pre_tokenizer")["pieces"]
    assert [(p["piece"], p["text"]) for p in pieces] == [("æ´ĭ", "洋"), ("Ġdone", " done")]
    assert [token["text"] for token in trace["tokens"]] == [r"\xe6", r"\xb4", r"\x8b", " done"]
    assert trace["round_trips"]


def test_merges_come_in_order_with_ranks(gpt):
    [word] = gpt.trace(" done").to_dict()["words"]
    assert word["symbols"] == list(" done")
    assert [(m["rank"], m["left"], m["right"], m["at"], m["id"]) for m in word["merges"]] == [
        (0, "n", "e", 3, 256), (1, "d", "o", 1, 257), (2, " ", "do", 0, 258),
        (3, " do", "ne", 0, 259),
    ]  # fmt: skip


def test_a_whole_text_is_explained_in_parts(llama):
    words = llama.trace("ab ab ba").to_dict()["words"]
    assert [(w["word"], w["text"], len(w["merges"])) for w in words] == [
        (0, "ab", 2), (0, " ab", 2), (0, " ba", 0),
    ]  # fmt: skip


def test_word_piece_tries_the_longest_first(bert):
    found, failed, long = bert.trace("undone dox " + "a" * 101).to_dict()["words"]
    assert [(each["missed"], each["found"]) for each in found["attempts"]] == [
        (["undone", "undon", "undo", "und"], "un"), (["##done", "##don"], "##do"), ([], "##ne"),
    ]  # fmt: skip
    assert failed["attempts"][-1] == {"missed": ["##x"], "found": None, "id": None}
    assert (long["method"], long["limit"]) == ("too_long", 100)


def test_unigram_gives_the_best_path_and_the_runners_up(t5):
    [word] = t5.trace("ab").to_dict()["words"]
    paths = [word, *word["alternatives"]]
    assert [([piece["text"] for piece in each["path"]], each["score"]) for each in paths] == [
        ([" a", "b"], -5.5), ([" ", "ab"], -5.75), ([" ", "a", "b"], -6.0), ([" ab"], -6.5),
    ]  # fmt: skip


def test_reasons_stop_at_the_limit_and_tokens_do_not(gpt):
    trace = gpt.trace(" do" * 9, max_words=2).to_dict()
    assert (len(trace["words"]), trace["unexplained_tokens"], len(trace["tokens"])) == (2, 7, 9)


def test_unknown_and_lost_characters_are_flagged(bert, t5):
    assert flags(bert, "A\x00 zz\n\ndo [UNK]") == [
        ("lost", "normalizer", "\x00"), ("unknown", "model", "zz"),
        ("lost", "pre_tokenizer", "\n\n"),
    ]  # fmt: skip
    assert flags(t5, "a海洋b") == [("unknown", "model", "海洋")]
    assert t5.trace("海").to_dict()["tokens"][-1]["text"] == "<unk>"


def test_a_character_that_bpe_skips_is_flagged():
    tokenizer = Tokenizer(models.BPE({"!": 0, "!!": 1}, [("!", "!")]))
    assert flags(tokenizer, "!\x04!") == [("lost", "model", "\x04")]


@pytest.mark.parametrize(
    ("normalizer", "text", "lost"),
    [
        (normalizers.NFC(), "e\u0301", []),
        (normalizers.Replace("``", '"'), "``a", []),
        (normalizers.StripAccents(), "e\u0301", ["\u0301"]),
        (normalizers.Strip(), " a\n", [" ", "\n"]),
        (normalizers.Replace(Regex(" {2,}"), " "), "a   b", ["  "]),
    ],
)
def test_an_absorbed_character_is_not_lost(gpt, normalizer, text, lost):
    gpt.normalizer = normalizer
    assert flags(gpt, text) == [("lost", "normalizer", each) for each in lost]


@pytest.mark.parametrize(("direction", "cut"), [("right", "a done"), ("left", "do a")])
def test_truncated_text_is_flagged(bert, direction, cut):
    bert.enable_truncation(3, direction=direction)
    assert flags(bert, "do a done") == [("truncated", "truncation", cut)]


def test_custom_components_are_traced(gpt):
    class Shout:
        def normalize(self, normalized):
            normalized.uppercase()

    gpt.normalizer = normalizers.Normalizer.custom(Shout())
    assert gpt.trace("do").ids == [ord("D"), ord("O")]
    assert "do → DO" in str(gpt.trace("do"))


def test_the_data_is_a_copy(bert):
    trace = bert.trace("do")
    trace.to_dict()["tokens"].clear()
    assert trace.ids == [3, 8, 4]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ({"text": None}, "text must be a str"),
        ({"text": "\ud800"}, "lone surrogate"),
        ({"pair": b"a"}, "pair must be a str"),
        ({"max_words": -1}, "max_words must not be negative"),
        ({"tokenizer": "gpt2"}, "tokenizer must be a Tokenizer"),
    ],
)
def test_wrong_calls_say_why(bert, arguments, complaint):
    with pytest.raises(TokenizerError, match=complaint):
        explain.trace(**{"tokenizer": bert, "text": "a", **arguments})


def test_any_limit_on_words_is_accepted(gpt):
    assert gpt.trace("do done", max_words=10**30).to_dict()["unexplained_tokens"] == 0


def test_byte_tokens_and_the_unknown_token_are_put_in_words(gpt, llama, t5):
    for tokenizer, words in [(gpt, "UTF-8 form"), (llama, "UTF-8 bytes"), (t5, "no piece covers")]:
        trace = tokenizer.trace("🦜")
        assert words in trace.to_dict()["words"][-1]["notes"][0]
        assert words in " ".join(str(trace).split())
    assert gpt.trace("done").to_dict()["words"][0]["notes"] == []
