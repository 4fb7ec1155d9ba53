"""The table with no DOM: what the people at this device see of a match, and what they do."""
