"""Rooms: a match refereed by the host's browser, played over relays."""
