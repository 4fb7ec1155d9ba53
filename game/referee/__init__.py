"""The referee, who owns a match; the bots' seats at it; and the recorder who keeps it."""
