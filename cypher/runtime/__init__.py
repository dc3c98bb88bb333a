"""What all three packages need, and Neo4j does not: errors, notices, files, locks, HTTP and CSV."""
