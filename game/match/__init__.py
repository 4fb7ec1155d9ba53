"""A match: its players and state, the referee, the bots' seats, and how it is run."""
