"""The parameters of the page's own address."""

from pyodide.ffi import to_js
from pyscript import window

from game.formats.links import INVITE, read_parameters


def query() -> dict[str, str]:
    return read_parameters(window.URLSearchParams.new(window.location.search).entries())


def link_parameters() -> dict[str, str]:
    """Give the parameters, or if the address is an invitation, that alone as `room`."""
    return {"room": fragment()} if fragment().lower().startswith(INVITE) else query()


def change_query(**changes: str | None) -> None:
    """Set or, with None, drop parameters, with no new entry in the history."""
    before = query()
    after = {name: value for name, value in (before | changes).items() if value is not None}
    if after != before:
        address = window.URL.new(window.location.href)
        address.search = window.URLSearchParams.new(to_js([*after.items()])).toString()
        window.history.replaceState(window.history.state, "", address.href)


def fragment() -> str:
    return str(window.location.hash).removeprefix("#")


def set_fragment(text: str) -> None:
    if text != fragment():
        address = window.URL.new(window.location.href)
        address.hash = text
        window.history.replaceState(window.history.state, "", address.href)
