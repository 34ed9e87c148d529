"""Argument checks, limits, bounded caches, and reading and writing files."""
