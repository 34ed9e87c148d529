"""Components written by users, and the strings that they edit."""
