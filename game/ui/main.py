"""The script that index.html hands to PyScript. The rest of the game comes as one archive."""

import gc
import sys
import traceback
from pathlib import Path
from zipimport import zipimporter

from pyscript import window

# Starting up makes many objects and frees none, so collecting would only slow it.
gc.disable()
try:
    modules = Path("modules.zip").resolve()
    modules.write_bytes(zipimporter("game.zip").get_data(modules.name))
    sys.path.insert(0, str(modules))

    from game.ui.app import App

    App().start()
except Exception:
    window.presidente.fail("start", traceback.format_exc())
gc.enable()
