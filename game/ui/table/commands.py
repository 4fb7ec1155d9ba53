"""What each intent does at the table."""

from collections.abc import Callable

from game.rules.cards import Card
from game.table.live import LiveTable
from game.ui.table.painter import Painter


def table_commands(table: LiveTable, painter: Painter) -> dict[str, Callable[[str], None]]:
    def tap(name: str) -> None:
        card = Card(name)
        if painter.screen and card in painter.screen.hand.cards:
            painter.screen.hand.remember(card)
            table.tap(card)

    def pick(name: str) -> None:
        card = Card(name)
        if painter.screen and card in painter.screen.hand.cards:
            painter.screen.hand.focus(card)
            table.tap(card)

    def move_focus(by: str) -> None:
        if painter.screen:
            painter.screen.hand.step(int(by))

    def step_option(by: str) -> None:
        if (selected := table.scene.selection) in (options := table.scene.options):
            table.choose((options.index(selected) + int(by)) % len(options))

    return {
        "card": tap,
        "pick": pick,
        "lift": lambda card: None if card in table.scene.selection else table.tap(Card(card)),
        "move-focus": move_focus,
        "option": lambda at: table.choose(int(at)),
        "step-option": step_option,
        "cut": lambda _value: table.cut(),
        "clear": lambda _value: table.clear(),
        "play": lambda _value: table.confirm(),
        "pass": lambda _value: table.pass_(),
        "reveal": lambda _value: table.reveal(),
        "skip": lambda _value: table.skip_to_result(),
        "undo": lambda _value: table.undo(),
        "redo": lambda _value: table.redo(),
        "hint": lambda _value: table.hint(),
        "next": lambda _value: table.next_hand(),
        "status": lambda _value: painter.narrator.read_table(
            table.scene, painter.names(table.scene)
        ),
    }
