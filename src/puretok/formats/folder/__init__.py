"""A model folder as `transformers` saves it: settings, families and special tokens."""
