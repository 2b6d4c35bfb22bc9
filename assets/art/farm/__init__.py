"""The farm behind the yard: its painting, the sprites that stand on it, its items and its road map."""
