"""Where a user's store, password and downloads are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def default_home() -> Path:
    return Path(os.environ.get("DGE_HOME") or user_data_path("debate-graph", appauthor=False)).expanduser().resolve()
