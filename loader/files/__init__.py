"""Files, archives and downloads."""
