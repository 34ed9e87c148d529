"""The page's own Python calls, which it makes through the package's internal entry point."""
