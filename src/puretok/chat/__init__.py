"""Turns a conversation into a model's prompt, with the Jinja template that the model ships."""

from puretok.chat.errors import ChatTemplateError
from puretok.chat.prompts import prompt as prompt

__all__ = ["ChatTemplateError"]
