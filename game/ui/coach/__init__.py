"""The coach's pages: the review, the puzzles and the progress."""
