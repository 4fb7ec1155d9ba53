"""The keyboard at the table, and the list of its shortcuts."""

from game.i18n.cards import index
from game.i18n.language import _
from game.rules.cards import JOKER, Card
from game.rules.options import CLASSIC
from game.table.arrangement import can_sort_by_suit
from game.table.scene import Phase, Scene
from game.table.selection import playable
from game.ui.dom import Js, Node, closest, h
from game.ui.intents import AskCoach, Intent, Navigate, ToggleSetting
from game.ui.table.intents import MoveFocus, PickCard, StepOption, TableCommand, TogglePassing
from game.ui.table.match_view import MatchView

_ACTIONS: dict[str, Intent] = {
    "p": TableCommand.PASS,
    "x": TableCommand.CUT,
    "o": ToggleSetting.SORT,
    "i": TableCommand.HINT,
    "w": AskCoach.WHY_NOT,
    "l": Navigate.LAST_TRICK,
    "z": TableCommand.UNDO,
    "y": TableCommand.REDO,
    "s": TableCommand.READ_OUT,
    "m": ToggleSetting.SOUND,
    "h": Navigate.RULES,
    "?": Navigate.KEYS,
}
_STEPS = {"ArrowLeft": -1, "ArrowRight": 1, "Home": -99, "End": 99}
_OPTION_STEPS = {"ArrowUp": -1, "ArrowDown": 1}


def intent_of(event: Js, scene: Scene, view: MatchView, shortcuts: bool) -> Intent | None:
    """Say what a key means, if anything. Letters work only with `shortcuts`."""
    key = _meant(event)
    if key in _OPTION_STEPS and scene.options:
        return StepOption(_OPTION_STEPS[key])
    if key in _STEPS and not scene.phase.is_result:
        return MoveFocus(_STEPS[key])
    if key == "Enter":
        return _enter(event, scene)
    if key == "Escape" and scene.selection and scene.can_select:
        return TableCommand.CLEAR
    if key == "Escape" and scene.exercise and scene.phase.is_result:
        return Navigate.MENU
    if not shortcuts or len(key) != 1 or event.repeat:
        return None
    if key.lower() == "n":
        return view.onward() if scene.phase.is_result else view.skip(scene) or TableCommand.SKIP
    if key.lower() == "p" and scene.phase is Phase.COVERED:
        return TableCommand.PASS_UNSEEN
    if key.lower() == "t" and scene.last_holder is not None:
        return TogglePassing(scene.last_holder)
    if key.lower() == "o" and not can_sort_by_suit(scene.view.rules):
        return None
    if key.lower() in _ACTIONS:
        return _ACTIONS[key.lower()]
    return PickCard(card) if (card := _card_for(key.upper(), scene)) else None


def _meant(event: Js) -> str:
    """Read the digit row by its place, since on AZERTY its digits need Shift."""
    key: str = event.key
    code: str = event.code
    by_place = code.startswith("Digit") and not event.shiftKey
    has_meaning = key.isdecimal() or key == JOKER or key.lower() in (*_ACTIONS, "n")
    return code.removeprefix("Digit") if by_place and not has_meaning else key


def _enter(event: Js, scene: Scene) -> Intent | None:
    """Make the move that is shown, whichever card has the focus. With none, the card is tapped."""
    control = closest(event.target, "button, a")
    if control is not None and closest(control, "#hand, #options") is None:
        return None
    if scene.can_confirm:
        return TableCommand.PLAY
    return TableCommand.PASS if scene.hint and not scene.hint.cards else None


def _card_for(key: str, scene: Scene) -> Card | None:
    """Find a card of the rank that `key` stands for. In the exchange, work through its group."""
    rules = scene.view.rules
    keys = {JOKER: "*"} | ({"J": "0", "Q": "C", "K": "R"} if rules.pack == 40 else {"T": "0"})
    group = [c for c in scene.view.hand if keys.get(c.rank, index(c.rank, rules)) == key]
    if scene.phase is Phase.EXCHANGE and scene.view.gift:
        room = len(scene.selection) < scene.view.gift.count
        group.sort(key=lambda card: (card in scene.selection) == room)
    elif scene.phase is Phase.TURN:
        can_go = playable(scene.view)
        group.sort(key=lambda card: card not in can_go)
    return group[0] if group else None


def shortcut_list(spanish_pack: bool) -> Node:
    if spanish_pack:
        ranks = ("1 … 7, 0, C, R", _("Select a rank; 0 is the sota, C the caballo and R the rey"))
    else:
        letters = ", ".join(index(rank, CLASSIC) for rank in "JQKA")
        ranks = (f"2 … 9, 0, {letters}", _("Select a rank; 0 is the ten"))
    rows = (
        ("← →", _("Move along your cards")),
        (_("Space"), _("Select the card, or change how many")),
        ("↑ ↓", _("Choose among the ways to play the selection")),
        (_("Enter"), _("Play or give the selection")),
        (_("Esc"), _("Clear the selection, or go back")),
        ranks,
        ("*", _("Select a joker")),
        ("P", _("Pass your turn")),
        ("T", _("On a shared device, pass for the rest of the trick")),
        ("X", _("Cut in")),
        ("O", _("Sort by rank or by suit")),
        ("N", _("Next hand, or skip to the result")),
        ("I", _("Hint")),
        ("W", _("Why not…?")),
        ("Z", _("Undo")),
        ("Y", _("Redo")),
        ("L", _("Last trick")),
        ("S", _("Read out the table (screen readers)")),
        ("M", _("Mute")),
        ("H", _("How to play")),
        ("?", _("Keyboard shortcuts")),
    )
    return h("dl.keys", *(h("div", h("dt", h("kbd", keys)), h("dd", text)) for keys, text in rows))
