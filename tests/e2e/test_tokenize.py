"""The Tokenize view shows the reference's tokens, over the right characters."""

import json

import pytest
from playwright.sync_api import expect

from dev.assets import hub_file

from .demo import BERT, CHINESE_BERT, GPT2, SMOLLM2, T5, fresh_reference, reference, utf16_offset

TEXTS = {
    "english": "Don't re-tokenize 1,234 unbelievable words.",
    "chinese": "海洋监测，你好世界！",
    "emoji": "a 🙂 b 𝒳 c🎉🎉 d",
}


def span(start, end):
    return f"{start}–{end}"


@pytest.mark.parametrize("name", [GPT2, BERT, CHINESE_BERT, T5, SMOLLM2])
def test_table_and_lit_spans_equal_the_reference(demo, name):
    demo.open(name)
    for text in TEXTS.values():
        demo.fill("#text", text)
        expected = reference(name).encode(text)
        assert demo.ids() == expected.ids
        for index, row in enumerate(demo.rows()):
            start, end = expected.offsets[index]
            assert row[:3] == [str(index), expected.tokens[index], str(expected.ids[index])]
            demo.chips.nth(index).focus()
            if expected.sequence_ids[index] is None:
                assert row[3:] == ["special", "–", "–", "–"]
                assert demo.lit_span() is None
                continue
            in_bytes = span(len(text[:start].encode()), len(text[:end].encode()))
            source = text[start:end].replace(" ", "␣")
            assert row[3:] == [source, span(start, end), in_bytes, str(expected.word_ids[index])]
            assert demo.lit_span() == (utf16_offset(text, start), utf16_offset(text, end))


def test_counts_follow_typing(demo):
    demo.open(GPT2)
    demo.page.locator("#text").press_sequentially("Hi 世🙂")
    demo.settle()
    tokens = len(reference(GPT2).encode("Hi 世🙂").ids)
    counts = demo.page.locator("#tokenized .count:visible").all_text_contents()
    assert counts == ["5 characters", "10 bytes", f"{tokens} tokens"]
    assert demo.page.locator("#tokenize .marks i").count() == tokens


def test_hovering_a_chip_a_row_or_the_text_lights_the_others(demo):
    demo.open(GPT2, "one two three")
    demo.chips.nth(1).hover()
    assert (demo.lit_tokens(), demo.lit_span()) == ([1], (3, 7))
    expect(demo.page.locator("#readout")).to_contain_text("characters 3–7")
    demo.page.locator("#token-rows tr").nth(2).hover()
    assert (demo.lit_tokens(), demo.lit_span()) == ([2], (7, 13))
    demo.page.locator("#text").hover(position={"x": 25, "y": 27})
    assert (demo.lit_tokens(), demo.lit_span()) == ([0], (0, 3))


def test_the_caret_lights_every_token_of_its_character(demo):
    text = "a🦜b 世"
    demo.open(GPT2, text)
    demo.page.mouse.move(0, 0)
    offsets = reference(GPT2).encode(text).offsets
    box = demo.page.locator("#text")
    box.press("Control+Home")
    for position in range(len(text)):
        covering = [i for i, (start, end) in enumerate(offsets) if start <= position < end]
        assert len(covering) > 1 or text[position] not in "🦜世"
        lit = demo.page.locator("#chips [aria-selected]")
        expect(lit.first).to_have_attribute("data-index", str(covering[0]))
        expect(lit).to_have_count(len(covering))
        box.press("ArrowRight")


def test_tokens_inside_one_character_share_its_width(demo):
    demo.open(GPT2, "🦜")
    boxes = [mark.bounding_box() for mark in demo.page.locator("#tokenize .marks i").all()]
    assert len(boxes) == len(reference(GPT2).encode("🦜").ids) == 3
    assert boxes[0]["x"] < boxes[1]["x"] < boxes[2]["x"]
    assert demo.chips.locator("bdi").all_text_contents() == [r"\xf0\x9f", r"\xa6", r"\x9c"]


def test_a_token_with_an_empty_span_is_a_tick(demo, hub):
    name = "FacebookAI/roberta-base"
    hub.add(name, hub_file(name).read_bytes())
    demo.open(name, "ab   cd")
    offsets = reference(name).encode("ab   cd").offsets
    index, (place, _) = next((i, o) for i, o in enumerate(offsets) if o[0] == o[1] > 0)
    demo.chips.nth(index).focus()
    assert demo.lit_span() == (place, place)


