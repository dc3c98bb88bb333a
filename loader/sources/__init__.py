"""One module a format, each behind the protocol in `source`."""
