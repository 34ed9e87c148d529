"""The `tokenizers` alias, the reference's type names, and the parity check."""
