"""President, the card game."""

__version__ = "3.0.0"
