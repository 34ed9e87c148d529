"""Counts texts and prompts with either a `Tokenizer` or an `AutoTokenizer`."""

from __future__ import annotations

from typing import Any

from puretok.chat.prompts import choose_template, prompt
from puretok.common import checks
from puretok.common.checks import Json
from puretok.explain.result import check_tokenizer

_ROLES = "bos_token", "eos_token", "unk_token", "sep_token", "pad_token", "cls_token", "mask_token"


class TokenCounter:
    def __init__(self, tokenizer: Any, split_special_tokens: bool | None = None) -> None:
        self.holder = check_tokenizer(tokenizer, "tokenizer")
        if split_special_tokens is None:
            split_special_tokens = getattr(tokenizer, "split_special_tokens", None)
        self.splits_specials = self.holder._splits_specials(split_special_tokens)
        self._templates = getattr(tokenizer, "chat_template", None)
        roles = {role: token for role in _ROLES if (token := getattr(self.holder, role))}
        self._special_tokens = getattr(tokenizer, "special_tokens_map", roles)

    def count(self, text: str, add_special_tokens: bool) -> int:
        texts = (checks.string(text, "the text"),)
        return self.holder._frozen().count_tokens(texts, add_special_tokens, self.splits_specials)

    def template(self, asked: str | None, tools: Any) -> str:
        return choose_template(self._templates, asked, tools)

    def prompt(
        self, conversation: Any, chat_template: str | None, variables: Json, **options: Any
    ) -> str:
        template = self.template(chat_template, options.get("tools"))
        variables = self._special_tokens | variables
        text = prompt(conversation, template, variables=variables, **options).text
        return checks.string(text, "the prompt")
