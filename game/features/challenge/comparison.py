"""Two people's scores over the same deals, side by side."""

from game.features.challenge.words import ChallengePlayer
from game.i18n.language import _, listed
from game.rules.titles import points
from game.ui.dom import Node, h

ACROSS = 10
"""The hands that fit across a phone."""


def comparison(
    one: ChallengePlayer, two: ChallengePlayer, players: int, most: int | None = None
) -> Node:
    """Compare the points of the hands that both have played, or of the last `most` of them."""
    mine, theirs = one.score, two.score
    done, total = len(mine.places), len(theirs.places)
    sides = ((one.label, mine, theirs), (two.label, theirs, mine))
    hands = range(done)[-(most or done) :]
    tables = []
    for start in range(0, len(hands), ACROSS):
        block = hands[start : start + ACROSS]
        heads = [_("Hand"), *(str(at + 1) for at in block), _("Total")]
        rows = []
        for name, score, other in sides:
            cells = (
                h("td", str(points(place, players)), data_ahead=place < other.places[at])
                for at in block
                for place in [score.places[at]]
            )
            so_far = h("td.total", str(score.score(players, block.stop)))
            rows.append(h("tr", h("th", name, scope="row"), *cells, so_far))
        head = h("thead", h("tr", *(h("th", text, scope="col") for text in heads)))
        tables.append(h("table", head, h("tbody", *rows)))
    notes = []
    if done < total:
        note = _("Points after hand {n} of {total}. To beat: {score}.")
        notes.append(note.format(n=done, total=total, score=theirs.score(players)))
    if helped := [name for name, score, _other in sides if score.assisted]:
        notes.append(_("Assisted: {names}.").format(names=listed(helped)))
    return h("div.duel", *tables, h("p.help", " ".join(notes)) if notes else None, id="duel")