def test_dropped_text_is_marked_and_counted(demo):
    demo.open(BERT, "soft \u200b\u00ad hyphen")
    assert demo.ids() == reference(BERT).encode("soft \u200b\u00ad hyphen").ids
    expect(demo.page.locator("#dropped-count")).to_have_text("2 characters dropped")
    expect(demo.page.locator("#tokenize .marks .dropped")).to_have_count(1)


@pytest.mark.parametrize(("name", "unknown"), [(BERT, "[UNK]"), (T5, "<unk>")])
def test_an_unknown_token_is_marked_unless_it_was_typed(demo, name, unknown):
    text = f"a 🦜 {unknown}"
    demo.open(name, text)
    assert demo.ids() == reference(name).encode(text).ids
    assert demo.chips.locator("bdi").all_text_contents().count(unknown) == 2
    assert demo.texts("#chips .unknown bdi") == [unknown]
    expect(demo.page.locator("#tokenize .marks .unknown")).to_have_count(1)
    demo.page.locator("#chips .unknown").focus()
    assert demo.lit_span() == (2, 4)


def test_whitespace_is_visible(demo):
    demo.open(GPT2, "a b\tc\nd\u00a0")
    assert "".join(demo.chips.locator("bdi").all_text_contents()) == "a␣b⇥c↵dU+00A0"
    expect(demo.page.locator("#tokenize .marks .newline")).to_have_count(1)


def test_right_to_left_text(demo):
    text = "שלום עולם مرحبا بالعالم"
    demo.open(BERT, text, special=0)
    expected = reference(BERT).encode(text, add_special_tokens=False)
    assert demo.ids() == expected.ids
    first, *_, last = [
        mark.bounding_box() for mark in demo.page.locator("#tokenize .marks i").all()
    ]
    assert first["x"] > last["x"]
    for index in range(8):  # The Hebrew letters. Arabic ones join into shapes without clear edges.
        demo.chips.nth(index).focus()
        assert demo.lit_span() == expected.offsets[index]


@pytest.mark.parametrize("separator", ["\n", " "])
def test_spans_stay_aligned_far_down_a_text_and_after_an_edit(demo, separator):
    text = separator.join(f"Line {n} of 🙂 a text that wraps, somewhere." for n in range(300))
    demo.open(BERT, text, special=0)
    box = demo.page.locator("#text")
    box.press("Control+Home")
    box.press_sequentially("moved ")
    demo.settle()
    text = f"moved {text}"
    offsets = reference(BERT).encode(text, add_special_tokens=False).offsets
    demo.chips.first.press("End")
    for index in range(len(offsets) - 1, 0, -600):
        assert demo.lit_tokens() == [index]
        assert demo.lit_span() == tuple(utf16_offset(text, each) for each in offsets[index])
        for _ in range(6):
            demo.page.keyboard.press("PageUp")


def test_spans_stay_aligned_after_spaces_that_hang_off_a_line(demo):
    text = f"one{' ' * 3000}two{' ' * 300}\nthree"
    demo.open(BERT, text, special=0)
    for index, word in enumerate(text.split()):
        demo.chips.nth(index).focus()
        assert demo.lit_span() == (text.index(word), text.index(word) + len(word))


def test_markup_is_shown_as_text(demo):
    markup = "<script>alert(1)</script><img src=x>"
    tokenizer = fresh_reference(GPT2)
    tokenizer.add_tokens([markup])
    demo.open(GPT2, markup)
    demo.drop("<img src=y>.json", tokenizer.to_str().encode())
    demo.chips.first.focus()
    demo.fill("#ids", str(tokenizer.token_to_id(markup)))
    assert demo.chosen_tokenizer() == "<img src=y>.json"
    assert demo.chips.locator("bdi").all_text_contents() == [markup.replace(" ", "␣")]
    expect(demo.page.locator("#decoded")).to_have_text(markup)
    expect(demo.page.locator("main script, main img")).to_have_count(0)


