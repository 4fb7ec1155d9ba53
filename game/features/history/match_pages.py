"""The list of past matches, and the score sheet of one."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.history.intents import HistoryCommand
from game.features.history.page_intents import ListCommand, MatchCommand, OpenHand, OpenMatch
from game.features.history.past_match import PastMatch
from game.formats.hand_record import HandRecord
from game.formats.settings import Settings
from game.i18n.language import _, decimal, ngettext
from game.i18n.names import hand_count, level_name, more_count, ordinal, point_count
from game.i18n.switches import rule_tags, rules_name
from game.rules.titles import Title, points
from game.table.standings import RankedPlayer
from game.ui.charts import Series, line_chart
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import OpenBackup
from game.ui.intl import moment
from game.ui.widgets import avatar, button, icon, place_hat

_IN_THE_LIST, _IN_THE_CHART = 4, 5
"""The most players shown, of whom the player is always one."""


class NamedMatch(NamedTuple):
    """A past match, with what its feature calls it."""

    match: PastMatch
    kind: tuple[str, ...]


def games_page(matches: list[Node]) -> Page:
    ways = h(
        "div.actions",
        button(HistoryCommand.OPEN_A_DEAL, _("Open a deal"), kind="quiet", id="open-deal"),
        button(OpenBackup.PAGE, _("Backup"), kind="quiet", id="open-backup"),
    )
    return Page(_("My games"), [h("div.games", *matches)], footer=(ways,))


def match_list(
    latest: Sequence[NamedMatch], matches: int, hands: int, has_more: bool, settings: Settings
) -> Node:
    """List the `latest` matches, the newest first, of so many in all."""
    rows = [
        h("li", _entry(one, settings).set(id=f"match-{matches - 1 - at}", data_intent=tie(opens)))
        for at, one in enumerate(latest)
        for opens in [OpenMatch(at)]
    ]
    if rows:
        count = ngettext("{n} match", "{n} matches", matches).format(n=decimal(matches, 0))
        more = button(ListCommand.MORE, _("Show more"), id="more-matches") if has_more else None
        parts = [h("h3", f"{count} · {hand_count(hands)}"), h("ol.matches", *rows), more]
    else:
        parts = [h("p", _("Every match that you play will be here, to replay or share."))]
    return h("section.rule", *parts, id="games", data_matches=matches, data_hands=hands)


def _entry(named: NamedMatch, settings: Settings) -> Node:
    match, rows = named.match, named.match.standings(settings)
    own = next(row for row in rows if row.who.is_own)
    shown = [row for row in rows if row is not own][: _IN_THE_LIST - 1]
    players = [_player(row, not match.last.unscored) for row in rows if row is own or row in shown]
    if unseen := len(rows) - len(players):
        players.append(h("span.help", more_count(unseen)))
    name, *facts = (*named.kind, *_facts(match, settings))
    verdict = ordinal(own.place) if match.is_over else _why_no_winner(match)
    mark = h(
        "span.place", verdict, data_over=match.is_over, data_won=match.is_over and not own.place
    )
    return h(
        "button",
        h("span.match-head", h("b", name), " ", mark if verdict else None),
        " ",
        h("span.help", " · ".join(facts)),
        " ",
        h("span.entrants", *players),
    )


def _why_no_winner(match: PastMatch) -> str:
    if match.last.unscored:
        return _("No score")
    return _("Unfinished") if match.is_end_known else ""


def _player(row: RankedPlayer, is_scored: bool) -> Node:
    face, who = avatar(row.who.face, outfit=row.who.outfit), row.who
    words = h("span", h("span", who.name), " ", h("b", str(row.score)) if is_scored else None, " ")
    return h("span.entrant", face, words, data_me=who.is_own)


def _facts(match: PastMatch, settings: Settings) -> list[str]:
    last = match.last
    facts = [rules_name(last.rules, settings), level_name(last.level), hand_count(len(match.hands))]
    return [*facts, *[_("Assisted")] * match.is_assisted, moment(last.time)]


def score_sheet(named: NamedMatch, settings: Settings) -> list[Node]:
    """Draw a match's standings, its chart and its hands."""
    match = named.match
    facts = (*named.kind, *_facts(match, settings), *[_why_no_winner(match)] * (not match.is_over))
    parts = [
        h("p.help", " · ".join(filter(None, facts)), id="match-facts"),
        _standings(match, settings),
    ]
    if not (match.has_whole_score or match.last.unscored):
        parts.append(h("p.help", _("Only the hands that you played here are counted.")))
    elif match.is_over:
        parts.append(button(MatchCommand.SHARE, _("Share the result"), id="share-match"))
    if match.hands[1:] and match.is_whole and not match.last.unscored:
        parts.append(_chart(match, settings))
    rows = (h("li", _hand(match, at, hand, settings)) for at, hand in enumerate(match.hands))
    parts.append(h("section.rule", h("h3", _("Replay a hand")), h("ol.hands", *rows)))
    tags = rule_tags(match.last.rules)
    return [*parts, *([h("p.help", " · ".join(tags))] if tags else [])]


def _standings(match: PastMatch, settings: Settings) -> Node:
    def row(one: RankedPlayer) -> Node:
        hat = Title.PRESIDENT if match.is_over and not one.place else None
        face = avatar(one.who.face, hat, outfit=one.who.outfit)
        parts = [face, h("b", one.who.name)]
        if not match.last.unscored:
            parts = [h("span.help", ordinal(one.place)), *parts, h("span", point_count(one.score))]
        return h("li", *parts, data_me=one.who.is_own)

    return h("ol.final", *map(row, match.standings(settings)), id="final-score")


def _chart(match: PastMatch, settings: Settings) -> Node:
    own, *others = match.running_scores(settings)
    others.sort(key=lambda line: -line[1][-1])
    series = [Series(who.name, totals) for who, totals in (own, *others)[:_IN_THE_CHART]]
    return line_chart(_("Scores, hand by hand"), series)


def _hand(match: PastMatch, at: int, hand: HandRecord, settings: Settings) -> Node:
    players, number = len(hand.players), at if match.is_whole else hand.number
    facts = [match.names(hand, settings).title_at(hand.place, players)]
    facts += [f"+{points(hand.place, players)}"] * (not hand.unscored)
    facts += [_("Assisted")] * hand.assisted
    name = h("b", _("Hand {n}").format(n=number + 1))
    hat = place_hat(hand.place, players)
    label = h("span", name, " ", h("span.help", " · ".join(facts)))
    return h("button", hat, label, icon("next"), id=f"hand-{at}", data_intent=tie(OpenHand(at)))
