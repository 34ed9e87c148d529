"""Scripts that generate, fetch and build. Nothing here ships in the wheel."""
