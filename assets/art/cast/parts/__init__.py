"""Pieces that several characters can share."""
