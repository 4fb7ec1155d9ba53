"""The coach: hints, grades and reviews from a seat's view, and the exercises that teach."""
