"""The rating and the record, as the profile shows them."""

from game.estimate import Estimate
from game.features.profile.rating import FEWEST_HANDS, RatedHand, progression
from game.features.profile.rating_model import MODEL
from game.features.profile.record import HeadToHead, PlayerRecord
from game.i18n.language import _, decimal, ngettext
from game.i18n.names import hand_count, level_name, point_count
from game.match.faces import FACES, bot_name
from game.ui.charts import band_chart, ticks_around
from game.ui.dom import Node, h
from game.ui.widgets import avatar

_MARGIN = 90
"""How far the scale goes beyond the weakest level and the strongest."""
_MOST_FRIENDS = 30


def rating_section(figures: list[Node]) -> Node:
    return h("section.rule.rating", h("h3", _("Rating")), *figures)


def hands_to_a_rating(missing: int) -> str:
    if missing == FEWEST_HANDS:
        return _("Play {n} hands to get a rating.").format(n=missing)
    return ngettext(
        "Play {n} more hand to get a rating.", "Play {n} more hands to get a rating.", missing
    ).format(n=missing)


def allowance_for_luck() -> str:
    return _("Luck is allowed for: the same place is worth more with worse cards.")


def recalculation() -> Node:
    """Say why the rating is not the one that an earlier release showed."""
    why = _(
        "Your rating has been worked out again, to allow better for your cards and your rivals."
    )
    return h("span.recalculated", why, id="recalculated")


def rating(hands: list[RatedHand], is_recalculated: bool) -> list[Node]:
    """Draw the rating, or say how many hands it still needs."""
    if (missing := FEWEST_HANDS - len(hands)) > 0:
        bar = h("progress", value=len(hands), max=FEWEST_HANDS, aria_labelledby="no-rating")
        which = h("p.help", _("Only hands against bots count, played without help."))
        return [h("p.verdict", hands_to_a_rating(missing), id="no-rating"), bar, which]
    marks = progression(hands)
    value, low, high = map(round, estimate := marks[-1][1])
    sure = _("Likely {low} to {high}, over {hands}.")
    sure = sure.format(low=low, high=high, hands=hand_count(len(hands)))
    figure = h("p", h("b", str(value), id="rating")), h("p.help", sure, id="rating-range")
    how = _(
        "It rests on your latest hands against bots without help, and allows for the cards and "
        "titles that you had. A hand that you leave after playing a card counts as lost."
    )
    ticks = ticks_around(min(e.low for _n, e in marks), max(e.high for _n, e in marks))
    chart = band_chart(_("Your rating, hand by hand"), marks, ticks) if marks[1:] else None
    more = h("details.more", h("summary", _("How it has moved")), chart, h("p.help", how))
    top = [*([recalculation()] if is_recalculated else []), h("div.headline", *figure)]
    return [*top, _scale(estimate), h("p.help", allowance_for_luck()), more]


def _scale(estimate: Estimate) -> Node:
    """Draw the rating and its range on a line that marks each level."""
    least, most = min(MODEL.ratings.values()) - _MARGIN, max(MODEL.ratings.values()) + _MARGIN

    def along(value: float) -> float:
        return round(min(max((value - least) / (most - least), 0), 1), 3)

    value, low, high = map(along, estimate)
    bar = h("span.share", h("span.amount"), h("span.range")).style(value=value, low=low, high=high)
    levels = (
        h("li", h("b", level_name(level)), " ", h("span", str(its_rating))).style(
            at=along(its_rating)
        )
        for level, its_rating in MODEL.ratings.items()
    )
    return h("div.scale", bar, h("ol", *levels))


def feats(record: PlayerRecord) -> Node:
    """Draw the player's totals and best feats."""
    figures = (
        ("wins", _("Matches won"), _("{n} of {total}").format(n=record.wins, total=record.matches)),
        ("crowns", _("Hands won"), decimal(record.crowns, 0)),
        ("reign", _("Longest reign"), hand_count(record.reign) if record.reign else "—"),
        ("comeback", _("Best comeback"), point_count(record.comeback) if record.comeback else "—"),
    )
    tiles = (h("div", h("dt", name), h("dd", figure, id=key)) for key, name, figure in figures)
    return h("section.rule", h("h3", _("Record")), h("dl.feats", *tiles))


def head_to_heads(record: PlayerRecord) -> list[Node]:
    """Draw the scores against friends and rivals."""
    bots = record.rivals
    rivals = [
        _head_to_head(avatar(face), bot_name(face), bots[face]) for face in FACES if face in bots
    ]
    often = sorted(record.friends, key=lambda one: -one.ahead - one.behind)[:_MOST_FRIENDS]
    friends = [
        _head_to_head(avatar(one.player.face) if one.player.face else None, one.player.name, one)
        for one in often
    ]
    key = _("The hands in which you finished ahead, and behind.")
    return [
        h("section.rule", h("h3", heading), h("p.help", key), h("ul.duels", *rows, id=name))
        for name, heading, rows in (
            ("friends", _("Friends"), friends),
            ("rivals", _("Rivals"), rivals),
        )
        if rows
    ]


def _head_to_head(face: Node | None, name: str, score: HeadToHead) -> Node:
    _player, ahead, behind = score
    bar = h("span.share", h("span.amount")).style(value=round(ahead / max(ahead + behind, 1), 3))
    return h("li", face, h("b", name), bar, h("span", f"{ahead}\u2013{behind}"))
