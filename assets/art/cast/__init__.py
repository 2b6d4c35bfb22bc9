"""The built-in characters: one pose table and one skeleton, and a file for each character."""
