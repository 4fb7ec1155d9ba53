"""The browser's storage, clock, randomness and address, in the shapes that `session` asks for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import urandom

from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from game.session.ports import StorageError
from game.ui.dom import Js, guarded, h


class LocalStorage:
    """Keys carry the site's path, because sites on one github.io name share their storage."""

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


class Timers:
    """One proxy serves every timer, so that none can leak."""

    def __init__(self) -> None:
        self._pending: dict[int, Callable[[], None]] = {}
        self._count = 0
        self._fire = create_proxy(guarded(lambda number: self._pending.pop(number)()))

    def now(self) -> float:
        return float(window.performance.now()) / 1000

    def later(self, seconds: float, action: Callable[[], None]) -> Callable[[], None]:
        self._count = number = self._count + 1
        self._pending[number] = action
        timer = window.setTimeout(self._fire, seconds * 1000, number)

        def cancel() -> None:
            if self._pending.pop(number, None):
                window.clearTimeout(timer)

        return cancel


def new_seed() -> str:
    """Draw 256 bits from the browser's cryptographic generator, which backs `urandom` here."""
    return urandom(32).hex()


def query() -> dict[str, str]:
    pairs = window.URLSearchParams.new(window.location.search).entries()
    return {pair[0]: pair[1] for pair in pairs}


def change_query(**changes: str | None) -> None:
    """Set or, with None, drop parameters of the address, with no new entry in the history."""
    address = window.URL.new(window.location.href)
    for name, value in changes.items():
        if value is None:
            address.searchParams.delete(name)
        else:
            address.searchParams.set(name, value)
    if address.href != window.location.href:
        window.history.replaceState(window.history.state, "", address.href)


def ask_to_persist() -> None:
    """Ask the browser not to evict the game's data. It may refuse, and play goes on either way."""
    storage = getattr(window.navigator, "storage", None)
    if hasattr(storage, "persist"):
        window.Promise.allSettled(window.Array.of(window.navigator.storage.persist()))


def download(name: str, text: str) -> None:
    blob = window.Blob.new(window.Array.of(text))
    address = window.URL.createObjectURL(blob)
    link = h("a", href=address, download=name, hidden=True)
    document.body.append(link.element)
    link.element.click()
    link.element.remove()
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL), 60_000, address)
