"""Large-headed illustrated people: the body that they share, and the parts that dress it."""
