"""The script that index.html hands to PyScript. The rest of the game comes as one archive."""

import sys
import traceback
from pathlib import Path

from pyscript import window

sys.path.insert(0, str(Path("game.zip").resolve()))
try:
    from game.ui.app import App

    App().start()
except Exception:
    window.presidente.fail("start", traceback.format_exc())
