"""Downloads from the Hugging Face hub or a URL, and their cache."""
