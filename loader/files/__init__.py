"""Finding files in folders and archives, and downloading them."""
