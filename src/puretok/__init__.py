"""Hugging Face tokenizer.json tokenizers in pure Python."""
