"""Deal files: a hand, or a position in one, as text that a person can type.

See docs/players/deal-files.md.
"""

from game.formats.deal_file.reader import LARGEST, read_deal_file
from game.formats.deal_file.writer import write_deal_file

__all__ = ["LARGEST", "read_deal_file", "write_deal_file"]
