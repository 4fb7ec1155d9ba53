"""The player's rating, record and statistics."""
