"""Plots of the rows of saved queries."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import IO, Any

from matplotlib.ticker import MaxNLocator

from cypher.browser import palette
from cypher.runtime.notices import printable
from dge.figures.paper import sheet
from loader.members.parties import short_name

Rows = Sequence[Mapping[str, Any]]

PANELS = 5  # Parties in a trend.
MATRIX = 10  # Parties along each side.
FEW_PAIRS = 20  # A cell with this many has half of its colour, so that one pair cannot set the scale.


def term_trend(rows: Rows, subject: str | None, file: IO[bytes], format: str) -> None:
    totals = _totals(rows, "party", "speeches")
    parties = [party for party, _ in totals.most_common(PANELS)]
    months = sorted({row["month"] for row in rows})
    slots = {months[0]: 0}
    for earlier, month in pairwise(months):
        slots[month] = slots[earlier] + (1 if _ordinal(month) - _ordinal(earlier) == 1 else 2)

    with sheet(file, format, 8, 1 + 1.2 * len(parties)) as figure:
        figure.set_layout_engine("constrained")
        panels = figure.subplots(len(parties), sharex=True, sharey=True, squeeze=False)[:, 0]
        for panel, party in zip(panels, parties, strict=True):
            own = [row for row in rows if row["party"] == party]
            panel.bar([slots[row["month"]] for row in own], [row["share"] for row in own], color=palette.SUPPORT)
            for unloaded in set(range(slots[months[-1]])) - set(slots.values()):
                panel.axvspan(unloaded - 0.4, unloaded + 0.4, color="#EEEEEE", linewidth=0)
            spoken = sum(row["all_speeches"] for row in own)
            panel.set_title(printable(f"{party}: {totals[party]:,} of {spoken:,} speeches"), loc="left", size=9)
            panel.yaxis.set_major_locator(MaxNLocator(3))
            panel.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
            panel.spines[["top", "right"]].set_visible(False)
        named = months[:: 1 + len(months) // 48]
        panels[-1].set_xticks([slots[month] for month in named], named, rotation=90, size=8)
        notes = ["A grey band stands for months with no loaded sitting."] * (slots[months[-1]] >= len(months))
        notes += [f"These are the {PANELS} of {len(totals)} parties that used it most."] * (len(totals) > PANELS)
        panels[-1].set_xlabel(" ".join(notes), size=7, loc="left")
        term = f"“{printable(subject)}”" if subject else "the term"
        figure.suptitle(f"Share of each party's speeches that use {term}", x=0.01, ha="left", size=12, weight="bold")


def party_matrix(rows: Rows, file: IO[bytes], format: str) -> None:
    totals = _totals(rows, "other", "pairs")
    down = [party for party, _ in _totals(rows, "party", "pairs").most_common(MATRIX)]
    across = [party for party, _ in totals.most_common(MATRIX)]
    cells = {(row["party"], row["other"]): row for row in rows}
    shades = {pair: row["balance"] * row["pairs"] / (row["pairs"] + FEW_PAIRS) for pair, row in cells.items()}
    grid = [[shades.get((party, other), 0) for other in across] for party in down]
    most = max(abs(shade) for line in grid for shade in line) or 1

    with sheet(file, format, 0.8 * len(across), 0.55 * len(down)) as figure:
        axes = figure.add_axes((0, 0, 1, 1))
        axes.imshow(grid, cmap="PRGn", vmin=-most, vmax=most, aspect="auto", interpolation="nearest")
        for y, party in enumerate(down):
            for x, other in enumerate(across):
                if row := cells.get((party, other)):
                    colour = "white" if abs(shades[party, other]) > 0.7 * most else palette.INK
                    axes.text(x, y, f"{row['balance']:+.2f}", ha="center", va="bottom", color=colour)
                    axes.text(x, y + 0.08, f"{row['pairs']:,}", ha="center", va="top", color=colour, size=6.5)
        axes.set_xticks(range(len(across)), [printable(short_name(party)) for party in across], size=8)
        axes.set_yticks(range(len(down)), map(printable, down))
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
        axes.spines[:].set_visible(False)
        axes.set_title("Support and opposition between parties' speakers", loc="left", size=12, weight="bold", pad=10)
        notes = ["Supporting less opposing links, as a share of the pairs of speakers counted below it."]
        notes += ["A cell with few pairs is paler."]
        notes += ["Links rest on inferred attitudes, and the default method infers those partly from party."]
        notes += [f"These are the {MATRIX} of {len(totals)} parties with most pairs."] * (len(totals) > MATRIX)
        axes.annotate("\n".join(notes), (0, 0), (0, -8), "axes fraction", "offset points", va="top", size=7)


def _totals(rows: Rows, key: str, value: str) -> Counter[str]:
    totals: Counter[str] = Counter()
    for row in rows:
        totals[row[key]] += row[value]
    return totals


def _ordinal(month: str) -> int:
    return 12 * int(month[:4]) + int(month[5:])
