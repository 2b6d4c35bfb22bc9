"""The template that `petyard new` writes: a mannequin in every pose, and guide layers."""
