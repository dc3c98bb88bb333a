"""A user's corrections: kept apart from inference, and held over it through every load and analysis."""
