"""The rules of the game: pure, immutable, and with no knowledge of any screen or language."""
