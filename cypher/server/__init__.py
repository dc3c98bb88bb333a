"""The local server: its process, jars, settings and backups."""
