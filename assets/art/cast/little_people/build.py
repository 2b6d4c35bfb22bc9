"""A little person's measurements.

In figure space the chin is at y = 107, the waist at 133, the hips at 155 and the ankles at 191.
In head space the face spans x = -39 to 39 and y = -36 to 41, and hair or a hat may reach up to y = -60.
"""

from ..skeleton import Build

LITTLE = Build(scale=0.88, sole_y=202, hip=(9, 155), shoulder=(14.5, 114), neck_y=104, head_y=66,
               arm_length=31, leg_length=36.5, torso_half_width=27, head_radii=(48, 56), leg_swing=0.72)
WAIST_Y = 133
