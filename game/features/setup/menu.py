"""The menu's frame. One fold is open at a time, and each shows its choice while closed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.features.challenge.intents import ChallengeCommand
from game.features.coach.intents import CoachCommand, TakeLesson
from game.features.daily.intents import DailyCommand
from game.features.history.intents import HistoryCommand
from game.features.setup import folds, form
from game.features.setup.draft import Draft
from game.features.setup.intents import StartMatch, ToggleFold
from game.features.setup.offers import Offers, Today, offers_on
from game.features.setup.starts import progress, starts
from game.formats.settings import Settings
from game.i18n.boot import boot_texts
from game.i18n.language import _, ngettext
from game.i18n.names import Names, length_name, level_name
from game.i18n.presets import suited_presets
from game.i18n.switches import rules_name
from game.match.faces import line_up
from game.match.info import OWN
from game.match.players import company, is_shared, people
from game.match.state import MatchState
from game.rules.match import QUICK
from game.rules.titles import Title
from game.ui.dom import Node, h, redraw
from game.ui.intents import Intent, Navigate, OpenBackup
from game.ui.pages import language_choices
from game.ui.shell import Shell
from game.ui.widgets import avatar, button, fold, icon


class Fold(NamedTuple):
    """A row of the menu that opens to show its controls."""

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
    """Draws the menu."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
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

    def draw(self) -> None:
        profile = self._shell.profile
        settings, saved = profile.settings, profile.match(OWN).load()
        offers = offers_on(profile.world.today(), self._shell)
        words = boot_texts()
        hats = (Title.PRESIDENT, Title.MINISTER, Title.WORKER, Title.VAGABOND)
        own, *rivals = line_up(settings.face, then=settings.rivals)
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
                button(
                    HistoryCommand.GAMES,
                    icon("chart"),
                    _("My games"),
                    kind="quiet",
                    id="open-games",
                ),
                button(
                    Navigate.RULES, icon("help"), _("How to play"), kind="quiet", id="open-rules"
                ),
                button(
                    Navigate.SETTINGS,
                    icon("settings"),
                    _("Settings"),
                    kind="quiet",
                    id="open-settings",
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
        return fold(ToggleFold(key), f"fold-{key}", part.name, summary, body)

    def _is_welcome(self, settings: Settings, offers: Offers) -> bool:
        """Tell whether this is a first visit, which opens on the presets."""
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

    def link(
        intent: Intent, id_: str, sign: str, label: str, state: str, done: bool, *more: Node
    ) -> Node:
        mark = h("span.today", icon("check") if done else None, role="img", aria_label=state)
        node = button(intent, icon(sign), label, mark, *more, kind="quiet", id=id_)
        return node.set(data_done=done, title=state)

    return (
        link(
            DailyCommand.OPEN,
            "open-daily",
            "calendar",
            _("Daily deal"),
            deal,
            today.dealt,
            *[days] * bool(today.streak),
        ),
        link(CoachCommand.LEARN, "open-learn", "learn", _("Learn"), puzzle, today.solved),
    )


def _offers(offers: Offers, quick: bool) -> Iterator[Node]:
    # They share a line with the career and the room, which leaves space for little more.
    both = bool(offers.challenge and offers.linked)
    if state := offers.challenge:
        where = _("Finished") if state.is_over else progress(state)
        yield _offer(
            ChallengeCommand.CONTINUE, "continue-challenge", _("Challenge"), "" if both else where
        )
    if state := offers.linked:
        yield _offer(
            StartMatch.CONTINUE_LINKED,
            "continue-linked",
            _("Match from a link"),
            "" if both else progress(state),
        )
    for entry in offers.entries:
        badge = (" ", h("small", entry.badge)) if entry.badge else ()
        way = button(entry.intent, icon(entry.icon), entry.label, *badge, kind="offer.half")
        yield way.set(id=entry.id, data_awaited=entry.is_awaited)
    if offers.lesson and not (offers.linked or offers.challenge):
        yield button(
            TakeLesson("classic"),
            icon("learn"),
            _("Learn in 3 minutes"),
            kind="offer.half",
            id="lesson",
        )
    if quick and not (offers.linked or offers.challenge):
        yield _offer(StartMatch.QUICK, "quick", _("Quick match"), length_name(QUICK))
    if offers.moving_in:
        yield button(
            OpenBackup.PAGE, _("Played in Safari? Bring your games"), kind="offer", id="move-in"
        )


def _offer(intent: Intent, id_: str, label: str, where: str) -> Node:
    detail = (" ", h("small", where)) if where else ()
    return button(intent, label, *detail, kind="offer.half.resume", id=id_)
