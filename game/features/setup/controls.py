"""Applies what the player picks and types in the menu and the settings."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from game import data
from game.data import MODULES, Download
from game.features.setup.choices import OWN, changes_for, taking_up
from game.features.setup.folds import count_error, set_id
from game.features.setup.intents import (
    ChoiceIntent,
    DeleteRuleSet,
    LeaveCountBox,
    RestoreRuleSet,
    RulesCommand,
    ToggleFold,
    ToggleRuleGroup,
    UseRuleSet,
)
from game.features.setup.menu import MenuScreen
from game.formats.settings import same_game
from game.i18n.language import _, files_for
from game.i18n.switches import set_name_fault, too_many_sets
from game.match.typed_names import LONGEST_NAME, shortened, tidy_name
from game.rules.options import Rules
from game.storage.profile import Profile
from game.ui.address import change_query, query
from game.ui.dialog import Page
from game.ui.dom import Js, by_id, flag
from game.ui.intents import ChangeSetting, Flip, TypeSetting
from game.ui.pages import confirmation
from game.ui.screens import Screens

if TYPE_CHECKING:
    from game.features.setup.home import HomeQuestions


class Controls:
    """Changes the settings, and redraws what shows them."""

    def __init__(self, profile: Profile, screens: Screens, menu: MenuScreen) -> None:
        self._profile, self._screens, self._menu, self._dialog = (
            profile,
            screens,
            menu,
            screens.dialog,
        )
        self._redraw, self._draft, self._language = screens.redraw, menu.draft, Download()

    def act(self, intent: ChoiceIntent) -> None:
        settings = self._profile.settings
        match intent:
            case ChangeSetting(field, value):
                self._set(field, value)
            case TypeSetting(field):
                self._typed(field, by_id(field).element)
            case Flip():
                self._set(intent.value, not getattr(settings, intent.value))
            case LeaveCountBox():
                # The number in the box becomes the one to fall back on.
                by_id("count").element.defaultValue = settings.length.count
            case ToggleFold(key):
                self._fold(key)
            case ToggleRuleGroup(key):
                self._open_topic(key)
            case RulesCommand.ASK_ABOUT_HOME:
                self._screens.once_downloaded([MODULES], lambda: self._home.open())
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

    def _typed(self, field: str, box: Js) -> None:
        if field == "count":
            self._counted(box)
        elif (kept := shortened(box.value, LONGEST_NAME)) != box.value:
            box.value = kept
        if field == "set-name":
            self._draft.set_name = box.value
        elif changes := changes_for(self._profile.settings, field, box.value):
            self._profile.change(**changes)
        if field.startswith("title-"):
            settings = self._profile.settings
            in_use = OWN if any(settings.typed_titles) else settings.title_set
            by_id(f"title_set-{in_use}").element.checked = True
        self._menu.update_summaries(self._profile.settings)

    def _set(self, field: str, value: str | bool) -> None:
        """Change a setting. A language is taken up once it has been downloaded."""
        if field == "language" and not data.source.has(files := files_for(str(value))):
            self._language.start(files, lambda: self._set(field, value))
            self._redraw()
            return
        if field == "language":
            self._language.cancel()
        self._profile.refresh_settings()
        self._profile.change(**changes_for(self._profile.settings, field, value))
        if field == "language" and "lang" in query():
            change_query(lang=str(value))
        self._redraw()

    def _counted(self, box: Js) -> None:
        """Take a typed count. An unsound one also undoes the digits typed on the way to it."""
        profile = self._profile
        if unsound := not changes_for(profile.settings, "count", box.value):
            profile.change(**changes_for(profile.settings, "count", box.defaultValue))
        box.setAttribute("aria-invalid", flag(unsound))
        by_id("count-error").text(count_error(profile.settings.length.count) if unsound else "")

    def _fold(self, name: str) -> None:
        self._menu.toggle(name)
        self._redraw()
        by_id(f"fold-{name}").element.scrollIntoView(block="nearest")

    def _open_topic(self, topic: str) -> None:
        self._draft.topic = "" if topic == self._draft.topic else topic
        self._redraw()
        by_id(f"topic-{topic}").element.parentElement.scrollIntoView(block="nearest")

    @cached_property
    def _home(self) -> "HomeQuestions":
        from game.features.setup.home import HomeQuestions

        return HomeQuestions(self._profile, self._dialog, self._play_as_at_home)

    def _play_as_at_home(self, rules: Rules, set_name: str) -> None:
        self._dialog.close()
        self._profile.refresh_settings()
        self._profile.change(**taking_up(self._profile.settings, rules, set_name))
        self._menu.close_folds()
        self._redraw()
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
        save = partial(self._save_set, name)
        return confirmation(
            title.format(name=name), text, _("Replace"), save, answer_id="replace-set"
        )

    def _save_set(self, name: str) -> None:
        self._dialog.close()
        if self._profile.keep_rules(name, self._profile.settings.rules):
            self._profile.change(rule_set=name)
            self._draft.set_name = ""
            self._show_set("use-set", name)
        else:
            self._say_full()

    def _use(self, rules: Rules | None, set_name: str = "") -> None:
        if rules:
            self._profile.change(**taking_up(self._profile.settings, rules, set_name))
        self._redraw()
        if not self._menu.node.focused:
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
        self._redraw()
        by_id(set_id(action, name)).element.focus()

    @staticmethod
    def _say_full() -> None:
        by_id("set-name-error").text(too_many_sets()).element.scrollIntoView(block="nearest")
