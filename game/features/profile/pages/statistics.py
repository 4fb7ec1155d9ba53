"""The statistics: places, points and their trend, over the hands that pass a filter."""

from collections.abc import Callable

from game.bots.levels import LEVELS
from game.estimate import Estimate
from game.features.profile.figures import HOUSE, HandFilter, mean_points, place_shares, trend
from game.features.profile.intents import FilterAssisted, FilterLevel, FilterPlayers, FilterRules
from game.i18n.language import _, decimal, pgettext
from game.i18n.names import Names, hand_count, level_name, ordinal
from game.i18n.switches import preset_name
from game.match.players import FRIENDS
from game.rules.options import CHOICES, PRESETS
from game.storage.place_log import PlaceLog
from game.ui.charts import band_chart, ticks_from_one
from game.ui.dom import Node, h
from game.ui.widgets import choices, dropdown, place_hat

_FEW = 30


def sections(
    log: PlaceLog, chosen: HandFilter, names: Names, coach: Callable[[], tuple[Node, Node]]
) -> list[Node]:
    """Draw the figures and the filters. `coach` draws the habit, and the progress."""
    if hands := log.places(chosen.takes):
        (headline, *places), (habit, progress) = _figures(hands, chosen.players, names), coach()
        figures = [headline, habit, *places, *_levels(log, chosen), progress]
    else:
        figures = [h("p", _("No such hands yet."))]
    return [*figures, *_filters(chosen)]


def in_brief(log: PlaceLog, names: Names) -> list[Node]:
    """Draw the points and places of the usual hands, for the profile."""
    chosen = HandFilter().or_else_the_latest(log)
    if not (hands := log.places(chosen.takes)):
        return []
    mean = mean_points(hands, chosen.players).value
    table = _("{hands} with {n} players").format(hands=hand_count(len(hands)), n=chosen.players)
    facts = (
        table,
        *[_("Assisted")] * chosen.assisted,
        *map(level_name, filter(None, [chosen.level])),
    )
    figure = h("p", h("b", decimal(mean, 2)), " ", _unit(mean)), h("p.help", " · ".join(facts))
    parts = h("div.headline", *figure), _places(hands, chosen.players, names)
    return [h("section.rule", h("h3", _("Statistics")), *parts, id="in-brief")]


def _interval(estimate: Estimate, digits: int = 2, scale: int = 1) -> str:
    low, high = decimal(estimate.low * scale, digits), decimal(estimate.high * scale, digits)
    return _("{low} to {high}").format(low=low, high=high)


def _unit(mean: float) -> str:
    """Name the unit of the mean points. French keeps the singular under two."""
    return pgettext("under two", "points a hand") if round(mean, 2) < 2 else _("points a hand")


def _figures(hands: str, players: int, names: Names) -> list[Node]:
    """Draw the mean points, the places and the trend. `hands` has a digit for each place."""
    mean, par = mean_points(hands, players), (players + 1) / 2
    sure = _("Over {hands}. Your true level is likely {range}; par is {par}.").format(
        hands=hand_count(len(hands)), range=_interval(mean), par=decimal(par, 1)
    )
    parts = [
        h(
            "div.headline",
            h("p", h("b", decimal(mean.value, 2), id="mean-points"), " ", _unit(mean.value)),
            h("p.help", sure, id="mean-range"),
            h("p.help", _("So few hands say more about luck than skill."))
            if len(hands) < _FEW
            else None,
        ),
        h(
            "section.rule",
            h("h3", _("Places")),
            _places(hands, players, names),
            h("p.help", _("The line on each bar is its likely range.")),
        ),
    ]
    if len(runs := trend(hands, players)) > 1:
        caption = _("Points a hand over time. The band is the likely range.")
        parts.append(
            h(
                "section.rule",
                h("h3", _("Trend")),
                band_chart(caption, runs, ticks_from_one(players)),
            )
        )
    return parts


def _levels(log: PlaceLog, chosen: HandFilter) -> list[Node]:
    """Draw the mean points against each level, if there are several."""
    levels, rows = dict.fromkeys(one.level for one in filter(chosen.takes, log.categories)), []
    for level in levels if len(levels) > 1 else ():
        if some := log.places(chosen._replace(level=level).takes):
            points = mean_points(some, chosen.players)
            detail = h("span.help", f"{hand_count(len(some))} · {_interval(points)}")
            rows.append(h("li", h("b", level_name(level)), detail, decimal(points.value, 2)))
    return [h("section.rule", h("h3", _("Opponents")), h("ul.titles", *rows))] if rows else []


def _places(hands: str, players: int, names: Names) -> Node:
    rows = []
    for place, share in enumerate(place_shares(hands, players)):
        bar = h("span.share", h("span.amount"), h("span.range"), role="img")
        bar.style(value=share.value, low=share.low, high=share.high)
        bar.set(aria_label=_("likely {range}%").format(range=_interval(share, 0, 100)))
        percent = _("{n}%").format(n=decimal(100 * share.value, 0))
        hat = place_hat(place, players)
        name = f"{ordinal(place)} · {names.title_at(place, players)}"
        rows.append(h("li", hat, h("span", name, bar), h("b", percent)))
    return h("ol.shares", *rows, id="place-shares")


def _filters(chosen: HandFilter) -> list[Node]:
    levels = [
        ("", _("Any")),
        *((level, level_name(level)) for level in (*LEVELS, "mixed", FRIENDS)),
    ]
    rules = [
        ("", _("Any")),
        *((name, preset_name(name)) for name in PRESETS),
        (HOUSE, _("House rules")),
    ]
    sizes = [(size, size) for size in map(str, sorted(map(int, CHOICES["players"])))]
    kinds = (("", _("On your own")), ("yes", _("Assisted")))
    hint = _("A hand is assisted once you undo a move or take help.")
    return [
        h(
            "section.rule",
            h("h3", _("Which hands")),
            dropdown("filter-level", _("Opponents"), levels, chosen.level, make=FilterLevel),
            dropdown("filter-rules", _("Rules"), rules, chosen.rules, make=FilterRules),
            dropdown(
                "filter-players",
                _("Players, with you"),
                sizes,
                str(chosen.players),
                make=FilterPlayers,
            ),
            choices(
                "filter-assisted", _("Help"), kinds, "yes" * chosen.assisted, hint, FilterAssisted
            ),
        )
    ]
