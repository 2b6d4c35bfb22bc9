"""The painted yard, in four seasons and at three times of day.

Light comes from the upper left, farther planes fade to haze, and grass breaks every edge that meets the ground.
"""
