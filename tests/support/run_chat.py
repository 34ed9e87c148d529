"""Applies chat templates with whichever `AutoTokenizer` it is given. As a script, transformers'."""

import json
import sys
import warnings
from functools import cache


def results(auto_tokenizer, jobs):
    """For each folder, conversation and options: the result as JSON would hold it, or "error"."""
    load = cache(auto_tokenizer.from_pretrained)
    answers = []
    for folder, conversation, options in jobs:
        tokenizer = load(str(folder))
        if options.get("tools") == "functions":
            from tests.support.chat_tools import forecast, now

            options = options | {"tools": [forecast, now]}
        try:
            with warnings.catch_warnings(action="ignore"):
                answer = tokenizer.apply_chat_template(conversation, **options)
        except Exception:
            answer = "error"
        answers.append(dict(answer) if hasattr(answer, "keys") else answer)
    return json.loads(json.dumps(answers, default=lambda array: array.tolist()))


if __name__ == "__main__":
    from transformers import AutoTokenizer

    print(json.dumps(results(AutoTokenizer, json.load(sys.stdin))))
