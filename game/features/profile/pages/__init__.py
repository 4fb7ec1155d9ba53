"""The pages of the rating, the record and the statistics."""
