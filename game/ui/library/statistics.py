"""The statistics page: places, points and their trend, over the hands that pass a filter."""

from collections.abc import Callable

from game.bots.levels import LEVELS
from game.i18n.language import _, decimal
from game.i18n.names import Names, hand_count, level_name
from game.i18n.switches import preset_name
from game.records.history import Entry
from game.records.players import FRIENDS
from game.rules.options import CHOICES, PRESETS
from game.rules.titles import title
from game.statistics.estimate import Estimate
from game.statistics.figures import HOUSE, Filter, mean_points, place_shares, trend
from game.ui.charts import band_chart
from game.ui.dom import Node, h
from game.ui.sheet import Page
from game.ui.widgets import choices, dropdown

_FEW = 30


def statistics_page(
    entries: list[Entry], chosen: Filter, names: Names, progress: Callable[[list[Entry]], Node]
) -> Page:
    if hands := chosen.of(entries):
        figures = [*_figures(hands, chosen.players, names), progress(hands)]
    else:
        figures = [h("p", _("No such hands yet."))]
    return Page(_("Statistics"), [*figures, *_filters(chosen)])


def _interval(estimate: Estimate, digits: int = 2, scale: int = 1) -> str:
    low, high = decimal(estimate.low * scale, digits), decimal(estimate.high * scale, digits)
    return _("{low} to {high}").format(low=low, high=high)


def _figures(hands: list[Entry], players: int, names: Names) -> list[Node]:
    mean, par = mean_points(hands, players), (players + 1) / 2
    sure = _("Over {hands}. Your true level is likely {range}; par is {par}.").format(
        hands=hand_count(len(hands)), range=_interval(mean), par=decimal(par, 1)
    )
    parts = [
        h(
            "div.headline",
            h("p", h("b", decimal(mean.value, 2), id="mean-points"), " ", _("points a hand")),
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
            h("section.rule", h("h3", _("Trend")), band_chart(caption, runs, range(1, players + 1)))
        )
    if len(levels := [*dict.fromkeys(entry.level for entry in hands)]) > 1:
        rows = []
        for level in levels:
            some = [entry for entry in hands if entry.level == level]
            points = mean_points(some, players)
            detail = h("span.help", f"{hand_count(len(some))} · {_interval(points)}")
            rows.append(h("li", h("b", level_name(level)), detail, decimal(points.value, 2)))
        parts.append(h("section.rule", h("h3", _("Opponents")), h("ul.titles", *rows)))
    return parts


def _places(hands: list[Entry], players: int, names: Names) -> Node:
    rows = []
    for place, share in enumerate(place_shares(hands, players)):
        bar = h("span.share", h("span.amount"), h("span.range"), role="img")
        bar.style(value=share.value, low=share.low, high=share.high)
        bar.set(aria_label=_("likely {range}%").format(range=_interval(share, 0, 100)))
        percent = _("{n}%").format(n=decimal(100 * share.value, 0))
        hat = h("span.hat", data_hat=title(place, players).value)
        rows.append(h("li", hat, h("span", names.title_at(place, players), bar), h("b", percent)))
    return h("ol.shares", *rows, id="place-shares")


def _filters(chosen: Filter) -> list[Node]:
    levels = [
        ("", _("Any")),
        *((level, level_name(level)) for level in (*LEVELS, "mixed", FRIENDS)),
    ]
    rules = [
        ("", _("Any")),
        *((name, preset_name(name)) for name in PRESETS),
        (HOUSE, _("House rules")),
    ]
    sizes = [(size, size) for size in sorted(map(str, CHOICES["players"]))]
    kinds = (("", _("On your own")), ("yes", _("Assisted")))
    hint = _("A hand is assisted once you undo a move or take help.")
    return [
        h(
            "section.rule",
            h("h3", _("Which hands")),
            dropdown("filter-level", _("Opponents"), levels, chosen.level),
            dropdown("filter-rules", _("Rules"), rules, chosen.rules),
            dropdown("filter-players", _("Players, with you"), sizes, str(chosen.players)),
            choices("filter-assisted", _("Help"), kinds, "yes" * chosen.assisted, hint),
        )
    ]
