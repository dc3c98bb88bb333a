"""Where the trained model is, and what it was trained on."""

import datetime
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from cypher.runtime.home import default_home

SHIPPED = Path(__file__).parent / "weights"
CARD_FILE = "card.json"


def model_folder(home: Path | None = None) -> Path:
    """The model that `dge train` left in this home, or else the shipped one."""
    own = (home or default_home()) / "model"
    return own if (own / CARD_FILE).exists() else SHIPPED


def write_card(folder: Path, *, days: Iterable[datetime.date], units: Iterable[str]) -> None:
    files = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in sorted(folder.iterdir())}
    card = {"sha256": files, "days": sorted(map(str, days)), "units": sorted(units)}
    (folder / CARD_FILE).write_text(json.dumps(card, indent=1) + "\n", "utf-8", newline="\n")


def model_digest(folder: Path) -> str:
    return hashlib.sha256(repr(json.loads((folder / CARD_FILE).read_bytes())).encode()).hexdigest()


def trained_days(home: Path | None = None) -> set[datetime.date]:
    """The days on which some debate was trained on."""
    return set(map(datetime.date.fromisoformat, json.loads((model_folder(home) / CARD_FILE).read_bytes())["days"]))


def trained_on(home: Path | None = None) -> set[str]:
    """The bills and first days, as `split.unit` names them, of the debates that were trained on."""
    return set(json.loads((model_folder(home) / CARD_FILE).read_bytes())["units"])
