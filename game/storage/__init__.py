"""What the player keeps between visits, and how it is guarded, merged and changed."""
