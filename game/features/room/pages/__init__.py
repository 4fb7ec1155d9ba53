"""The parts of a room that need the browser."""
