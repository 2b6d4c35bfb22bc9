"""Noah at full size: a man of 26 who types on a laptop, in round glasses and a moss-green overshirt."""

from collections.abc import Sequence
from math import cos, tau

from PIL import Image

from ..drawing.canvas import Canvas, Material
from ..drawing.geometry import EVEN, ellipse, stretch, symmetric, weld
from ..drawing.paths import Points, sample
from .action_sheet import Actions
from .adults import noah_head
from .adults.acting import Manner
from .adults.figure import Adult
from .adults.garments import draw_coat, draw_scarf
from .adults.limbs import (LEATHER, draw_band, draw_bare_arm, draw_bare_leg, draw_boot, draw_sandal, draw_sleeve,
                           draw_sneaker, soft_part, soft_shape, tube)
from .adults.noah_clips import noah_clips
from .adults.noah_head import SKIN
from .adults.portrait import draw_throat, portrait_rig, rasterise_portrait
from .adults.skeleton import adult_build
from .adults.stance import Arm, Grip
from .character import Character
from .parts.typing_desk import draw_typing_desk
from .pose import LEFT, RIGHT, SIDES

MOSS = Material("#6f9160", "#52724b", "#2a4029")
MOSS_LINING = Material("#8fad7c", MOSS.base, MOSS.line)
TEE = Material("#fffdf8", "#dfdcdc", "#85808a")
NAVY = Material("#596ea3", "#455685", "#252e4e")
SNEAKER = Material("#fbf2de", "#dfcfb0", "#75604a")
SKY = Material("#8cc3e6", "#679fcc", "#2f5578")
SKY_COLLAR = SKY._replace(base="#b1daf2")
KHAKI = Material("#cdb583", "#ab9162", "#5c4a2c")
DUFFLE = Material("#566ba3", "#425486", "#232c4c")
CHARCOAL = Material("#827f8b", "#656271", "#35333f")
MUSTARD = Material("#e5b243", "#c48c2e", "#6e4a16")
HORN = "#ecd9b0"


def _typing_arms(phase: float) -> tuple[Arm, Arm]:
    tap = cos(3 * tau * phase)
    return (Arm((5, 23), (22, 27 + 1.4 * tap), flex=-8 - 12 * tap, in_front=True),
            Arm((-14, 22), (-39, 31 - 1.4 * tap), flex=4 - 12 * tap, in_front=True))


