"""Applies what the player picks and types in the set-up and the settings."""

from game import data
from game.data import Download
from game.features.setup.choices import changes_for
from game.features.setup.intents import SettingIntent
from game.i18n.language import files_for
from game.storage.profile import Profile
from game.ui.address import change_query, query
from game.ui.intents import ChangeSetting, ToggleSetting, TypeSetting
from game.ui.screens import Screens
from game.ui.widgets import typed_name


class SettingsEditor:
    """Changes the settings, and redraws what shows them."""

    def __init__(self, profile: Profile, screens: Screens) -> None:
        self._profile, self._screens, self._language = profile, screens, Download()

    def act(self, intent: SettingIntent) -> None:
        match intent:
            case ChangeSetting(field, value):
                self._set(field, value)
            case TypeSetting(field):
                self._profile.change(
                    **changes_for(self._profile.settings, field, typed_name(field))
                )
            case ToggleSetting():
                self._set(intent.value, not getattr(self._profile.settings, intent.value))

    def _set(self, field: str, value: str | bool) -> None:
        """Change a setting. A language is taken up once it has been downloaded."""
        if field == "language" and not data.source.has(files := files_for(str(value))):
            self._language.start(files, lambda: self._set(field, value))
            self._screens.redraw()
            return
        if field == "language":
            self._language.cancel()
        self._profile.refresh_settings()
        self._profile.change(**changes_for(self._profile.settings, field, value))
        if field == "language" and "lang" in query():
            change_query(lang=str(value))
        self._screens.redraw()
