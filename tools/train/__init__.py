"""`python3 -m tools.train`: teaches the expert by self-play. docs/bots.md has the method."""
