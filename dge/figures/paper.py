"""The sheet that matplotlib draws on, and its saving."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import matplotlib
from matplotlib.figure import Figure

METADATA = {"svg": {"Date": None}, "png": {}, "pdf": {"CreationDate": None}}  # No dates, so that files can be compared.


@contextmanager
def sheet(file: IO[bytes], format: str, width: float, height: float) -> Iterator[Figure]:
    """A figure of so many inches, saved with whatever is drawn beyond its edges. A user's matplotlibrc is ignored."""
    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(
            {
                "text.parse_math": False,
                "svg.fonttype": "none",
                "svg.hashsalt": "dge",
                "pdf.fonttype": 42,
                "font.size": 9,
            }
        )
        figure = Figure((width, height))
        yield figure
        figure.savefig(file, format=format, dpi=300, bbox_inches="tight", pad_inches=0.2, metadata=METADATA[format])
