"""The pages around past hands: the list, copying, opening and trust."""

from game.formats.history import HandRecord
from game.i18n.language import _
from game.i18n.names import Names, hand_count, level_name
from game.i18n.rulebook import trust
from game.i18n.switches import rules_name
from game.rules.titles import title
from game.ui.browser import moment
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.widgets import button, icon


def games_page(hands: list[Node]) -> Page:
    ways = h(
        "div.actions",
        button("record", icon("star"), _("Rating and record"), id="open-record"),
        button("statistics", icon("chart"), _("Statistics"), id="open-statistics"),
        button("open", _("Open a deal"), id="open-deal"),
        button("backup", _("Backup"), id="open-backup"),
    )
    return Page(_("My games"), [ways, *hands])


def hand_list(entries: dict[int, HandRecord], total: int, names: Names) -> Node:
    """`entries` are the latest, by their position in the history."""
    rows = [_entry(at, entry, names) for at, entry in reversed(entries.items())]
    more = button("more-hands", _("Show more"), id="more-hands") if total > len(rows) else None
    empty = h("p", _("Every hand that you finish will be here, to replay or share."))
    return h(
        "section.rule", h("h3", hand_count(total)), h("ol.hands", *rows) if rows else empty, more
    )


def _entry(at: int, entry: HandRecord, names: Names) -> Node:
    players = entry.rules.players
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
        h(
            "button",
            hat,
            label,
            icon("next"),
            id=f"hand-{at}",
            data_action="past-hand",
            data_value=at,
        ),
    )


def copy_box(label: str, text: str, rows: int) -> list[Node]:
    return [
        h("label.field", label, h("textarea", text, id="shared-text", readonly=True, rows=rows)),
        h("p.help", id="copy-status", role="status"),
    ]


def send_buttons(can_send: bool) -> list[Node | None]:
    send = button("send", _("Send…"), id="send") if can_send else None
    return [button("copy", _("Copy"), kind="primary", id="copy"), send]


def file_button(kind: str, label: str) -> Node:
    return h("label.button.file", label, h("input", type="file", id=f"{kind}-file", data_file=kind))


def open_page(pasted: str, problem: str) -> Page:
    box = h(
        "textarea",
        pasted,
        id="pasted",
        rows=7,
        spellcheck="false",
        autocapitalize="off",
        data_input="keep-pasted",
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
                button("open-pasted", _("Open"), kind="primary", id="open-pasted"),
                file_button("deal", _("Choose a file")),
            ),
        ],
    )


def trust_page() -> Page:
    sections = (h("section.rule", h("h3", heading), h("p", text)) for heading, text in trust())
    return Page(_("Is it fair?"), [*sections, button("games", _("My games"), id="trust-games")])
