"""A challenge, as the table and its results show it."""

from game.features.challenge.comparison import ACROSS, comparison
from game.features.challenge.words import ChallengePlayer, other, reader, verdict
from game.i18n.language import _
from game.i18n.names import Names
from game.match.challenger import ChallengeScore
from game.table.scene import Scene
from game.ui.dom import Node, h
from game.ui.table import result
from game.ui.table.match_view import MatchView, hand_heading


def _sides(scene: Scene) -> tuple[ChallengePlayer, ChallengePlayer]:
    mine = ChallengeScore.on(scene.sheet)
    return reader(mine), other(scene.match.rival or mine)


class ChallengeView(MatchView):
    """Puts the friend's score beside the player's, in the headings and the results."""

    def headings(self, scene: Scene, names: Names) -> tuple[str, str]:
        to_beat = _sides(scene)[1].score.score(scene.view.rules.players)
        return hand_heading(scene), _("To beat: {score}").format(score=to_beat)

    def headline(self, scene: Scene, names: Names) -> str:
        if scene.sheet.winners():
            return verdict(*_sides(scene), scene.view.rules.players)
        return super().headline(scene, names)

    def hand_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        so_far = comparison(*_sides(scene), scene.view.rules.players, ACROSS)
        return result.hand_panel(heading, scene, names, h("div", so_far, result.coming(scene)))

    def match_result(self, heading: Node, scene: Scene, names: Names) -> Node:
        sides, players = _sides(scene), scene.view.rules.players
        scores = [side.score.score(players) for side in sides]
        # The friend sat in the same seat, and is drawn with that seat's face.
        podium = result.podium(scores, [names.seat(0), sides[1].label], names, (0, 0))
        lead = podium, comparison(*sides, players, 2 * ACROSS)
        others = result.review_button(scene), result.replay_button(scene)
        answer = result.share_button("primary").text(_("Send your answer"))
        return result.match_panel(heading, scene, names, answer, lead, others)
