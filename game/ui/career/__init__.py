"""The pages of the career."""
