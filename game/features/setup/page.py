"""The set-up page. One fold is open at a time, and each shows its choice while closed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.features.setup import folds, form
from game.features.setup.choices import OWN, changes_for, taking_up
from game.features.setup.draft import Draft
from game.features.setup.folds import count_error, set_id
from game.features.setup.home import HomeQuestions
from game.features.setup.intents import (
    DeleteRuleSet,
    LeaveCountBox,
    PageIntent,
    RestoreRuleSet,
    RulesCommand,
    StartMatch,
    ToggleFold,
    ToggleRuleGroup,
    UseRuleSet,
)
from game.features.setup.starts import opposition, terms
from game.formats.settings import Settings, same_game
from game.i18n.language import _
from game.i18n.names import Names, length_name
from game.i18n.presets import suited_presets
from game.i18n.switches import rules_name, set_name_fault, too_many_sets
from game.match.typed_names import tidy_name
from game.rules.options import Rules
from game.rules.titles import Title
from game.storage.profile import Profile
from game.ui.dialog import Page
from game.ui.dom import Js, Node, by_id, flag, h
from game.ui.intents import TypeSetting
from game.ui.pages import confirmation
from game.ui.screens import Screens
from game.ui.widgets import button, fold, typed_name


class SetupSection(NamedTuple):
    """A part of the set-up, whose row opens to show its controls."""

    name: str
    summary: str
    draw: Callable[[Settings], list[Node]]


def _folds(settings: Settings, draft: Draft) -> dict[str, SetupSection]:
    other = "" if settings.preset in suited_presets() else rules_name(settings.rules, settings)
    name = settings.name or " · ".join((_("You"), Names(settings).title(Title.PRESIDENT)))
    return {
        "rules": SetupSection(_("More rules"), other, partial(folds.rules, draft=draft)),
        "opponents": SetupSection(_("Opponents"), opposition(settings.players), folds.opponents),
        "length": SetupSection(_("Match"), length_name(settings.match.length), folds.length),
        "names": SetupSection(_("Name and titles"), name, folds.names),
    }


class SetupPage:
    """Draws the set-up, and handles its folds, its boxes and the saved sets of rules."""

    def __init__(self, profile: Profile, screens: Screens) -> None:
        self._profile, self._screens, self._dialog = profile, screens, screens.dialog
        self._draft = Draft()
        self._home = HomeQuestions(profile, self._dialog, self._play_as_at_home)
        self._summaries: dict[str, Node] = {}

    def open(self) -> None:
        self._draft.fold = ""
        self._dialog.open(self._draw)

    def _draw(self) -> Page:
        settings = self._profile.settings
        rows = (self._fold(*row, settings) for row in _folds(settings, self._draft).items())
        body = h(
            "div.setup",
            form.preset_list(suited_presets(), settings.preset),
            form.home_button(),
            h("div.folds", *rows),
        )
        label = _("Play"), " ", h("small", terms(settings), id="setup-terms")
        play = button(StartMatch.NEW, *label, kind="primary", id="setup-play")
        return Page(_("Set up the match"), [body], handler=self._act, footer=(play,))

    def _fold(self, key: str, part: SetupSection, settings: Settings) -> Node:
        self._summaries[key] = summary = h("span.summary", part.summary)
        body = part.draw(settings) if key == self._draft.fold else None
        return fold(ToggleFold(key), f"fold-{key}", part.name, summary, body)

    def _act(self, intent: PageIntent) -> None:
        settings, draft = self._profile.settings, self._draft
        match intent:
            case TypeSetting(field):
                self._typed(field)
            case LeaveCountBox():
                # The number in the box becomes the one to fall back on.
                by_id("count").element.defaultValue = settings.length.count
            case ToggleFold(key):
                draft.fold = "" if key == draft.fold else key
                self._show_fold(f"fold-{key}")
            case ToggleRuleGroup(key):
                draft.topic = "" if key == draft.topic else key
                self._show_fold(f"topic-{key}")
            case RulesCommand.ASK_ABOUT_HOME:
                self._home.open()
            case RulesCommand.SAVE_SET:
                self._ask_to_save()
            case RulesCommand.USE_HOUSE_RULES:
                self._use(settings.house_rules)
            case UseRuleSet(name):
                self._use(dict(settings.rule_sets).get(name), name)
            case DeleteRuleSet(name):
                self._forget_set(name)
            case RestoreRuleSet(name):
                self._restore_set(name)

    def _typed(self, field: str) -> None:
        """Follow the player's typing without redrawing the box that they type in."""
        profile = self._profile
        if field == "count":
            self._counted(by_id(field).element)
        elif field == "set-name":
            self._draft.set_name = typed_name(field)
        else:
            profile.change(**changes_for(profile.settings, field, typed_name(field)))
        settings = profile.settings
        if field.startswith("title-"):
            in_use = OWN if any(settings.typed_titles) else settings.title_set
            by_id(f"title_set-{in_use}").element.checked = True
        for key, part in _folds(settings, self._draft).items():
            self._summaries[key].text(part.summary)
        by_id("setup-terms").text(terms(settings))
        self._screens.menu.draw()

    def _counted(self, box: Js) -> None:
        """Take a typed count. An unsound one also undoes the digits typed on the way to it."""
        profile = self._profile
        sound = changes_for(profile.settings, "count", box.value)
        profile.change(**sound or changes_for(profile.settings, "count", box.defaultValue))
        box.setAttribute("aria-invalid", flag(not sound))
        by_id("count-error").text("" if sound else count_error(profile.settings.length.count))

    def _show_fold(self, head: str) -> None:
        self._dialog.refresh()
        by_id(head).element.parentElement.scrollIntoView(block="nearest")

    def _play_as_at_home(self, rules: Rules, set_name: str) -> None:
        self._dialog.close()
        self._profile.refresh_settings()
        changes = taking_up(self._profile.settings, rules, set_name)
        changes["rules"] = replace(changes["rules"], players=rules.players)
        self._profile.change(**changes)
        self._screens.redraw()
        by_id("new").element.focus()

    def _ask_to_save(self) -> None:
        self._profile.refresh_settings()
        name, settings = tidy_name(self._draft.set_name), self._profile.settings
        if fault := set_name_fault(name):
            by_id("set-name-error").text(fault)
        elif same_game(dict(settings.rule_sets).get(name, settings.rules), settings.rules):
            self._save_set(name)
        else:
            self._dialog.open(lambda: self._replace_question(name))

    def _replace_question(self, name: str) -> Page:
        title, text = _("Replace {name}?"), _("Other rules are saved under that name.")

        def save() -> None:
            self._dialog.back()
            self._save_set(name)

        return confirmation(
            title.format(name=name), text, _("Replace"), save, answer_id="replace-set"
        )

    def _save_set(self, name: str) -> None:
        if self._profile.keep_rules(name, self._profile.settings.rules):
            self._profile.change(rule_set=name)
            self._draft.set_name = ""
            self._show_set("use-set", name)
        else:
            self._say_full()

    def _use(self, rules: Rules | None, set_name: str = "") -> None:
        if rules:
            self._profile.change(**taking_up(self._profile.settings, rules, set_name))
        self._screens.redraw()
        if not by_id("dialog").focused:
            by_id("fold-rules").focus()

    def _forget_set(self, name: str) -> None:
        draft, saved = self._draft, dict(self._profile.settings.rule_sets)
        draft.rows = list(dict.fromkeys((*draft.rows, *saved)))
        draft.deleted[name] = saved[name]
        self._profile.forget_rules(name)
        self._show_set("restore-set", name)

    def _restore_set(self, name: str) -> None:
        if self._profile.keep_rules(name, self._draft.deleted[name]):
            self._show_set("use-set", name)
        else:
            self._say_full()

    def _show_set(self, action: str, name: str) -> None:
        self._screens.redraw()
        by_id(set_id(action, name)).element.focus()

    @staticmethod
    def _say_full() -> None:
        by_id("set-name-error").text(too_many_sets()).element.scrollIntoView(block="nearest")
