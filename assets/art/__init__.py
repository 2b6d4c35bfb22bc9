"""Petyard's art, drawn by code. See docs/art.md."""
