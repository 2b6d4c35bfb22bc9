"""Synthesises the files of assets/sounds."""
