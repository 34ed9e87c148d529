"""Turns the files that hold a tokenizer into plain dicts and back."""
