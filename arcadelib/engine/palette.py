"""The colours that the five games and the lessons' figures share."""

# From the back of the picture to the front.
NIGHT = "#0f1424"
PANEL = "#1a2138"
GRID = "#2a3352"
SLATE = "#4d5a80"
MUTED = "#98a4c4"
WHITE = "#f2f5fc"

RED = "#ff5d6c"
ORANGE = "#ff9f43"
YELLOW = "#ffd95a"
GREEN = "#4ade80"
TEAL = "#2dd4cf"
BLUE = "#5aa9ff"
PURPLE = "#b48cff"
PINK = "#ff8ad1"
