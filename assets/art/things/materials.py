"""Materials that more than one kind of thing is made of."""

from ..drawing.canvas import Material

LEAF = Material("#7cc95c", "#52a64c", "#2f6636")
DEEP_LEAF = Material("#4fa457", "#37854f", "#245a3a")
WOOD = Material("#cf9a62", "#a9714a", "#66402a")
BAMBOO = Material("#efcb7c", "#d0a055", "#7a5227")
CREAM = Material("#fff8ea", "#ecd8c4", "#96705c")
SNOW = Material("#ffffff", "#cfdcf3", "#7388b8")
RED = Material("#f2584c", "#cf3c48", "#7e2433")
ORANGE = Material("#ff9c38", "#ee7130", "#8f3f1c")
YELLOW = Material("#ffd94e", "#f4b03a", "#9c6220")
PINK = Material("#ffb1cd", "#f588b4", "#a8457a")
TEAL = Material("#4dbcb0", "#2f9795", "#1b5559")
WATER = Material("#c4ecfb", "#86c8f0", "#4c8fc6")
# Light enough to hold against a dark card.
CHARCOAL = Material("#7a6984", "#5c4d6b", "#33283f")
