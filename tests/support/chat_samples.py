"""Conversations and tools that use what chat templates branch on, and published templates."""

import json

from tests.support.packages import installed
from tests.support.real_folders import real_folder

CHAT_FOLDERS = [
    "HuggingFaceTB/SmolLM2-135M-Instruct",
    "deepseek_v3",
    "gemma3",
    "llama3",
    "qwen3",
    "models/phi-3-mini",
]
_TRL = "trl==1.16.0"  # It ships the templates of some forty models, with and without `generation`.


def published_templates():
    files = sorted(installed(_TRL, with_dependencies=False).glob("trl/chat_templates/*.jinja"))
    templates = {file.stem: file.read_text("utf-8") for file in files}
    for name in CHAT_FOLDERS:
        settings = json.loads((real_folder(name) / "tokenizer_config.json").read_bytes())
        templates[f"folder of {name}"] = settings["chat_template"]
    return templates


def user(content):
    return {"role": "user", "content": content}


def assistant(content, **more):
    return {"role": "assistant", "content": content, **more}


def _call(arguments):
    function = {"name": "get_weather", "arguments": arguments}
    return [{"id": "call12345", "type": "function", "function": function}]


SYSTEM = {"role": "system", "content": "Réponds brièvement. <b>&'\"</b>"}
QUESTION = user("Wetter in Zürich? 东京呢？🦩")
RESULT = {"role": "tool", "name": "get_weather", "content": '{"temp": "22 °C"}'}
TOOLS = [
    {
        "type": "function",
        "function": {
            "name": "get_weather",
            "description": "Météo d'une ville <aujourd'hui> & 明天",
            "parameters": {
                "type": "object",
                "properties": {
                    "unit": {"type": "string", "enum": ["°C", "°F"], "description": "Unité"},
                    "city": {"type": "string", "description": "城市"},
                    "days": {"type": "array", "items": {"type": "integer"}, "description": "Days"},
                },
                "required": ["city"],
            },
        },
    }
]
CONVERSATIONS = {
    "one": [QUESTION],
    "turns": [SYSTEM, QUESTION, assistant("Sonnig ☀️"), user("Merci"), assistant("De rien.")],
    "spaces": [user("  \nindented\n"), assistant("\nreply "), user(""), assistant("So ")],
    "parts": [user([{"type": "text", "text": "Qu'est-ce?"}, {"type": "image"}])],
    "think": [QUESTION, assistant("<think>\nHm.\n</think>\n\nWarm."), user("And?")],
    "reasoning": [QUESTION, assistant("Warm.", reasoning_content="Ça dépend.")],
    "call": [SYSTEM, QUESTION, assistant("", tool_calls=_call({"city": "Zürich"})), RESULT],
    "null call": [QUESTION, assistant(None, tool_calls=_call('{"city": "Zürich"}')), RESULT],
    "out of turn": [QUESTION, user("Hello?")],
}
