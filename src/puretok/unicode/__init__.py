"""Pinned character data, so that every host classifies text as the reference does."""
