"""What went wrong, and what the player can do about it."""

from game.i18n.language import _
from game.records.errors import Cause, FormatError
from game.session.notices import Notice, Topic


def notice_text(notice: Notice) -> str:
    text = {
        Topic.CANNOT_SAVE: _(
            "The game cannot save, because this browser’s storage is full or blocked. "
            "You can play on, but closing the page will lose your progress."
        ),
        Topic.MATCH_SET_ASIDE: _("Your saved match could not be opened, and has been kept aside."),
        Topic.SETTINGS_SET_ASIDE: _("Your settings could not be read, and have been kept aside."),
        Topic.BAD_LINK: _("This link could not be opened."),
    }[notice.topic]
    return f"{text} {error_text(notice.error)}" if notice.error else text


def error_text(error: FormatError) -> str:
    return {
        Cause.DAMAGED: _("The data is damaged ({field})."),
        Cause.NEWER: _("A newer version of the game wrote the data: update to open it."),
        Cause.UNKNOWN_RULE: _("The rule “{name}” is unknown."),
        Cause.UNKNOWN_VALUE: _("“{value}” is not a known value of “{name}”."),
        Cause.TOO_LONG: _("“{name}” is longer than {limit} characters."),
    }[error.cause].format(**error.details)


def boot_texts() -> dict[str, str]:
    """Give the words that the page needs while Python is not running; the build writes them in."""
    return {
        "title": _("President"),
        "tagline": _("The card game. Win the top hat, or lose your best cards."),
        "loading": _("Shuffling the cards…"),
        "missing": _("A file of the game is missing from the server, or was sent wrongly."),
        "network": _("The connection dropped before the game had loaded."),
        "wasm": _(
            "This browser cannot run the game, which needs WebAssembly. "
            "Use Safari 16.4, Chrome 112, Firefox 112 or later, outside any lockdown mode."
        ),
        "file": _(
            "The game cannot start from a file on your disk. "
            "Run “python3 -m tools.serve”, or put the folder on a web server."
        ),
        "start": _("The game could not start."),
        "crash": _("Something went wrong. Your match is saved: reload to carry on."),
        "noscript": _("This game needs JavaScript. Turn it on and reload the page."),
        "retry": _("Reload"),
        "details": _("Details"),
        "copy": _("Copy the details"),
        "copied": _("Copied"),
        "update": _("New version: update"),
        "offline": _("Ready to play offline"),
    }
