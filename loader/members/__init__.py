"""People, parties and the calendar."""
