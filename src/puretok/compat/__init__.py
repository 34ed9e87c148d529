"""The corners of the `tokenizers` API that most programs never reach. They load on first use."""
