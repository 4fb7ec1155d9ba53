"""What the browser offers beyond the DOM: storage, time, randomness, the address and files."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from os import urandom

from pyodide.ffi import JsException
from pyscript import document, window

from game.ports import StorageError
from game.ui.dom import Js, guarded, h

_waiting: set[asyncio.Future[None]] = set()


class LocalStorage:
    """The browser's storage, under the site's path, since sites on one github.io name share it."""

    def __init__(self) -> None:
        self._prefix: str = window.presidente.storagePrefix

    @contextmanager
    def _store(self) -> Iterator[Js]:
        try:
            yield window.localStorage
        except (JsException, AttributeError) as error:
            raise StorageError from error

    def get(self, key: str) -> str | None:
        with self._store() as store:
            text = store.getItem(self._prefix + key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with self._store() as store:
            store.setItem(self._prefix + key, text)

    def remove(self, key: str) -> None:
        with self._store() as store:
            store.removeItem(self._prefix + key)

    def names(self) -> list[str]:
        with self._store() as store:
            keys = list(window.Object.keys(store))
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]


class BrowserWorld:
    """The real time, date and randomness."""

    def new_seed(self) -> str:
        """Draw 256 bits from the browser's cryptographic generator, which backs `urandom` here."""
        return urandom(32).hex()

    def time(self) -> int:
        return int(window.Date.now() // 1000)

    def today(self) -> date:
        return self.day_of(self.time())

    def day_of(self, time: int) -> date:
        then = window.Date.new(time * 1000.0)
        return date(then.getFullYear(), then.getMonth() + 1, then.getDate())


def link(query: str) -> str:
    return str(window.URL.new(f"./?{query}", window.location.href).href)


def when_settled(promise: Js, then: Callable[[bool, Js], object] = lambda *_: None) -> None:
    """Call `then` with whether a promise was kept, and its value."""

    async def wait() -> None:
        try:
            value = await promise
        except JsException:
            guarded(then)(False, None)
        else:
            guarded(then)(True, value)

    task = asyncio.ensure_future(wait())
    _waiting.add(task)
    task.add_done_callback(_waiting.discard)


def copy(text: str, then: Callable[[bool], object]) -> None:
    if hasattr(window.navigator, "clipboard"):
        when_settled(window.navigator.clipboard.writeText(text), lambda done, _value: then(done))
    else:
        then(False)


def can_send() -> bool:
    return hasattr(window.navigator, "share")


def send(text: str) -> None:
    """Open the system's share sheet. Closing it counts as a failure, which needs no answer."""
    when_settled(window.navigator.share(text=text))


def chosen_file(box_id: str) -> Js | None:
    """Give the file that is chosen in a file input."""
    files = document.getElementById(box_id).files
    return files.item(0) if files.length else None


async def read_file(file: Js) -> bytes | None:
    """Give a file's bytes, or None if it cannot be read."""
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        return None


def drop_caret() -> None:
    """Remove the unseen caret that a click leaves, which Chromium places anew at every redraw."""
    window.getSelection().removeAllRanges()


def is_on_an_iphone() -> bool:
    """Tell an iPhone by `navigator.standalone`, which only there comes with a touch screen."""
    return hasattr(window.navigator, "standalone") and window.navigator.maxTouchPoints > 0


def is_home_screen_app() -> bool:
    return is_on_an_iphone() and bool(window.navigator.standalone)


def can_vibrate() -> bool:
    return hasattr(window.navigator, "vibrate")


def vibrate(*milliseconds: int) -> None:
    """Buzz and rest by turns. Before the first touch a browser refuses, and logs an error."""
    activation = getattr(window.navigator, "userActivation", None)
    if can_vibrate() and getattr(activation, "hasBeenActive", True):
        window.navigator.vibrate(window.Array.of(*milliseconds))


def check_persistence(ask: bool, then: Callable[[bool], object]) -> None:
    """Tell `then` whether the browser has promised to keep the game's data, after asking it to."""
    storage = getattr(window.navigator, "storage", None)
    if storage is None or not hasattr(storage, "persist"):
        then(False)
    else:
        promise = storage.persist() if ask else storage.persisted()
        when_settled(promise, lambda _answered, granted: then(bool(granted)))


def is_installed() -> bool:
    return is_home_screen_app() or bool(window.matchMedia("(display-mode: standalone)").matches)


def prefers_reduced_motion() -> bool:
    return bool(window.matchMedia("(prefers-reduced-motion: reduce)").matches)


def download(name: str, text: str) -> None:
    blob = window.Blob.new(window.Array.of(text))
    address = window.URL.createObjectURL(blob)
    h("a", href=address, download=name).element.click()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL), 60_000, address)


def has_rooms() -> bool:
    """Tell whether the site was built with relays."""
    return bool(window.presidente.hasRooms)
