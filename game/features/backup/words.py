"""What the preview of an import says."""

from collections.abc import Callable, Iterator

from game.i18n.cards import card_count, suited_name
from game.i18n.language import _
from game.i18n.names import point_count
from game.match.state import MatchState
from game.storage.merge import ImportPlan, IncomingMatch

Describe = Callable[[IncomingMatch, MatchState], str]
"""Names one side's match of a slot."""


def changes(plan: ImportPlan, describe: Describe) -> Iterator[str]:
    """Give a sentence for each thing that the import would do."""
    hands = plan.hands
    counted = (
        (len(hands.new), _("Hands added: {n}")),
        (hands.known, _("Hands already here: {n}")),
        (len(hands.replacing), _("Hands played on both devices, replaced by the backup’s: {n}")),
        (hands.outranked, _("Hands played on both devices, kept as they are here: {n}")),
        (plan.new_forfeits, _("Abandoned hands added: {n}")),
        (plan.new_rule_sets, _("Saved rules added: {n}")),
        (plan.new_aside, _("Unreadable items kept aside: {n}")),
    )
    yield from (text.format(n=n) for n, text in counted if n)
    yield from plan.changes
    for incoming in plan.matches:
        if incoming.taken:
            yield _("Match brought in: {match}").format(match=describe(incoming, incoming.state))
        elif not (incoming.here or incoming.state.is_over):
            text = _("Match left out, as it has been played further: {match}")
            yield text.format(match=describe(incoming, incoming.state))
        if incoming.forfeits:
            yield _("In your rating, the hand that you leave counts as lost.")
    if plan.settings:
        yield _("Your settings are replaced by the backup’s.")
    if plan.is_empty:
        yield _("Nothing would change.")


def progress_words(state: MatchState, other: MatchState | None) -> list[str]:
    """Say how far a match has got, and where it parted from `other`, if that is a copy of it."""
    sheet = state.score_sheet
    words = [_("Finished") if state.is_over else _("Hand {n}").format(n=state.number + 1)]
    words += [point_count(sheet.scores()[0])] * sheet.length.scored
    if other and other.id == state.id and not state.is_over:
        words.append(_("you hold {cards}").format(cards=card_count(len(state.hand.hands[0]))))
        words += _first_difference(state, other) if state.sheet == other.sheet else []
    return words


def _first_difference(state: MatchState, other: MatchState) -> list[str]:
    """Name the first move of `state`'s hand that is another in `other`'s."""
    hand = state.hand
    pairs = enumerate(zip(hand.moves, other.hand.moves, strict=False))
    if (at := next((at for at, (one, two) in pairs if one != two), None)) is None:
        return []
    if at < len(hand.gifts):
        # A gift is not for everyone at a shared device to read, so the two are only numbered.
        return [_("exchange {n}").format(n=1 + (hand.moves[at] > other.hand.moves[at]))]
    move = hand.moves[at]
    what = suited_name(move, state.sheet.rules) if move else _("a pass")
    return [_("move {n} was {move}").format(n=at + 1 - len(hand.gifts), move=what)]
