"""The menu, where a match is set up and begun."""
