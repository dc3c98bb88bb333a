"""The shipped methods' measured figures, for manifests. `benchmarks.rebuild.evaluation` writes them."""

import json
from collections.abc import Collection
from importlib.resources import files
from typing import Any

PUBLISHED = files("dge.evaluation").joinpath("published.json")


def error_rates(method: str, models: Collection[str]) -> dict[str, Any] | None:
    """None unless they were measured on these models, which are values of `Debate.model`."""
    rates: dict[str, Any] | None = json.loads(PUBLISHED.read_text("utf-8")).get(method)
    return rates if rates and models and set(models) <= set(rates["models"]) else None
