"""Where the network's weights are. This loads at the start, and the network only when wanted."""

from pathlib import Path

FILE = Path(__file__).with_name("weights.bin")
FINGERPRINT = "bdbf4415"
"""The start of the file's SHA-256, to tell which weights a stored figure came from."""
