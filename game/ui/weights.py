"""The expert's second network, downloaded when a table or a review first calls for it."""

import zlib
from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from game.bots.expert.weights import Source
from game.ui.browser import when_settled


class Download(Source):
    def read(self) -> bytes:
        """Without them no move can be made, so the page says why and offers to try again."""
        try:
            return zlib.decompress(window.presidente.weights.now().to_bytes())
        except (JsException, zlib.error) as error:
            kind = "missing" if isinstance(error, zlib.error) else "network"
            window.presidente.fail(kind, f"The expert's weights: {error}")
            raise

    def when_ready(self, then: Callable[[], object]) -> None:
        when_settled(window.presidente.weights.soon(), lambda came, _value: came and then())
