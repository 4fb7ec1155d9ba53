"""When a mistake was made, and when it comes back."""

from game.i18n.language import _, ngettext


def coming_back(days: int | None) -> str:
    """Say when the mistake just tried is set again."""
    if days is None:
        return _("You have mastered this one, so it will not come back.")
    if days == 1:
        return _("It comes back tomorrow.")
    text = ngettext("It comes back in {n} day.", "It comes back in {n} days.", days)
    return text.format(n=days)


def next_one(days: int) -> str:
    """Say when there will be another mistake to try."""
    if days == 1:
        return _("The next comes back tomorrow.")
    text = ngettext("The next comes back in {n} day.", "The next comes back in {n} days.", days)
    return text.format(n=days)


def went_wrong(days: int) -> str:
    """Say how long ago a mistake was made."""
    if days < 2:
        return _("You went wrong here yesterday.") if days == 1 else _("You went wrong here today.")
    text = ngettext("You went wrong here {n} day ago.", "You went wrong here {n} days ago.", days)
    return text.format(n=days)
