"""The menu's frame. One fold is open at a time, and each shows its choice while closed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.features.setup import folds, form
from game.features.setup.draft import Draft
from game.features.setup.offers import Offers, Today
from game.features.setup.starts import progress, starts
from game.formats.settings import Settings
from game.i18n.boot import boot_texts
from game.i18n.language import _, ngettext
from game.i18n.names import Names, length_name, level_name
from game.i18n.presets import suited_presets
from game.i18n.switches import rules_name
from game.match.faces import line_up
from game.match.players import company, is_shared, people
from game.match.state import MatchState
from game.rules.match import QUICK
from game.rules.titles import Title
from game.ui.dom import Node, h, redraw
from game.ui.pages import language_choices
from game.ui.widgets import avatar, button, fold, icon


class Fold(NamedTuple):
    name: str
    summary: str
    draw: Callable[[Settings], list[Node]]


def _folds(settings: Settings, draft: Draft) -> dict[str, Fold]:
    players = settings.players
    against = f"{len(players) - 1} · {level_name(company(players))}"
    if is_shared(players):
        against = _("{n} people of {total}").format(n=len(people(players)), total=len(players))
    names = Names(settings)
    return {
        "rules": Fold(
            _("Rules"),
            rules_name(settings.rules, settings),
            partial(folds.rules, draft=draft),
        ),
        "opponents": Fold(_("Opponents"), against, folds.opponents),
        "length": Fold(_("Match"), length_name(settings.match.length), folds.length),
        "names": Fold(
            _("Name and titles"), settings.name or names.title(Title.PRESIDENT), folds.names
        ),
    }


class MenuScreen:
    def __init__(self) -> None:
        self.node = h("div.poster", id="menu")
        self.draft = Draft()
        self._open, self._explored = "", False
        self._summaries: dict[str, Node] = {}
        self._starts = h("div.starts.main")
        self._saved: MatchState | None = None

    def toggle(self, key: str) -> None:
        self._open, self._explored = "" if key == self._open else key, True

    def close_folds(self) -> None:
        self._open = ""

    def show(self, settings: Settings, saved: MatchState | None, offers: Offers) -> None:
        words = boot_texts()
        hats = (Title.PRESIDENT, Title.MINISTER, Title.WORKER, Title.VAGABOND)
        own, *rivals = line_up(settings.face, settings.rivals)
        masthead = h(
            "header.masthead",
            h("span.logo"),
            h("h1", words["title"]),
            h("p", words["tagline"]),
            h(
                "div.cast",
                avatar(own, hats[0], outfit=settings.outfit),
                *map(avatar, rivals, hats[1:]),
            ),
        )
        self._saved = saved
        self._starts = h("div.starts.main", *starts(settings, saved))
        parts = _folds(settings, self.draft)
        if welcome := self._is_welcome(settings, offers):
            parts["names"] = parts["names"]._replace(name=_("Names"))
        others = (
            h("div.starts", *_offers(offers, bool(saved) and settings.match.length != QUICK)),
            h("div.folds", *(self._fold(key, part, settings) for key, part in parts.items())),
        )
        if welcome:
            presets = form.preset_list(suited_presets(), settings.preset), form.home_button()
            middle = [h("div.panel", self._starts, *presets), h("div.aside", *others)]
        else:
            middle = [h("div.panel", self._starts, *others)]
        footer = h(
            "footer",
            h(
                "div.links",
                *_days_links(offers.today),
                button("games", icon("chart"), _("My games"), kind="quiet", id="open-games"),
                button("rules", icon("help"), _("How to play"), kind="quiet", id="open-rules"),
                button(
                    "settings", icon("settings"), _("Settings"), kind="quiet", id="open-settings"
                ),
            ),
            language_choices("menu-language"),
            h("p.offline", icon("check"), words["offline"]),
        )
        redraw(self.node.set(data_welcome=welcome), masthead, *middle, footer)

    def update_summaries(self, settings: Settings) -> None:
        """Follow the player's typing without redrawing the box that they type in."""
        for key, part in _folds(settings, self.draft).items():
            self._summaries[key].text(part.summary)
        self._starts.fill(*starts(settings, self._saved))

    def _fold(self, key: str, part: Fold, settings: Settings) -> Node:
        self._summaries[key] = summary = h("span.summary", part.summary)
        body = part.draw(settings) if key == self._open else None
        return fold("fold", key, part.name, summary, body)

    def _is_welcome(self, settings: Settings, offers: Offers) -> bool:
        """A first visit opens on the presets, until the player looks further."""
        came_to_play = self._saved or offers.linked or offers.challenge
        is_offered = settings.preset in suited_presets()
        return is_offered and not (came_to_play or self._explored)


def _days_links(today: Today) -> tuple[Node, Node]:
    run = ngettext("Streak: {n} day", "Streak: {n} days", today.streak).format(n=today.streak)
    deal = _("Today’s deal is done") if today.dealt else _("Today’s deal is waiting")
    puzzle = _("Today’s puzzle is solved") if today.solved else _("Today’s puzzle is waiting")
    days = h(
        "span.streak", str(today.streak), role="img", aria_label=run, title=run, id="menu-streak"
    )

    def link(action: str, sign: str, label: str, state: str, done: bool, *more: Node) -> Node:
        mark = h("span.today", icon("check") if done else None, role="img", aria_label=state)
        node = button(action, icon(sign), label, mark, *more, kind="quiet", id=f"open-{action}")
        return node.set(data_done=done, title=state)

    return (
        link("daily", "calendar", _("Daily deal"), deal, today.dealt, *[days] * bool(today.streak)),
        link("learn", "learn", _("Learn"), puzzle, today.solved),
    )


def _offers(offers: Offers, quick: bool) -> Iterator[Node]:
    # They share a line with the career and the room, which leaves space for little more.
    both = bool(offers.challenge and offers.linked)
    if save := offers.challenge:
        where = _("Finished") if save.score_sheet.winners() else progress(save)
        yield _offer("continue-challenge", _("Challenge"), "" if both else where)
    if save := offers.linked:
        yield _offer("continue-linked", _("Match from a link"), "" if both else progress(save))
    stars = h("small", str(offers.stars)) if offers.stars else None
    yield button(
        "career", icon("star"), _("Career"), " ", stars, kind="offer.half", id="open-career"
    )
    if offers.room is not None:
        label = _("Back to the room") if offers.room else _("Play with friends")
        way = button("room", icon("people"), label, kind="offer.half", id="open-room")
        yield way.set(data_awaited=bool(offers.room))
    if offers.lesson and not (offers.linked or offers.challenge):
        yield button(
            "lesson", icon("learn"), _("Learn in 3 minutes"), kind="offer.half", id="lesson"
        )
    if quick and not (offers.linked or offers.challenge):
        yield _offer("quick", _("Quick match"), length_name(QUICK))
    if offers.moving_in:
        yield button("backup", _("Played in Safari? Bring your games"), kind="offer", id="move-in")


def _offer(action: str, label: str, where: str) -> Node:
    detail = (" ", h("small", where)) if where else ()
    return button(action, label, *detail, kind="offer.half.resume", id=action)
