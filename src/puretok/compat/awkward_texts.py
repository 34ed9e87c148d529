"""Short texts on which tokenizers tend to disagree. `puretok check` tries them all."""

AWKWARD_TEXTS = (
    # Nothing, and white space of every kind, in every place.
    "",
    " ",
    "a",
    " a",
    "a ",
    "  two  spaces   three    ",
    "\n",
    "\tindent\n\n\n  more\r\nCRLF\rCR \n \n\t \r\n\r\n end",
    "no\xa0break thin\u2009wide\u3000line\u2028para\u2029next\x85ogham\u1680 \xa0 \u202f.",
    "\x1cseparators \x1d are\x1e not \x1f spaces\x0b\x0c",
    " " * 70 + "x" + "\n" * 35 + "\t" * 20,
    # Controls and invisible characters.
    "\x00null\x00 bell\x07 !\x04! escape\x1b[0m delete\x7f \x80\x9f",
    "\ufeffmark soft\xadhyphen zero\u200bwidth non\u200cjoiner word\u2060joiner \u202eback\u202c",
    "\ufffd replaced \ue000 private \U000f0000 \U0010ffff \uffff unassigned \u0378 \U000e0041",
    # English, numbers and code.
    "Hello, world! It's 9:41, and we'll see; they'd've gone. I'M HERE, YOU'RE NOT, isn’t it?",
    "'s 'S 'ſ 'll 'LL ''s o'clock rock'n'roll do not , n't . 're",
    "1 12 123 1234 12345 1234567890123 3.14159 1,000,000 -7e+10 0xFF v2.0.1 2026-12-25",
    "٣١٤١٥ १२३४ ４２ x² ½ Ⅻ ① 〇 𝟘𝟙𝟚𝟛",
    "def f(x: int) -> str:\n    return f'{x!r:>4}'  # why?\n\n\tif (a&&b||!c) { d[0]+=1; }//\n",
    "camelCaseHTTPServer snake_case_name kebab-case __init__ $HOME @user #tag ~/a/b.c C:\\d",
    "https://example.com/a?b=1&c=%20#d name@example.org <p class='x'>&amp;</p>",
    "wait... what?!?! (((yes))) ---- ==== **** «so» “so” ‚so‘ — – … ¿qué? § ¶ † € £ ¥ © ™ ± ×",
    "aGVsbG8gd29ybGQ+Pz8/IQ== e3b0c44298fc1c149afbf4c8996fb924",
    # Ties, long words, and words that are tokens yet split.
    "ggggg aaaaaaa yyyy Its zzzzzzzzz ababababab",
    "x" * 100 + " " + "y" * 101 + " " + "pneumonoultramicroscopic" * 12,
    # Case and normalization.
    "ΟΔΟΣ Σ ΣΑΣ. İstanbul ıI Straße ẞ ǅ ǈ ŉ ᾈ ᲐᲑ Ꭰꭰ 𐐀𐐨",
    "café cafe\u0301 Vie\u0302\u0323t Vie\u0323\u0302t Å A\u030a \u212b \u2126 ª\u0300 Ａ\u0301",
    "\u0301alone \u0301 a\u0315\u0300\u05ae\u0300 Z\u0351\u036b\u0343a\u0363\u0317l\u0334go",
    "ﬁ ﬄ ﷺ ㍿ ㈱ ｶﾞｷﾞ Ｆｕｌｌ ¨ ´ ℃ 𝐛𝐨𝐥𝐝 ㋿ \uf900 \U0002f800",
    "a\U0001d16d\U0001d165 a\u07fd\u0334 \U00011935\U00011930 \u0344 \u0f73 \u1e9b\u0323",
    "\U0001e030 \U00031350 \U00010d50\U00010d70 \u1c89 \ua7cb \U0001fae8 \U00011f04",
    # Other scripts.
    "你好，世界！这是一个测试。繁體字與简体字，「引号」（括号）、𠀀𪚥 中 文 abc中文123",
    "こんにちは、カタカナー々と漢字。ｺﾝﾆﾁﾊ か\u3099",
    "안녕하세요 세계 \u1112\u1161\u11ab\u1100\u1173\u11af ㄱㅏ",
    "مرحبًا بالعالم، ١٢٣؟ \u0600٤ שָׁלוֹם עוֹלָם mixed",
    "नमस्ते दुनिया क्\u200dष क्षि। বাংলা தமிழ் ශ්\u200dරී",
    "สวัสดีชาวโลก น้ำ ພາສາລາວ မြန်မာ ខ្មែរ བོད་སྐད།",
    "Привет, мир! Ёлка й и\u0306 Γειά σου Բարեւ გამარჯობა ሰላም",
    "😀 🦊🦊 👩\u200d👩\u200d👧\u200d👦 👍🏽 🇯🇵🇫🇷🇩 ❤\ufe0f 1\ufe0f\u20e3 a😀b",
    # Text that looks like a tokenizer's own notation.
    "▁ ▁word a▁b ▁▁ >▁</ > </ Ġ Ġword Ċ đi ##ing ## a</w> <0x41> <0xE4>",
    "[CLS] [SEP][MASK] [unk] <s></s> <unk> <mask> <pad><|endoftext|> <|im_start|>user <extra_id_0>",
)
