"""On the felt: the plays that the tapped cards could make, and the cut."""

from game.i18n.cards import suited_name
from game.i18n.language import _, capital, pgettext
from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.options import Rules
from game.table.scene import Scene
from game.ui.controls import tie
from game.ui.dom import Node, flag, h
from game.ui.intents import Intent
from game.ui.table.intents import ChooseOption, TableCommand
from game.ui.widgets import button, card_row


class PlayOptions:
    def __init__(self) -> None:
        self._tray = h("div.ways", id="options", role="group", aria_label=_("Other ways to play"))
        self._cut = button(TableCommand.CUT, kind="cut", id="cut", hidden=True)
        self.nodes = (self._tray.set(hidden=True), self._cut)
        self._chips: dict[Cards, Node] = {}
        self._offered_cut: Move | None = None

    def show(self, scene: Scene) -> None:
        self._show_cut(scene)
        options, rules = scene.options, scene.view.rules
        if options != tuple(self._chips):
            self._chips = {p: play_chip(p, ChooseOption(at), rules) for at, p in enumerate(options)}
            self._tray.fill(*self._chips.values()).set(hidden=not options)
        for play, chip in self._chips.items():
            chosen = play == scene.selection
            chip.set(aria_pressed=flag(chosen), tabindex=0 if chosen else -1)
        if selected := self._chips.get(scene.selection):
            selected.element.scrollIntoView(block="nearest", inline="nearest")
            if self._tray.focused:
                selected.focus()

    def _show_cut(self, scene: Scene) -> None:
        if scene.cut and scene.cut != self._offered_cut:
            self._cut.fill(card_row(scene.cut, scene.view.rules), pgettext("button", "Cut in!"))
        self._offered_cut = scene.cut
        self._cut.set(hidden=not scene.cut)


def play_chip(play: Move, intent: Intent, rules: Rules) -> Node:
    """Make the button that selects one of several ways to play."""
    label, cards = capital(suited_name(play, rules)), card_row(play, rules)
    return h("button", cards, data_intent=tie(intent), aria_label=label)
