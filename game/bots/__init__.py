"""The opponents. Each is a function from a seat's `View` to its move, with no other input."""
