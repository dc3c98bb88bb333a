"""Phase 1 of the paper: from speeches to bags of words."""
