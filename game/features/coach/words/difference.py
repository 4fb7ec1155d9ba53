"""The difference between two moves in words: why, how much over many deals, and on this one."""

from fractions import Fraction

from game.features.coach.pairs import MovePair
from game.features.coach.words.advice import advice_text, why_not_text
from game.i18n.language import _, ngettext, pgettext
from game.i18n.names import Names
from game.rules.options import CLASSIC

_SHARES = (
    *(Fraction(1, hands) for hands in (2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40)),
    *(Fraction(*share) for share in ((2, 5), (3, 5), (2, 3), (3, 4), (4, 5))),
)
"""The shares of hands that are easy to picture."""
_NOTHING, _EVERY_HAND, _NEAR = 0.025, 0.9, 0.2
"""In places: the least gap worth a figure, the least called whole, and how near "about" is."""


def _better_move(pair: MovePair) -> str:
    if pair.is_own_better:
        return pgettext("subject", "your move")
    return pgettext("subject", "the coach’s choice")


def answer_text(pair: MovePair, names: Names) -> str:
    """Say what is wrong with a move, unless it is the best, and what speaks for the best."""
    return f"{why_not_text(pair.judgement, names)} {advice_text(pair.judgement, names)}".strip()


def expected_text(pair: MovePair) -> str:
    """Word the gap between the two moves' expected points, as places."""
    gap, move = pair.gap, _better_move(pair)
    if gap < _NOTHING:
        return _("Over many deals, there is almost nothing between the two.")
    if gap < _EVERY_HAND:
        share = min(_SHARES, key=lambda share: abs(share - gap))
        return ngettext(
            "With {move} you would finish one place higher in about {n} hand out of {total}, "
            "on average.",
            "With {move} you would finish one place higher in about {n} hands out of {total}, "
            "on average.",
            share.numerator,
        ).format(move=move, n=share.numerator, total=share.denominator)
    if abs(gap - (places := round(gap))) <= _NEAR:
        return ngettext(
            "With {move} you would finish about {n} place higher, on average.",
            "With {move} you would finish about {n} places higher, on average.",
            places,
        ).format(move=move, n=places)
    text = _("With {move} you would finish between {low} and {high} places higher, on average.")
    return text.format(move=move, low=int(gap), high=int(gap) + 1)


def scale_text(pair: MovePair) -> str:
    """Say why a loss is graded more mildly at a large table than at the usual one."""
    players = pair.judgement.view.rules.players
    if players <= CLASSIC.players or not pair.judgement.grade:
        return ""
    return _("With {n} players, one place counts for less in the grade.").format(n=players)


def outcome_text(pair: MovePair, gain: int | None) -> str:
    """Say how much higher the better move ends on this deal, or that this is yet to be seen."""
    if gain is None:
        return _("Playing out both moves on this one deal…")
    if gain == 0:
        return _("On this one deal, both moves end in the same place.")
    if gain > 0:
        text = ngettext(
            "On this one deal, {move} ends {n} place higher.",
            "On this one deal, {move} ends {n} places higher.",
            gain,
        )
    else:
        text = ngettext(
            "On this one deal, {move} does worse: it ends {n} place lower.",
            "On this one deal, {move} does worse: it ends {n} places lower.",
            -gain,
        )
    return text.format(move=_better_move(pair), n=abs(gain))
