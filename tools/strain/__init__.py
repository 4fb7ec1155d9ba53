"""`python3 -m tools.strain`: long runs that look for what the tests are too short to find."""
