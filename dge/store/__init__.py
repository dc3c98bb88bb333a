"""`Store`, the one way in: it opens the graph, takes the lock, and calls the plain functions of the other packages."""
