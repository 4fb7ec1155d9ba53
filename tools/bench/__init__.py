"""`python3 -m tools.bench`: every speed, size and strength that the docs state."""
