"""The coach: hints, the tutor, reviews, lessons and puzzles."""
