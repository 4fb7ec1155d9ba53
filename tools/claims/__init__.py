"""Checks the coach's claims by the engine alone, with none of the code that chose them."""