class Noah(Adult):
    build = adult_build(scale=0.99, shoulder=16.5, head_scale=0.174)
    manner = Manner(
        weight=LEFT, slouch=2, footing=7.5,
        resting_arms=(Arm((6, 23.5), (7.5, 44.5), flex=-8), Arm((9, 22), (-3, 42), Grip.POCKETED)),
        dismayed_arm=Arm((19, -12), (1, -27), flex=15), working_arms=_typing_arms)

    def draw_behind(self) -> None:
        noah_head.draw_nape(self.canvas, self.rig)

    def draw_arm(self, side: int, joints: Points) -> None:
        draw_bare_arm(self.canvas, joints, self.skeleton.gesture(side), side, SKIN, girth=1.18)
        if side == LEFT:
            draw_band(self.canvas, joints, 2.8, 1.8, 1.9, LEATHER)
            x, y = joints[2] + 0.15 * (joints[1] - joints[2])
            self.canvas.part(ellipse(x, y, 1.6), TEE._replace(line=LEATHER.line), 0.5, None)
        self.draw_sleeve(side, joints)

    def draw_sleeve(self, side: int, joints: Points) -> None:
        draw_sleeve(self.canvas, joints, (4.9, 5.2, 4.7), 1.2, self.lit(MOSS, side))
        draw_band(self.canvas, joints, 4.8, 1.12, 1.32, self.lit(MOSS_LINING, side))

    def draw_legs(self) -> None:
        self.draw_trousers(NAVY, (7.6, 6.7, 5.6, 5.1, 4.3), 1.98)

    def draw_foot(self, side: int) -> None:
        draw_sneaker(self.canvas, self.skeleton, side, self.lit(SNEAKER, side), MOSS.base)

    def draw_trousers(self, cloth: Material, radii: Sequence[float], end: float) -> None:
        """Both feet, under trouser legs that stop at `end`, as for `tube`."""
        canvas, skeleton = self.canvas, self.skeleton
        legs = {side: skeleton.joints_of_leg(side) for side in self.far_to_near()}
        pieces = [skeleton.bend(symmetric("M0 100L13 100L14.4 113Q13 123 0 124"))]
        for side, joints in legs.items():
            self.draw_foot(side)
            if skeleton.is_far(side):
                soft_part(canvas, tube(joints, radii, 0, end), self.lit(cloth, side))
            else:
                pieces.append(tube(joints, radii, 0, end))
        with soft_shape(canvas, weld(pieces, skeleton.bend(sample([(0, 113)]))[0]), cloth, (3, 0)):
            canvas.ink(skeleton.bend(sample("M0 110L0 123"), 5), 0.8, cloth.line, opacity=0.6)
            if not self.stance.facing:
                # Parts the legs where they overlap.
                near = self.far_to_near()[1]
                hip, knee, _ = legs[near]
                inseam = [0.75 * hip + 0.25 * knee - (near * radii[0], 0), knee - (near * radii[2], 0)]
                canvas.ink(inseam, 0.9, cloth.line, EVEN, 0.8)
            for side, joints in legs.items():
                if not skeleton.is_far(side):
                    canvas.ink(joints + (-1.8, 0), 2.4, "#ffffff", (0.3, 1, 0.3), 0.13, blur=0.7)
                    canvas.fill(tube(joints, (8, 8), end - 0.09, end - 0.07), cloth.line, 0.4)

    def draw_body(self) -> None:
        self.draw_neck(SKIN, 4.7)
        self.draw_clothes()

    def draw_clothes(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.skeleton.torso(5.5)):
            with soft_shape(canvas, symmetric("M0 67Q5.4 66.6 6.4 61.6L15 66L14 110Q7 112 0 112"), TEE):
                canvas.ink("M-6.6 63Q0 74 6.6 63", 0.7, TEE.shadow, EVEN)
                canvas.ink("M-6 102Q0 106 6 104", 1.4, TEE.shadow)
                canvas.ink("M-5.6 68L-6 112", 2.6, TEE.shadow, EVEN, 0.8, blur=0.6)
            for side in self.far_to_near():
                flare = 0.5 * self.stance.lag[0] * side + 0.5 * max(0, -self.stance.lag[1])
                panel = f"M6 61Q13 63.4 18 66.4Q17.4 78 16 88L{16.6 + flare} 115Q12 118 {7 + flare} 117Q5.6 90 6 61Z"
                with soft_shape(canvas, stretch(panel, side), MOSS):
                    canvas.ink(stretch(f"M8.2 70Q8 90 {9 + flare} 117", side), 0.6, MOSS.shadow, EVEN)
                    canvas.part(stretch("M10 78L15 78L15 85L12.5 86L10 85Z", side), MOSS_LINING, 0.4, None)
            self.draw_collar(MOSS_LINING, 6.4)

    def draw_collar(self, cloth: Material, opening: float) -> None:
        for side in SIDES:
            self.canvas.part(stretch(f"M5.2 59L10.4 63L10.6 71L{opening} 68.4Z", side), cloth, 0.55, (0.6, 0.8))

    def draw_head(self) -> None:
        noah_head.draw_head(self.canvas, self.rig)

    def draw_prop(self) -> None:
        draw_typing_desk(self.canvas, self.skeleton, x=-57, height=92, scale=1.3)


class SummerNoah(Noah):
    def draw_sleeve(self, side: int, joints: Points) -> None:
        draw_sleeve(self.canvas, joints, (4.9, 5.4, 5.3), 0.62, self.lit(SKY, side))

    def draw_legs(self) -> None:
        self.draw_trousers(KHAKI, (7.6, 7.4, 6.9), 0.88)

    def draw_foot(self, side: int) -> None:
        draw_bare_leg(self.canvas, self.skeleton.joints_of_leg(side), self.lit(SKIN, side), girth=1.1)
        draw_sandal(self.canvas, self.skeleton, side, self.lit(SKIN, side), LEATHER)

    def draw_clothes(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.skeleton.torso(5.5)):
            shirt = symmetric("M0 72L6 61Q13 63.4 18 66.4Q17.4 78 15.6 88L16 113Q8 117 0 115.6")
            with soft_shape(canvas, shirt, SKY, (3.6, 0.6)):
                canvas.ink("M1.4 72L1.4 116", 0.7, SKY.shadow, EVEN)
                for y in range(78, 112, 8):
                    canvas.fill(ellipse(-0.2, y, 0.9), TEE.base)
                canvas.part("M6.5 79L12.5 79L12.5 85.6L9.5 86.8L6.5 85.6Z", SKY_COLLAR, 0.4, None)
                canvas.ink("M-13 98Q-9 104 -4 106", 1.4, SKY.shadow)
            self.draw_collar(SKY_COLLAR, 1.6)

    def draw_head(self) -> None:
        noah_head.draw_head(self.canvas, self.rig, hatted=True)
        noah_head.draw_bucket_hat(self.canvas, self.rig)


