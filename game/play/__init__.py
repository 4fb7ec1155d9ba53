"""Sitting down to play: a referee, its seats and its recorder joined to a table."""
