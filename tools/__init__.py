"""Building, serving, checking and measuring. None of this is in the site or the wheel."""
