"""`python3 -m tools.train`: teaches the expert by self-play (docs/contributors/bots.md)."""
