"""Challenges: a friend plays the same deals, by a link."""
