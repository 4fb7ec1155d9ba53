"""The menu's frame. One fold is open at a time, and each shows its choice while closed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.i18n.boot import boot_texts
from game.i18n.challenges import challenge_name
from game.i18n.language import _
from game.i18n.names import Names, length_name, level_name, point_count
from game.i18n.switches import rules_name
from game.records.players import company, is_shared, people
from game.records.save import Save
from game.records.settings import Settings
from game.rules.titles import Title
from game.ui.dom import Node, flag, h, redraw
from game.ui.menu import folds
from game.ui.menu.draft import Draft
from game.ui.pages import language_choices
from game.ui.widgets import avatar, button, icon


class Offers(NamedTuple):
    """What the menu offers under its main buttons."""

    lesson: bool
    moving_in: bool
    """A Home Screen app on an iPhone starts with none of Safari's games."""
    linked: Save | None
    challenge: Save | None
    room: str | None
    """The key of a room to go back to, or empty; None where the site has no rooms."""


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
            rules_name(settings.rules, settings.rule_sets),
            partial(folds.rules, draft=draft),
        ),
        "opponents": Fold(_("Opponents"), against, folds.opponents),
        "length": Fold(_("Match"), length_name(settings.length), folds.length),
        "names": Fold(
            _("Name and titles"), settings.name or names.title(Title.PRESIDENT), folds.names
        ),
    }


class MenuScreen:
    def __init__(self) -> None:
        self.node = h("div.poster", id="menu")
        self.draft = Draft()
        self._open = ""
        self._summaries: dict[str, Node] = {}

    def toggle(self, fold: str) -> None:
        self._open = "" if fold == self._open else fold

    def show(self, settings: Settings, saved: Save | None, offers: Offers) -> None:
        words = boot_texts()
        hats = (Title.PRESIDENT, Title.MINISTER, Title.WORKER, Title.VAGABOND)
        masthead = h(
            "header.masthead",
            h("span.logo"),
            h("h1", words["title"]),
            h("p", words["tagline"]),
            h("div.cast", *(avatar(seat, hat) for seat, hat in enumerate(hats))),
        )
        panel = h(
            "div.panel",
            h("div.starts", *_starts(saved), *_offers(offers)),
            h(
                "div.folds",
                *(self._fold(key, f, settings) for key, f in _folds(settings, self.draft).items()),
            ),
        )
        footer = h(
            "footer",
            h(
                "div.links",
                button("daily", icon("calendar"), _("Daily deal"), kind="quiet", id="open-daily"),
                button("learn", icon("learn"), _("Learn"), kind="quiet", id="open-learn"),
                button("games", icon("chart"), _("My games"), kind="quiet", id="open-games"),
                button("rules", icon("help"), _("How to play"), kind="quiet", id="open-rules"),
                button(
                    "settings", icon("settings"), _("Settings"), kind="quiet", id="open-settings"
                ),
            ),
            language_choices("menu-language"),
            h("p.offline", icon("check"), words["offline"]),
        )
        redraw(self.node, masthead, panel, footer)

    def update_summaries(self, settings: Settings) -> None:
        """Follow the player's typing without redrawing the box that they type in."""
        for key, fold in _folds(settings, self.draft).items():
            self._summaries[key].text(fold.summary)

    def _fold(self, key: str, fold: Fold, settings: Settings) -> Node:
        is_open = key == self._open
        self._summaries[key] = h("span.summary", fold.summary)
        head = h(
            "button.fold-head",
            h("b", fold.name),
            self._summaries[key],
            icon("chevron"),
            id=f"fold-{key}",
            data_action="fold",
            data_value=key,
            aria_expanded=flag(is_open),
        )
        return h("div.fold", head, h("div.fold-body", *fold.draw(settings)) if is_open else None)


def _offers(offers: Offers) -> Iterator[Node]:
    # Two share a line, which leaves room for no more than what they are.
    both = offers.challenge and offers.linked
    if (save := offers.challenge) and save.rival:
        where = _("Finished") if save.score_sheet.winners() else _progress(save)
        label = _("Challenge") if both else f"{challenge_name(save.rival)} · {where}"
        yield button("continue-challenge", label, kind="offer", id="continue-challenge")
    if offers.linked:
        label = _("Match from a link") + ("" if both else f" · {_progress(offers.linked)}")
        yield button("continue-linked", label, kind="offer", id="continue-linked")
    if offers.moving_in:
        yield button("backup", _("Played in Safari? Bring your games"), kind="offer", id="move-in")
    if offers.room is not None:
        label = _("Back to the room") if offers.room else _("Play with friends")
        yield button("room", icon("people"), label, kind="offer.half", id="open-room")
    if offers.lesson and not (offers.linked or offers.challenge):
        yield button(
            "lesson", icon("learn"), _("Learn in 3 minutes"), kind="offer.half", id="lesson"
        )


def _progress(saved: Save) -> str:
    where = [_("Hand {n}").format(n=len(saved.match.results) + 1)]
    if is_shared(saved.players):
        where.append(level_name(company(saved.players)))
    elif saved.match.length.scored:
        where.append(point_count(saved.score_sheet.scores()[people(saved.players)[0]]))
    return " · ".join(where)


def _starts(saved: Save | None) -> list[Node]:
    if saved is None:
        return [button("new", _("Play"), kind="primary.large", id="new")]
    if saved.score_sheet.winners():
        return [
            button("new", _("Play"), kind="primary.large", id="new"),
            button("continue", _("Last result"), id="continue"),
        ]
    label = (_("Continue"), h("small", _progress(saved)))
    return [
        button("continue", *label, kind="primary.large", id="continue"),
        button("new", _("New match"), id="new"),
    ]
