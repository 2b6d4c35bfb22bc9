"""Vector drawing shared by the cast and the scenery.

Outlines are sampled to points, so that any function can warp them, and are then written as SVG.
"""
