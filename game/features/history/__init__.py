"""Past hands: the list, replays, sharing and opening deals."""
