"""The career: twenty short matches from the gutter to the palace, and what they earn."""
