"""The backup page, and the preview of an import."""

from collections.abc import Iterator

from game.features.career.stages import STAGES
from game.features.career.words import stage_name
from game.features.challenge.words import challenge_name
from game.features.daily.results import day_of
from game.features.history.pages import file_button
from game.i18n.language import _
from game.i18n.names import length_name, level_name, point_count
from game.i18n.switches import rules_name
from game.match.players import company
from game.match.state import MatchState
from game.storage.merge import SETTINGS, Arrival, Plan
from game.ui.browser import day_name, is_on_an_iphone, moment
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.widgets import button, choices, toggle


def backup_page(message: str, failed: bool, working: Node | None) -> Page:
    why = _(
        "Your matches, history and settings live only in this browser, and Safari erases them "
        "after a week without a visit. A backup is one file that you can import anywhere."
    )
    moving = _(
        "The Home Screen app does not share Safari’s games. To bring them, open the game in "
        "Safari, go to My games, then Backup, and export. Then import that file in the app."
    )
    return Page(
        _("Backup"),
        [
            h("p", why),
            h("p", moving, id="moving-in", hidden=not is_on_an_iphone()),
            h(
                "div.actions",
                button("export", _("Export everything"), kind="primary", id="export"),
                file_button("backup", _("Import a backup")),
                data_busy=bool(working),
            ),
            *([working] if working else []),
            h("p.error" if failed else "p", message, id="problem", role="alert").set(
                hidden=not message
            ),
        ],
    )


def import_question(plan: Plan) -> Page:
    lines = h("ul.changes", *(h("li", change) for change in _changes(plan)), id="changes")
    parts = [lines, *(_either(each, each.rival) for each in plan.matches if each.rival)]
    if plan.settings is not None:
        parts.append(toggle(f"take-{SETTINGS}", _("Take the backup’s settings"), plan.settings))
    answers = h(
        "div.actions",
        button("close", _("Cancel"), id="cancel-import"),
        button("import", _("Import"), kind="primary", id="import", disabled=plan.is_empty),
    )
    return Page(_("Import this backup?"), [*parts, answers], "question")


def _changes(plan: Plan) -> Iterator[str]:
    counted = (
        (plan.new_hands, _("Hands added: {n}")),
        (plan.known_hands, _("Hands already here: {n}")),
        (plan.new_days, _("Daily results added: {n}")),
        (plan.new_stars, _("Career stars added: {n}")),
        (plan.new_forfeits, _("Abandoned hands added: {n}")),
        (plan.new_rule_sets, _("Saved rules added: {n}")),
        (plan.new_puzzles, _("Solved puzzles added: {n}")),
        (plan.new_puzzle_days, _("Puzzles of the day added: {n}")),
        (plan.new_aside, _("Unreadable items kept aside: {n}")),
    )
    yield from (text.format(n=n) for n, text in counted if n)
    if plan.lesson:
        yield _("Your progress in the lesson is brought in.")
    for arrival in plan.matches:
        if arrival.taken:
            yield _("Match brought in: {match}").format(match=_match_name(arrival.save))
        elif not arrival.rival:
            text = _("Match left out, as it has been played further: {match}")
            yield text.format(match=_match_name(arrival.save))
    if plan.settings:
        yield _("Your settings are replaced by the backup’s.")
    if plan.is_empty:
        yield _("Nothing would change.")


def _either(arrival: Arrival, rival: MatchState) -> Node:
    options = (
        ("", _("Here: {match}").format(match=_match_name(rival))),
        ("yes", _("In the backup: {match}").format(match=_match_name(arrival.save))),
    )
    return choices(f"take-{arrival.slot}", _("Keep one match"), options, "yes" * arrival.taken)


def _match_name(save: MatchState) -> str:
    match, sheet = save.match, save.score_sheet
    if save.rival:
        parts = [challenge_name(save.rival)]
    elif save.stage in STAGES:
        parts = [_("Career"), stage_name(save.stage)]
    elif day := day_of(save):
        parts = [_("Daily deal"), day_name(day)]
    else:
        level = level_name(company(save.players))
        parts = [rules_name(match.rules), level, length_name(match.length)]
        parts += [moment(save.begun)] if save.begun else []
    parts.append(
        _("Finished") if sheet.winners() else _("Hand {n}").format(n=len(match.results) + 1)
    )
    return " · ".join(parts + [point_count(sheet.scores()[0])] * match.length.scored)
