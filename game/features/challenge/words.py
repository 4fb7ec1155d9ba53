"""The words of a challenge that the menu and the table need."""

from game.i18n.language import _
from game.match.challenger import ChallengeScore


def challenge_name(rival: ChallengeScore) -> str:
    return _("Challenge from {name}").format(name=rival.name) if rival.name else _("Challenge")


def rival_name(rival: ChallengeScore) -> str:
    return rival.name or _("Your friend")


def verdict(mine: ChallengeScore, theirs: ChallengeScore, players: int) -> str:
    """Say who has won. A run of mine with no name is the reader's."""
    lead = mine.score(players) - theirs.score(players)
    if not lead:
        return _("The challenge is a tie")
    if lead > 0 and not mine.name:
        return _("You win the challenge!")
    return _("{name} wins the challenge").format(name=rival_name(mine if lead > 0 else theirs))
