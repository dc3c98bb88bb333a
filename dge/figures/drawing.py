"""The paper's Figure 4, for print."""

import math
import textwrap
from collections import Counter
from typing import IO, Any

from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.lines import Line2D
from matplotlib.path import Path as Curve

from cypher.browser import palette
from cypher.runtime.notices import printable
from dge.figures.paper import sheet
from dge.figures.ring import Ring, arrange
from dge.figures.scene import STRONG_LINKS, Edge, Scene

MARKERS = {"positive": "s", "negative": "D", "neutral": "o", "objective": "o"}
LINES: dict[bool, tuple[str, Any]] = {True: (palette.SUPPORT, "solid"), False: (palette.OPPOSE, (0, (3, 2)))}
MOTION_LENGTH = 640  # Characters.
GREY = "#555555"


def draw(scene: Scene, file: IO[bytes], format: str) -> None:
    with sheet(file, format, 1, 1) as figure:
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, 72), ylim=(0, 72))  # So that a unit is a point.
        axes.set_axis_off()
        ring = arrange(scene)
        _links(axes, ring, scene.links)
        left, bottom, right, top = _speakers(axes, ring)
        half = max(250, -left, right)

        y = top + 14
        motion = f"Motion: {_abridged(scene.motion)}" if scene.motion else ""
        heading = [
            (scene.title, 14, "bold"),
            (scene.dates, 10, "normal"),
            (motion, 9, "normal"),
            (scene.result, 9, "bold"),
        ]
        for text, size, weight in reversed(heading):
            y += _paragraph(axes, text, half, y, size, va="bottom", weight=weight)
        y = bottom - 14
        y -= _legend(axes, scene, half, y)
        for text in (_notes(scene), scene.credit):
            y -= _paragraph(axes, text, half, y, 7, va="top", color=GREY)


def _abridged(motion: str) -> str:
    """A long motion loses its middle, since what it asks for comes last."""
    text = " ".join(motion.split())
    if len(text) <= MOTION_LENGTH:
        return text
    return f"{text[: MOTION_LENGTH // 2].rpartition(' ')[0]} […] {text[-MOTION_LENGTH // 2 :].partition(' ')[2]}"


def _links(axes: Axes, ring: Ring, links: list[Edge]) -> None:
    """Each bends towards the centre, and the more the further it goes, so that neighbours' links stay apart."""
    strong, weak = links[:STRONG_LINKS], links[STRONG_LINKS:]
    widest = min(4, max(1.6, 30 / math.sqrt(len(strong) or 1)))
    for group, alpha in ((weak, min(0.25, 3 / math.sqrt(len(weak) or 1))), (strong, 0.55 if weak else 0.75)):
        curves = []
        for link in reversed(group):
            one, other = (complex(ring.places[end].x, ring.places[end].y) for end in (link.one, link.other))
            bend = (one + other) / 2 * (1 - 0.9 * math.sqrt(abs(one - other) / ring.radius / 2))
            points = [(point.real, point.imag) for point in (one, bend, other)]
            curves.append(Curve(points, [Curve.MOVETO, Curve.CURVE3, Curve.CURVE3]))
        if curves:
            drawn = PathCollection(
                curves,
                facecolors="none",
                edgecolors=[LINES[link.support][0] for link in reversed(group)],
                linewidths=[max(0.2, widest * link.similarity / links[0].similarity) for link in reversed(group)],
                alpha=alpha,
                clip_on=False,
            )
            drawn.set_linestyle([LINES[link.support][1] for link in reversed(group)])
            axes.add_collection(drawn, autolim=False)


def _speakers(axes: Axes, ring: Ring) -> tuple[float, float, float, float]:
    """Gives the left, bottom, right and top of what was drawn."""
    reach = ring.radius + 15
    xs, ys = [-reach, reach], [-reach, reach]
    for place in ring.places.values():
        axes.add_line(Line2D([place.x], [place.y], **_marker(place.speaker.attitude, place.size), clip_on=False))
        name = axes.text(
            place.label_x,
            place.label_y,
            printable(place.label),
            size=ring.font_size,
            weight="bold" if place.speaker.role == "mover" else "normal",
            color=palette.INK,
            ha=place.align,
            va="center",
            rotation=place.rotation,
            rotation_mode="anchor",
        )
        box = name.get_window_extent().transformed(axes.transData.inverted())
        xs, ys = [*xs, box.x0, box.x1], [*ys, box.y0, box.y1]
    return min(xs), min(ys), max(xs), max(ys)


def _marker(attitude: str, size: float) -> dict[str, Any]:
    return {
        "marker": MARKERS[attitude],
        "markersize": size,
        "markerfacecolor": palette.ATTITUDES[attitude],
        "markeredgecolor": palette.INK,
        "markeredgewidth": 0.5,
        "linestyle": "none",
    }


def _legend(axes: Axes, scene: Scene, half: float, y: float) -> float:
    attitudes = Counter(speaker.attitude for speaker in scene.speakers)
    links = Counter(link.support for link in scene.links)
    keys = [
        Line2D([], [], **_marker(attitude, 7), label=f"{attitude.title()} ({attitudes[attitude]})")
        for attitude in MARKERS
        if attitudes[attitude]
    ] + [
        Line2D([], [], color=LINES[support][0], linestyle=LINES[support][1], label=f"{name} ({links[support]:,})")
        for support, name in ((True, "Support"), (False, "Oppose"))
    ]
    columns = len(keys) if len(keys) <= 4 else 3
    legend = axes.legend(
        handles=keys,
        loc="upper left",
        bbox_to_anchor=(-half, y),
        bbox_transform=axes.transData,
        ncols=columns,
        frameon=False,
        borderaxespad=0,
        borderpad=0,
    )
    return legend.get_window_extent().transformed(axes.transData.inverted()).height + 8


def _notes(scene: Scene) -> str:
    notes = [
        "A link joins two speakers whose words are alike. Its width shows how alike; a speaker's size, their links."
    ]
    if len(scene.links) > STRONG_LINKS:
        notes.append(f"All but the {STRONG_LINKS} strongest links are faint.")
    if any(speaker.role == "mover" for speaker in scene.speakers):
        notes.append("The mover is in bold.")
    if any(speaker.voted_otherwise for speaker in scene.speakers):
        notes.append("‡\u00a0Voted the other way.")
    if any(speaker.corrected for speaker in scene.speakers):
        notes.append("*\u00a0Attitude corrected by the user.")
    return " ".join([*notes, scene.method])


def _paragraph(axes: Axes, text: str, half: float, y: float, size: float, **style: Any) -> float:
    """Write across the page, and give the height taken."""
    letter = size * (0.62 if style.get("weight") == "bold" else 0.54)
    lines = textwrap.wrap(printable(text), int(2 * half / letter), break_on_hyphens=False)
    if not lines:
        return 0
    written = axes.text(-half, y, "\n".join(lines), size=size, linespacing=1.3, **style)
    return written.get_window_extent().transformed(axes.transData.inverted()).height + 5
