"""Pebble, the example pet: a chinchilla in two styles, with every extension of the format."""
