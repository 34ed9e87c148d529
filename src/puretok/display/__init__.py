"""Blocks of output, drawn for a terminal or a notebook."""
