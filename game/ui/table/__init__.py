"""The table on the page. It draws a `Scene`, and knows nothing that the player may not."""
