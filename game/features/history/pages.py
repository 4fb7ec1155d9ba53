"""The pages around past hands: the list, opening a deal, and why the game is fair."""

from game.features.history.intents import HistoryCommand
from game.features.history.page_intents import (
    ChooseDealFile,
    KeepPasted,
    ListCommand,
    OpenHand,
    OpenPasted,
)
from game.features.profile.intents import ProfileCommand
from game.formats.hand_record import HandRecord
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import Names, hand_count, level_name
from game.i18n.rulebook import trust
from game.i18n.switches import rules_name
from game.rules.titles import title
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import OpenBackup
from game.ui.intl import moment
from game.ui.widgets import button, file_button, icon


def games_page(hands: list[Node]) -> Page:
    ways = h(
        "div.actions",
        button(ProfileCommand.RECORD, icon("star"), _("Rating and record"), id="open-record"),
        button(ProfileCommand.STATISTICS, icon("chart"), _("Statistics"), id="open-statistics"),
        button(HistoryCommand.OPEN_A_DEAL, _("Open a deal"), id="open-deal"),
        button(OpenBackup.PAGE, _("Backup"), id="open-backup"),
    )
    return Page(_("My games"), [ways, *hands])


def hand_list(latest: list[HandRecord], total: int, settings: Settings) -> Node:
    """List the `latest` hands, the newest first."""
    rows = [_entry(at, total - 1 - at, hand, settings) for at, hand in enumerate(reversed(latest))]
    more = button(ListCommand.MORE, _("Show more"), id="more-hands") if total > len(rows) else None
    empty = h("p", _("Every hand that you finish will be here, to replay or share."))
    return h(
        "section.rule", h("h3", hand_count(total)), h("ol.hands", *rows) if rows else empty, more
    )


def _entry(at: int, number: int, entry: HandRecord, settings: Settings) -> Node:
    players, names = entry.rules.players, Names(settings, titles=entry.titles)
    facts = (
        moment(entry.time),
        rules_name(entry.rules, names.settings),
        level_name(entry.level),
    )
    label = h(
        "span",
        h("b", names.under(entry.rules).title_at(entry.place, players)),
        h("span.help", " · ".join((*facts, *([_("Assisted")] if entry.assisted else [])))),
    )
    hat = h("span.hat", data_hat=title(entry.place, players).value)
    return h(
        "li",
        h("button", hat, label, icon("next"), id=f"hand-{number}", data_intent=tie(OpenHand(at))),
    )


def open_page(pasted: str, problem: str) -> Page:
    box = h(
        "textarea",
        pasted,
        id="pasted",
        rows=7,
        spellcheck="false",
        autocapitalize="off",
        data_input=tie(KeepPasted),
    )
    box.set(
        placeholder="President deal 1\nSeat 0: 2 K K 9\nSeat 1: A 9 6\nSeat 2: Q Q 5\nLeader: 0"
    )
    return Page(
        _("Open a deal"),
        [
            h("label.field", _("Paste a link or a deal file"), box),
            h("p.error", problem, id="problem", role="alert", hidden=not problem),
            h(
                "div.actions",
                button(OpenPasted.TEXT, _("Open"), kind="primary", id="open-pasted"),
                file_button("deal", _("Choose a file"), ChooseDealFile),
            ),
        ],
    )


def trust_page() -> Page:
    sections = (h("section.rule", h("h3", heading), h("p", text)) for heading, text in trust())
    return Page(
        _("Is it fair?"), [*sections, button(HistoryCommand.GAMES, _("My games"), id="trust-games")]
    )
