"""The room's script, with the MQTT client that it needs."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tools.bootstrap import ROOT
from tools.site.files import node

SOURCES = ROOT / "game" / "ui" / "js" / "room"


def write_channel(
    out: Path, relays: Sequence[str], entry: Path = SOURCES / "index.js"
) -> list[str]:
    """Bundle the script, and list the files that went into it."""
    with tempfile.TemporaryDirectory() as folder:
        listing = Path(folder, "inputs.json")
        node(
            "bundle.mjs",
            entry=entry,
            out=out,
            define={"RELAYS": list(relays)},
            inject=[SOURCES / "node-globals.js"],
            alias={"worker-timers": SOURCES / "native-timers.js"},
            listing=listing,
        )
        return list(json.loads(listing.read_bytes()))
