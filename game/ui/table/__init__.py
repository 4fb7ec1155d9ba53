"""The live table. It draws a `Scene`, and knows nothing that the player may not."""
