"""The farm's animals: one pose table, a four-legged rig, a bird rig, and a file for each species."""
