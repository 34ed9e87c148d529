"""The chat methods of an `AutoTokenizer`."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from puretok.auto.arguments import refuse, warn
from puretok.auto.calling import Calling, TensorType
from puretok.common import checks
from puretok.common.checks import Json
from puretok.errors import ArgumentError
from puretok.text.alignment import Span

Tools = Iterable[Json | Callable[..., Any]]


class ChatMethods(Calling):
    def apply_chat_template(
        self,
        conversation: Iterable[Any],
        tools: Tools | None = None,
        documents: Iterable[Json] | None = None,
        chat_template: str | None = None,
        add_generation_prompt: bool = False,
        continue_final_message: bool | str = False,
        tokenize: bool = True,
        *,
        padding: bool | str = False,
        truncation: bool | str = False,
        max_length: int | None = None,
        return_tensors: TensorType | None = None,
        return_dict: bool = True,
        return_assistant_tokens_mask: bool = False,
        tokenizer_kwargs: Json | None = None,
        **variables: Any,
    ) -> Any:
        """A model's inputs for a list of messages, or for a batch of such lists.

        `return_dict=False` gives only the ids, and `tokenize=False` the text. `variables`, such as
        `enable_thinking`, go to the template. This needs jinja2.
        """
        from puretok.chat.prompts import prompt, unused_variables

        if variables.pop("sanitize_control_tokens", None):
            refuse(["sanitize_control_tokens"], "apply_chat_template")
        if return_assistant_tokens_mask and (
            continue_final_message or not tokenize or not return_dict
        ):
            raise ArgumentError(
                "return_assistant_tokens_mask needs tokenize=True and return_dict=True, and does "
                "not go with continue_final_message"
            )
        template = self.get_chat_template(chat_template, tools)
        if unused := unused_variables(template, variables):
            warn(unused)
        items = checks.items(getattr(conversation, "messages", conversation), "conversation")
        is_batch = bool(items) and (
            isinstance(items[0], list | tuple) or hasattr(items[0], "messages")
        )
        options: Json = {
            "tools": checks.optional(checks.items)(tools, "tools"),
            "documents": checks.optional(checks.items)(documents, "documents"),
            "add_generation_prompt": add_generation_prompt,
            "continue_final_message": continue_final_message,
            "variables": self.special_tokens_map | variables,
        }
        prompts = [prompt(each, template, **options) for each in (items if is_batch else [items])]
        text = [each.text for each in prompts] if is_batch else prompts[0].text
        if not tokenize:
            return text
        own: Json = {
            "add_special_tokens": False,  # The template writes them.
            "padding": padding,
            "truncation": truncation,
            "max_length": max_length,
            "return_tensors": return_tensors,
        }
        refuse(own.keys() & (tokenizer_kwargs or {}), "tokenizer_kwargs")
        batch = self(text, **own, **(tokenizer_kwargs or {}))
        if return_assistant_tokens_mask:
            if "endgeneration" not in template:
                warn("assistant_masks is all zeros: the template has no {% generation %} block")
            # With overflowing tokens, a conversation has several rows.
            rows = batch.encodings or []
            samples = batch.get("overflow_to_sample_mapping", range(len(rows)))
            masks = [
                _mask(row.offsets, prompts[sample].generated)
                for row, sample in zip(rows, samples, strict=True)
            ]
            is_nested = is_batch or return_tensors or "overflow_to_sample_mapping" in batch
            batch["assistant_masks"] = masks if is_nested else masks[0]
            batch.convert_to_tensors(return_tensors)
        return batch if return_dict else batch["input_ids"]

    def get_chat_template(
        self, chat_template: str | None = None, tools: Tools | None = None
    ) -> str:
        """The template that `apply_chat_template` would use for these arguments."""
        from puretok.chat.prompts import choose_template

        return choose_template(self.chat_template, chat_template, tools)


def _mask(offsets: Sequence[Span], spans: Sequence[Span]) -> list[int]:
    """1 for each token that reaches into one of the spans, which are in order."""
    ends = [end for _, end in spans]
    following = ((bisect_right(ends, start), end) for start, end in offsets)
    return [int(at < len(spans) and end > spans[at][0]) for at, end in following]
