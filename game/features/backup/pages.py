"""The backup page, and the preview of an import."""

from collections.abc import Callable

from game.features.backup.intents import BackupCommand, ChooseBackupFile, PartChoice
from game.features.backup.words import Describe, changes, progress_words
from game.i18n.language import _
from game.i18n.names import length_name, level_name
from game.i18n.switches import rules_name
from game.match.info import MatchKind
from game.match.players import table_level
from game.match.state import MatchState
from game.storage.merge import SETTINGS, ImportPlan, IncomingMatch
from game.ui.browser import is_on_an_iphone
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import Confirm, Navigate
from game.ui.intl import moment
from game.ui.widgets import button, choices, file_button, toggle


def backup_page(message: str, failed: bool, working: Node | None) -> Page:
    """Draw the page, with the last job's `message` or the bar of the one that is `working`."""
    why = _(
        "Your matches, history and settings live only in this browser, and Safari erases them "
        "after a week without a visit. A backup is one file. Importing it on another device adds "
        "your games to those that are there."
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
                button(BackupCommand.EXPORT, _("Export everything"), kind="primary", id="export"),
                file_button("backup", _("Import a backup"), ChooseBackupFile),
                data_busy=bool(working),
            ),
            *([working] if working else []),
            h("p.error" if failed else "p", message, id="problem", role="alert").set(
                hidden=not message
            ),
        ],
    )


def import_question(
    plan: ImportPlan, name_of: Callable[[MatchKind, MatchState], list[str]]
) -> Page:
    """List the changes, and ask what must be asked. `name_of` gives a feature's own names."""

    def describe(incoming: IncomingMatch, state: MatchState) -> str:
        other = incoming.here if state is incoming.state else incoming.state
        name = name_of(incoming.kind, state) or _usual_name(state)
        return " · ".join(name + progress_words(state, other))

    lines = h("ul.changes", *(h("li", change) for change in changes(plan, describe)), id="changes")
    parts = [
        lines,
        *(_match_choice(each, each.here, describe) for each in plan.matches if each.here),
    ]
    if plan.settings is not None:
        label = _("Take the backup’s settings")
        parts.append(toggle(f"take-{SETTINGS}", label, plan.settings, make=PartChoice(SETTINGS)))
    answers = h(
        "div.actions",
        button(Navigate.BACK, _("Cancel"), id="cancel-import"),
        button(Confirm.YES, _("Import"), kind="primary", id="import", disabled=plan.is_empty),
    )
    return Page(_("Import this backup?"), parts, "question", footer=(answers,))


def _match_choice(incoming: IncomingMatch, here: MatchState, describe: Describe) -> Node:
    """Ask which of two matches a slot keeps."""
    options = (
        ("", _("Here: {match}").format(match=describe(incoming, here))),
        ("yes", _("In the backup: {match}").format(match=describe(incoming, incoming.state))),
    )
    slot, chosen = incoming.kind.saved_as, "yes" * incoming.taken
    return choices(f"take-{slot}", _("Keep one match"), options, chosen, make=PartChoice(slot))


def _usual_name(state: MatchState) -> list[str]:
    """Name a match by its rules, opponents, length and start."""
    sheet, level = state.sheet, level_name(table_level(state.players))
    begun = [moment(state.begun)] if state.begun else []
    return [rules_name(sheet.rules), level, length_name(sheet.length), *begun]
