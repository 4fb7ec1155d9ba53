"""The script that index.html hands to PyScript. What a first hand needs comes as one archive."""

import gc
import sys
import traceback
from pathlib import Path

from pyscript import window

# Starting up makes many objects and frees none, so collecting would only slow it.
gc.disable()
try:
    sys.path.insert(0, str(Path("game.zip").resolve()))

    from game.features import load_features
    from game.ui.app import App

    App(load_features()).start()
except Exception:
    window.presidente.fail("start", traceback.format_exc())
gc.enable()
