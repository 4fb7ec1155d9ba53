"""The words of a challenge."""

from collections.abc import Collection
from typing import NamedTuple

from game.i18n.language import _
from game.match.challenger import ChallengeScore


def challenge_name(rival: ChallengeScore) -> str:
    return _("Challenge from {name}").format(name=rival.name) if rival.name else _("Challenge")


def rival_name(rival: ChallengeScore) -> str:
    return rival.name or _("Your friend")


class ChallengePlayer(NamedTuple):
    """One of the two people of a challenge, as a reader is told of them."""

    score: ChallengeScore
    label: str
    is_reader: bool = False


def reader(score: ChallengeScore) -> ChallengePlayer:
    """Make the side of whoever is reading, who is called “You”."""
    return ChallengePlayer(score, _("You"), is_reader=True)


def other(score: ChallengeScore) -> ChallengePlayer:
    """Make the side of the reader's friend."""
    return ChallengePlayer(score, rival_name(score))


def sides_of_an_answer(
    sender: ChallengeScore, answerer: ChallengeScore, own_ids: Collection[str], own_name: str
) -> tuple[ChallengePlayer, ChallengePlayer]:
    """Name both sides. The reader is known by id, or else by name, and may be neither."""
    both = sender, answerer
    is_own = [score.player in own_ids for score in both]
    if sum(is_own) != 1:
        is_own = [bool(own_name) and score.name == own_name for score in both]
    if is_own == [True, False]:
        return reader(sender), other(answerer)
    if is_own == [False, True]:
        return other(sender), reader(answerer)
    are_told_apart = sender.name != answerer.name
    first, second = (score.name if are_told_apart else "" for score in both)
    first, second = first or _("The first player"), second or _("The second player")
    return ChallengePlayer(sender, first), ChallengePlayer(answerer, second)


def verdict(one: ChallengePlayer, two: ChallengePlayer, players: int) -> str:
    """Say who has won."""
    lead = one.score.score(players) - two.score.score(players)
    if not lead:
        return _("The challenge is a tie")
    winner = one if lead > 0 else two
    if winner.is_reader:
        return _("You win the challenge!")
    return _("{name} wins the challenge").format(name=winner.label)
