"""Expressions that several clips use."""

from ...pose import Eyes, Mouth, Pose

CALM = Pose()
SHUT = Pose(eyes=Eyes.SHUT)
CONTENT = Pose(eyes=Eyes.HAPPY)
DELIGHTED = Pose(eyes=Eyes.HAPPY, mouth=Mouth.LAUGH, droop=-0.4)
STARTLED = Pose(mouth=Mouth.ROUND, droop=-0.8)
WINCING = Pose(eyes=Eyes.SQUEEZED, mouth=Mouth.ROUND)
