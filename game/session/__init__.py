"""The flow of play with no DOM. The page hands this layer its storage, clock and randomness."""
