"""The words of the loading screen, the failures and the update button."""

from game.i18n.language import _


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
            "Use Safari 16.4, Chrome 112, Firefox 121 or later, outside any lockdown mode."
        ),
        "file": _(
            "The game cannot start from a file on your disk. "
            "Run “python3 -m tools.serve” (on Windows, “py -m tools.serve”), "
            "or put the folder on a web server."
        ),
        "start": _("The game could not start."),
        "crash": _("Something went wrong. Your match is saved: reload to carry on."),
        "noscript": _("This game needs JavaScript. Turn it on and reload the page."),
        "retry": _("Reload"),
        "details": _("Details"),
        "copy": _("Copy the details"),
        "copied": _("Copied"),
        "update": _("New version: update"),
        "later": _("Later"),
        "offline": _("Ready to play offline"),
    }
