"""Past and shared hands: replay, sharing, statistics, the daily deal and backups."""
