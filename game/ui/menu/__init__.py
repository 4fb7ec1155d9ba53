"""The first screen: one button to play, and the choices folded away under it."""
