"""Two people's runs over the same deals, side by side."""

from game.features.challenge.words import rival_name
from game.i18n.language import _
from game.match.challenger import ChallengeScore
from game.rules.titles import points
from game.ui.dom import Node, h

ACROSS = 10
"""The hands that fit across a phone."""


def duel(
    mine: ChallengeScore, theirs: ChallengeScore, players: int, most: int | None = None
) -> Node:
    """Compare the points of the hands that both have played, or of the last `most` of them."""
    done, total = len(mine.places), len(theirs.places)
    sides = ((mine.name or _("You"), mine, theirs), (rival_name(theirs), theirs, mine))
    hands = range(done)[-(most or done) :]
    tables = []
    for start in range(0, len(hands), ACROSS):
        block = hands[start : start + ACROSS]
        heads = [_("Hand"), *(str(at + 1) for at in block), _("Total")]
        rows = []
        for name, run, other in sides:
            cells = (
                h("td", str(points(place, players)), data_ahead=place < other.places[at])
                for at in block
                for place in [run.places[at]]
            )
            score = h("td.total", str(run.score(players, block.stop)))
            rows.append(h("tr", h("th", name, scope="row"), *cells, score))
        head = h("thead", h("tr", *(h("th", text, scope="col") for text in heads)))
        tables.append(h("table", head, h("tbody", *rows)))
    notes = []
    if done < total:
        note = _("Points after hand {n} of {total}. To beat: {score}.")
        notes.append(note.format(n=done, total=total, score=theirs.score(players)))
    if helped := [name for name, run, _other in sides if run.assisted]:
        notes.append(_("Assisted: {names}.").format(names=", ".join(helped)))
    return h("div.duel", *tables, h("p.help", " ".join(notes)) if notes else None, id="duel")
