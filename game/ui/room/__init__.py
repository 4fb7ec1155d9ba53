"""A room on the page: its door, its lobby, its marks on the table, and its line to the relays."""
