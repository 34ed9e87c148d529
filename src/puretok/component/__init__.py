"""What components share: checked settings, JSON, `repr` and patterns."""
