"""What challenges give the shell."""

from typing import TYPE_CHECKING

from game.features.challenge.intents import ChallengeCommand
from game.features.challenge.matches import CHALLENGE, current_challenge
from game.formats.hand_record import HandRecord
from game.i18n.language import _
from game.i18n.match_progress import progress
from game.match.info import MatchKind
from game.match.state import MatchState
from game.storage.profile import Profile
from game.ui.feature import Feature, MenuEntry, Pages

if TYPE_CHECKING:
    from game.ui.shell import Shell
    from game.ui.table.match_view import MatchView


class ChallengeFeature(Feature):
    """Adds the challenge's slot, its link and its way of showing results."""

    kinds, intents, links = (CHALLENGE,), ChallengeCommand, ("challenge",)

    def menu_extras(self, profile: Profile) -> list[MenuEntry]:
        if (state := current_challenge(profile)) is None:
            return []
        label, where = _("Challenge"), _("Last result") if state.is_over else progress(state)
        return [MenuEntry(ChallengeCommand.CONTINUE, "continue-challenge", "next", label, where)]

    def match_name(self, profile: Profile, state: MatchState) -> list[str]:
        from game.features.challenge.words import challenge_name

        return [challenge_name(state.rival)] if state.rival else []

    def past_match_name(self, profile: Profile, last: HandRecord) -> list[str]:
        return [_("Challenge")]

    def match_view(self, kind: MatchKind) -> "MatchView":
        from game.features.challenge.view import ChallengeView

        return ChallengeView()

    def pages(self, shell: "Shell") -> Pages:
        from game.features.challenge.pages import ChallengePages

        return ChallengePages(shell)


FEATURE = ChallengeFeature()
