"""Answering saved queries, and looking up names."""
