"""Each season's palette."""

from dataclasses import dataclass

from .colour import Ramp, mix

GREEN = ("#35705f", "#4b8f5f", "#72b160", "#a3cf6c", "#d6e88f")
PINE = ("#35676a", "#4a8572", "#6da57f", "#9cc690")


@dataclass(frozen=True)
class Season:
    name: str
    lawn: Ramp
    tree: Ramp
    bush: Ramp
    orchard: Ramp
    hill: Ramp
    blooms: tuple[str, ...]
    haze: str = "#d3ebec"
    shade: str = "#2f6f68"
    daylight_tint: str | None = None

    def hazy(self, ramp: Ramp, distance: float) -> Ramp:
        return [mix(colour, self.haze, distance) for colour in ramp]


SPRING = Season(
    "spring",
    lawn=("#5fa273", "#86bf74", "#aed681", "#d3e897", "#eef3b4"),
    tree=("#b8709a", "#dc8fae", "#f4b2c4", "#fdd5dc", "#fff3f0"),
    bush=("#457f68", "#5fa06c", "#88bf72", "#b5d983", "#e0efa6"),
    orchard=("#d497b4", "#f0b5c8", "#fcd6de", "#fff0ee"),
    hill=("#9cc9a8", "#c8e2a4"),
    blooms=("#ffffff", "#fbb5c8", "#ffe27a", "#c5b0f0"),
)
SUMMER = Season(
    "summer",
    lawn=("#478f69", "#6bb068", "#98cb6e", "#c2df80", "#e8eea0"),
    tree=GREEN,
    bush=GREEN,
    orchard=("#4f9068", "#7db56a", "#b0d476", "#dfe996"),
    hill=("#82bda0", "#b9db94"),
    blooms=("#ffffff", "#ffd75e", "#f78f7c", "#a5b5f5"),
)
AUTUMN = Season(
    "autumn",
    lawn=("#5c8258", "#809e5a", "#abb966", "#d2cc78", "#eee09c"),
    tree=("#94463f", "#c4603f", "#e68a42", "#f6b853", "#fde288"),
    bush=("#5c6a50", "#82884f", "#ada855", "#d6c468", "#f3e094"),
    orchard=("#b0574a", "#d67a4c", "#eea55a", "#f9d27e"),
    hill=("#bfb98f", "#e9d59a"),
    blooms=("#fff4dc", "#e9835a", "#f7c04e", "#c690c8"),
    haze="#ece6d6",
    shade="#5c6248",
    daylight_tint="#fbe9cf",
)
WINTER = Season(
    "winter",
    lawn=("#a5b9de", "#c2d3ec", "#dfe9f7", "#f3f7fc", "#ffffff"),
    tree=("#a9bbdf", "#c8d7ef", "#e6eefa", "#ffffff"),
    bush=("#476f78", "#5f8c8a", "#9fbcc8", "#e6eefa", "#ffffff"),
    orchard=("#a9b7d8", "#c6d3eb", "#e6eefa", "#ffffff"),
    hill=("#c3d3ec", "#f1f5fc"),
    blooms=(),
    haze="#dde6f6",
    shade="#7f98d0",
    daylight_tint="#dfdcf0",
)
SEASONS = (SPRING, SUMMER, AUTUMN, WINTER)
