"""What each intent does at the table."""

from game.rules.cards import Card
from game.table.live import LiveTable
from game.ui.table.intents import (
    ChooseOption,
    LiftCard,
    MoveFocus,
    PickCard,
    StepOption,
    TableCommand,
    TableIntent,
    TapCard,
    TogglePassing,
)
from game.ui.table.painter import Painter


class TableCommands:
    """Turns the table's intents into calls on the live table."""

    def __init__(self, table: LiveTable, painter: Painter) -> None:
        self._table, self._painter = table, painter

    def act(self, intent: TableIntent) -> None:
        table, screen = self._table, self._painter.screen
        match intent:
            case TableCommand():
                self._command(intent)
            case TogglePassing(seat):
                table.toggle_passing(seat)
            case TapCard(card):
                self._tap(card, focus=False)
            case PickCard(card):
                self._tap(card, focus=True)
            case LiftCard(card):
                table.lift(card)
            case MoveFocus(by):
                if screen:
                    screen.hand.step(by)
            case ChooseOption(at):
                table.choose(at)
            case StepOption(by):
                if (selected := table.scene.selection) in (options := table.scene.options):
                    table.choose((options.index(selected) + by) % len(options))

    def _command(self, command: TableCommand) -> None:
        table, painter = self._table, self._painter
        match command:
            case TableCommand.PLAY:
                table.confirm()
            case TableCommand.PASS:
                table.pass_()
            case TableCommand.PASS_UNSEEN:
                table.pass_unseen()
            case TableCommand.ASK_AGAIN:
                table.ask_again()
            case TableCommand.CUT:
                table.cut()
            case TableCommand.REVEAL:
                table.reveal()
            case TableCommand.SKIP:
                table.skip_to_result()
            case TableCommand.NEXT_HAND:
                table.next_hand()
            case TableCommand.CLEAR:
                table.clear()
            case TableCommand.UNDO:
                table.undo()
            case TableCommand.REDO:
                table.redo()
            case TableCommand.HINT:
                table.hint()
            case TableCommand.READ_OUT:
                painter.narrator.read_table(table.scene, painter.names(table.scene))

    def _tap(self, card: Card, focus: bool) -> None:
        if (screen := self._painter.screen) and card in screen.hand.cards:
            (screen.hand.focus if focus else screen.hand.remember)(card)
            self._table.tap(card)
