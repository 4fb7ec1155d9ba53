"""The page that exports and imports backups."""
