"""The pages around past hands: the list, sharing, opening, the daily deal, backups and trust."""

from datetime import date

from game.i18n.language import _, ngettext
from game.i18n.names import Names, hand_count, length_name, level_name, ordinal, point_count
from game.i18n.rulebook import trust
from game.i18n.switches import rules_name
from game.records.history import DayResult, Days, Entry
from game.records.save import Save
from game.rules.match import Match
from game.rules.titles import Title, title
from game.session.daily import day_of, streak
from game.session.merge import Plan
from game.ui.browser import day_name, moment
from game.ui.dom import Node, h
from game.ui.sheet import Page
from game.ui.widgets import button, choices, icon

_EMBLEMS = {Title.PRESIDENT: "🎩", Title.MINISTER: "💼", Title.WORKER: "👷", Title.VAGABOND: "🧦"}


def games_page(entries: list[Entry], shown: int, names: Names) -> Page:
    rows = [_entry(entry, names) for entry in entries[::-1][:shown]]
    more = button("more-hands", _("Show more"), id="more-hands") if len(entries) > shown else None
    return Page(
        _("My games"),
        [
            h(
                "div.actions",
                button("statistics", icon("chart"), _("Statistics"), id="open-statistics"),
                button("open", _("Open a deal"), id="open-deal"),
                button("backup", _("Backup"), id="open-backup"),
            ),
            h(
                "section.rule",
                h("h3", hand_count(len(entries))),
                h("ol.hands", *rows)
                if rows
                else h("p", _("Every hand that you finish will be here, to replay or share.")),
                more,
            ),
        ],
    )


def _entry(entry: Entry, names: Names) -> Node:
    players = entry.rules.players
    facts = (moment(entry.time), rules_name(entry.rules), level_name(entry.level))
    label = h(
        "span",
        h("b", names.title_at(entry.place, players)),
        h("span.help", " · ".join((*facts, *([_("Assisted")] if entry.assisted else [])))),
    )
    hat = h("span.hat", data_hat=title(entry.place, players).value)
    return h(
        "li",
        h("button", hat, label, icon("next"), data_action="replay-code", data_value=entry.code),
    )


def _copy_box(label: str, text: str, rows: int) -> list[Node]:
    return [
        h("label.field", label, h("textarea", text, id="shared-text", readonly=True, rows=rows)),
        h("p.help", id="copy-status", role="status"),
    ]


def _send_buttons(can_send: bool) -> list[Node | None]:
    send = button("send", _("Send…"), id="send") if can_send else None
    return [button("copy", _("Copy"), kind="primary", id="copy"), send]


def share_page(link: str, whole: bool, can_send: bool) -> Page:
    kinds = (("whole", _("The whole hand")), ("deal", _("Only the deal")))
    download = button("download-deal", _("Download a deal file"), id="download-deal")
    return Page(
        _("Share"),
        [
            choices("share-part", _("What to share"), kinds, "whole" if whole else "deal"),
            *_copy_box(_("The link holds the cards and the rules."), link, 6),
            h("div.actions", *_send_buttons(can_send), download),
        ],
    )


def _file_button(kind: str, label: str) -> Node:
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
                _file_button("deal", _("Choose a file")),
            ),
        ],
    )


def backup_page(message: str, failed: bool) -> Page:
    why = _(
        "Your matches, history and settings live only in this browser, and Safari erases them "
        "after a week without a visit. A backup is one file that you can import anywhere."
    )
    return Page(
        _("Backup"),
        [
            h("p", why),
            h(
                "div.actions",
                button("export", _("Export everything"), kind="primary", id="export"),
                _file_button("backup", _("Import a backup")),
            ),
            h(
                "p.error" if failed else "p",
                message,
                id="problem",
                role="alert",
                hidden=not message,
            ),
        ],
    )


def _match_taken(save: Save) -> str:
    day, match = day_of(save), save.match
    what = f"{rules_name(match.rules)} · {length_name(match.length)}"
    if day:
        what = f"{_('Daily deal')} · {day_name(day)}"
    hand = _("Hand {n}").format(n=len(match.results) + 1)
    return _("Match brought in: {match}").format(match=f"{what} · {hand}")


def import_question(plan: Plan) -> Page:
    counted = (
        (plan.new_hands, _("Hands added: {n}")),
        (plan.known_hands, _("Hands already here: {n}")),
        (plan.new_days, _("Daily results added: {n}")),
        (plan.new_rule_sets, _("Saved rules added: {n}")),
        (plan.new_puzzles, _("Solved puzzles added: {n}")),
        (plan.matches_left, _("Matches left out, to keep the unfinished ones here: {n}")),
    )
    changes = [text.format(n=n) for n, text in counted if n]
    changes += map(_match_taken, plan.matches_taken)
    if plan.settings:
        changes.append(_("Your settings are replaced by the backup’s."))
    if not plan.writes:
        changes.append(_("Nothing would change."))
    lines = h("ul.changes", *(h("li", change) for change in changes), id="changes")
    answers = h(
        "div.actions",
        button("close", _("Cancel"), id="cancel-import", autofocus=True),
        button("import", _("Import"), kind="primary", id="import", disabled=not plan.writes),
    )
    return Page(_("Import this backup?"), [lines, answers], "question")


def _streak(days: Days, today: date) -> str:
    count = streak(days, today)
    return ngettext("Streak: {n} day", "Streak: {n} days", count).format(n=count)


def _day_text(day: date, result: DayResult, days: Days, link: str) -> str:
    scores = Match(results=result.results).scores()
    outcome = [ordinal(sum(score > scores[0] for score in scores)), point_count(scores[0])]
    outcome += [_("Assisted")] * result.assisted
    emblems = "".join(_EMBLEMS[title(order.index(0), 4)] for order in result.results)
    heading = " · ".join((_("President"), _("Daily deal"), day.isoformat()))
    return f"{heading}\n{emblems} {' · '.join(outcome)}\n{_streak(days, day)}\n{link}"


def daily_page(day: date, days: Days, begun: bool, link: str, can_send: bool) -> Page:
    parts = [
        h(
            "div.headline",
            h("p", h("b", _streak(days, day), id="streak")),
            h("p.help", day_name(day)),
        )
    ]
    if result := days.get(day):
        parts += _copy_box(
            _("Your result. A new deal comes at midnight."), _day_text(day, result, days, link), 5
        )
        parts.append(h("div.actions", *_send_buttons(can_send)))
    else:
        what = _(
            "Three Classic hands against strong opponents, with the same cards for everyone today."
        )
        play = button(
            "play-daily", _("Continue") if begun else _("Play"), kind="primary", id="play-daily"
        )
        parts += [h("p", what), play]
    return Page(_("Daily deal"), parts, "question")


def trust_page() -> Page:
    sections = (h("section.rule", h("h3", heading), h("p", text)) for heading, text in trust())
    return Page(_("Is it fair?"), [*sections, button("games", _("My games"), id="trust-games")])
