"""A room with no DOM and no network: its state, its messages, its host and its guests."""