class WinterNoah(Noah):
    def draw_sleeve(self, side: int, joints: Points) -> None:
        draw_sleeve(self.canvas, joints, (5.4, 5.6, 5.3, 4.9, 4.3), 1.94, self.lit(DUFFLE, side))

    def draw_legs(self) -> None:
        self.draw_trousers(CHARCOAL, (7.6, 6.7, 5.6, 5.2, 4.9), 1.8)

    def draw_foot(self, side: int) -> None:
        draw_boot(self.canvas, self.skeleton, side, self.lit(LEATHER, side), 1.7, 4.4)

    def draw_clothes(self) -> None:
        canvas = self.canvas
        with canvas.warped(self.skeleton.torso(-4)):
            soft_part(canvas, symmetric("M0 57L9 56Q16 58 15.5 66L0 70"), DUFFLE)
        draw_coat(canvas, self.skeleton, DUFFLE, waist=16.4, hem=19.5, length=40)
        with canvas.warped(self.skeleton.torso(6)):
            for y in (81, 92, 103, 114):
                canvas.ink([(-4.6, y), (6.6, y)], 1, LEATHER.base, EVEN)
                canvas.ink([(0.4, y - 2), (1.6, y + 2)], 1.8, HORN, (0.7, 1, 0.7))
        draw_scarf(canvas, self.skeleton, MUSTARD, "#fbeec6", RIGHT)

    def draw_head(self) -> None:
        noah_head.draw_head(self.canvas, self.rig, hatted=True)
        noah_head.draw_beanie(self.canvas, self.rig)


def render_portrait() -> Image.Image:
    canvas, rig = Canvas(), portrait_rig(turn=0.16, tilt=3)
    noah_head.draw_nape(canvas, rig)
    draw_throat(canvas, SKIN, 38)
    with canvas.shape(symmetric("M0 166C28 166 48 150 52 128L110 150L110 240L0 240"), TEE, 0.5, (0, -3), 2):
        canvas.ink("M-60 132C-52 190 52 190 60 132", 1.4, TEE.shadow, EVEN)
        for side in SIDES:
            canvas.ink(stretch("M54 130L50 240", side), 14, TEE.line, EVEN, 0.3, blur=5)
    for side in SIDES:
        with canvas.warped(lambda points: stretch(points, side)):
            shoulder = "M52 122C80 134 128 142 156 156C180 170 186 210 189 240L50 240Q56 180 52 122Z"
            with canvas.shape(shoulder, MOSS, 0.7, (8 * side, -2), 6):
                canvas.ink("M150 154Q138 196 142 240", 2, MOSS.line, opacity=0.45, blur=0.5)
                canvas.ink("M68 170L66 240", 1.2, MOSS.shadow, EVEN)
                canvas.fill("M60 160L96 196L104 146Z", MOSS.line, 0.4, blur=4)
            canvas.part("M38 104Q70 116 92 138Q98 162 92 186Q70 176 52 158Q48 128 38 116Z", MOSS_LINING, 0.7,
                        (4 * side, 4), 4)
    noah_head.draw_head(canvas, rig)
    return rasterise_portrait(canvas, top=-177)


_OUTFITS = {"spritesheet.png": Noah.render, "summer.png": SummerNoah.render, "winter.png": WinterNoah.render}

CHARACTER = Character("noah", sheets=_OUTFITS, pictures={"pets/noah/portrait.png": render_portrait},
                      actions=Actions(noah_clips(Noah.build, Noah.manner), _OUTFITS))
