"""Generated Unicode tables, loaded on first use."""
