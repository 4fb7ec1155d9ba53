"""How a strain run fails."""

from playwright.sync_api import Page

from tools.player import state


class FaultError(Exception):
    pass


def require(sound: object, fault: str) -> None:
    if not sound:
        raise FaultError(fault)


def require_running(page: Page, context: str) -> None:
    if state(page) == "failed":
        raise FaultError(f"{context}: {page.text_content('#failure-details')}")
