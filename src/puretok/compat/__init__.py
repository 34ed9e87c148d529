"""The corners of the `tokenizers` API that most programs never reach."""
