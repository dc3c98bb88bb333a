"""Reading and running saved queries."""
