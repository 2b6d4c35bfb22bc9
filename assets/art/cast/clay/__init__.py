"""The sculpted style: figures of signed-distance clay, with painted faces.

Lengths are cell pixels. x is right, y is up from the ground and z is towards the viewer.
"""
