"""The colours of attitudes and links, in Browser and in figures.

Green and purple belong to no large party, and differ in lightness: they survive colour blindness and grey print.
"""

ATTITUDES = {"positive": "#7FBF7B", "negative": "#762A83", "neutral": "#BBBBBB", "objective": "#FFFFFF"}
SUPPORT = "#4D5B66"
OPPOSE = "#D55E00"
INK = "#1A1A1A"