def test_special_tokens_and_a_second_sentence(demo):
    demo.open(BERT, "How are you?")
    demo.check("Special tokens", False)
    assert demo.ids() == reference(BERT).encode("How are you?", add_special_tokens=False).ids
    demo.check("Special tokens")
    demo.check("Second sentence")
    demo.fill("#pair", "🙂 Fine, thanks")
    expected = reference(BERT).encode("How are you?", "🙂 Fine, thanks")
    assert demo.ids() == expected.ids
    demo.chips.nth(expected.tokens.index("fine")).focus()
    assert (demo.lit_span("#text"), demo.lit_span("#pair")) == (None, (3, 7))


@pytest.mark.parametrize("side", ["right", "left"])
def test_truncation_shows_every_window_padded(demo, side):
    text = "one two three four five six seven eight nine ten eleven"
    demo.open(BERT, text)
    demo.check("Truncate")
    demo.check("Pad")
    settings = {"Max length": 7, "Stride": 1, "Cut from": side, "Pad length": 9, "Pad on": side}
    for label, value in settings.items():
        demo.set(label, value)
    tokenizer = fresh_reference(BERT)
    tokenizer.enable_truncation(7, stride=1, direction=side)
    tokenizer.enable_padding(length=9, direction=side)
    expected = tokenizer.encode(text)
    assert demo.ids() == expected.ids
    for number, window in enumerate(expected.overflowing, 2):
        demo.click("Next window")
        expect(demo.page.locator("#window-pager")).to_contain_text(f"Window {number} of 3")
        assert demo.ids() == window.ids
        assert demo.page.locator("#chips .padding").count() == window.attention_mask.count(0)
        assert demo.page.locator("#tokenize .marks i").count() == window.special_tokens_mask.count(
            0
        )
    expect(demo.page.get_by_label("Next window")).to_be_disabled()


def test_turning_to_a_window_scrolls_the_text_to_it(demo):
    demo.open(BERT, "line\n" * 150, truncate=102)
    demo.click("Next window")
    assert demo.lit_span() == (500, 504)


def test_truncation_strategy(demo):
    texts = "a b c d e f", "g h i j"
    demo.open(BERT, texts[0], pair=texts[1], truncate=11)
    demo.set("Shorten", "only_second")
    tokenizer = fresh_reference(BERT)
    tokenizer.enable_truncation(11, strategy="only_second")
    assert demo.ids() == tokenizer.encode(*texts).ids


def test_an_impossible_stride_is_explained_and_recovered_from(demo):
    demo.open(BERT, "one two three four five", truncate=4, stride=9)
    expect(demo.page.locator("#tokenize-error")).to_contain_text("stride")
    assert demo.ids() == []
    demo.set("Stride", 0)
    expect(demo.page.locator("#tokenize-error")).to_be_hidden()
    assert len(demo.ids()) == 4


def test_a_lone_surrogate_is_explained(demo):
    demo.open(GPT2)
    demo.page.locator("#text").evaluate(
        """(box) => {
            box.value = "a" + String.fromCharCode(0xd83d);
            box.dispatchEvent(new Event("input"));
        }"""
    )
    expect(demo.page.locator("#tokenize-error")).to_contain_text("surrogate")


def test_decoding_pasted_ids(demo):
    ids = reference(BERT).encode("Hello 世界").ids
    demo.open(BERT)
    decoded, error = demo.page.locator("#decoded"), demo.page.locator("#decode-error")
    demo.fill("#ids", str(ids))
    expect(decoded).to_have_text(reference(BERT).decode(ids, skip_special_tokens=False))
    demo.check("Skip special")
    expect(decoded).to_have_text(reference(BERT).decode(ids))
    demo.check("Skip special", False)
    for pasted, cause in [
        ("7592 -1", "“-1” is not an id"),
        ("99999", "no token with the id 99999"),
    ]:
        demo.fill("#ids", pasted)
        expect(error).to_contain_text(cause)
        expect(decoded).to_be_empty()
    demo.fill("#ids", "")


def test_copying_ids_and_json(demo):
    demo.open(T5, "Hello 世界")
    expected = reference(T5).encode("Hello 世界")
    demo.click("Copy ids")
    expect(demo.page.locator("#toast")).to_contain_text("ids")
    assert json.loads(demo.clipboard()) == expected.ids
    demo.click("Copy JSON")
    expect(demo.page.locator("#toast")).to_contain_text("JSON")
    copied = json.loads(demo.clipboard())
    assert copied["offsets"] == [list(pair) for pair in expected.offsets]
    for field in ["ids", "tokens", "word_ids", "type_ids", "attention_mask"]:
        assert copied[field] == getattr(expected, field)
