"""The page of one decision, in a review or at the table. Any move can be tried on it."""

from collections.abc import Callable

from game.features.coach.hints import hint
from game.features.coach.pages.intents import (
    DecisionCommand,
    StepReview,
    TryCard,
    TryIntent,
    TryOption,
    TryPass,
)
from game.features.coach.pages.moment import (
    held,
    made_label,
    move_figure,
    play_out_button,
    position,
    versus,
)
from game.features.coach.pages.playout import open_playout
from game.features.coach.pairs import MovePair
from game.features.coach.picker import MovePicker
from game.features.coach.review import Review
from game.features.coach.weighing import can_weigh
from game.features.coach.words.advice import hint_text, verdict_name
from game.features.coach.words.difference import answer_text, expected_text, scale_text
from game.i18n.cards import card_count, card_name
from game.i18n.language import _, pgettext
from game.i18n.names import Names
from game.rules.cards import PASS, Cards
from game.rules.view import View
from game.table.prompts import refusal_text
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, flag, h
from game.ui.shell import Shell
from game.ui.table.options import play_chip
from game.ui.widgets import button, face, step_buttons


class PickerView:
    """Draws a position whose cards can be selected."""

    def __init__(self, picker: MovePicker, names: Names, question: str) -> None:
        view, self._picker, self._question = picker.view, picker, question
        self._cards = {
            card: h(
                "button",
                face(card, view.rules),
                data_intent=tie(TryCard(card)),
                data_try=card.face,
                aria_label=card_name(card, view.rules),
                aria_disabled=flag(card not in picker.usable),
            )
            for card in held(view, names)
        }
        label = pgettext("button", "Pass") if view.turn == view.seat else _("No cut")
        self._pass = button(TryPass.TOGGLE, label, id="try-pass", hidden=not picker.can_pass)
        self._prompt = h("p.try-prompt", id="try-prompt", role="status")
        self._options = h("div.ways", role="group", aria_label=_("Other ways to play"))
        self._chips: dict[Cards, Node] = {}
        cards = h("div.try-cards", *self._cards.values(), role="group", aria_label=_("Your cards"))
        self.node = position(view, self._pass, cards, self._options, self._prompt)
        self.show()

    def show(self) -> None:
        picker, view = self._picker, self._picker.view
        selected, options = picker.selection.cards, picker.options
        for card, node in self._cards.items():
            node.set(aria_pressed=flag(card in selected))
        self._pass.set(aria_pressed=flag(picker.move == PASS))
        if options != tuple(self._chips):
            self._chips = {
                p: play_chip(p, TryOption(at), view.rules) for at, p in enumerate(options)
            }
            self._options.fill(*self._chips.values())
        self._options.set(hidden=not options)
        for play, chip in self._chips.items():
            chip.set(aria_pressed=flag(play == selected))
        self._prompt.text(self._prompt_text())

    def _prompt_text(self) -> str:
        view, refused = self._picker.view, self._picker.refused
        if refused:
            return refusal_text(view, *refused)
        if view.gift:
            task = _("Pick {cards} to give.").format(cards=card_count(view.gift.count))
        else:
            task = _("Pick any move.")
        return f"{self._question} {task}".strip()

    def act(self, intent: TryIntent) -> None:
        match intent:
            case TryCard(card):
                self._picker.tap(card)
            case TryOption(at):
                self._picker.choose(at)
            case TryPass.TOGGLE:
                self._picker.toggle_pass()
        self.show()


class WhyNotPanel:
    """A position, and the coach's answer on whichever move is picked in it."""

    def __init__(
        self,
        picker: MovePicker,
        names: Names,
        unpicked: Callable[[], list[Node]],
        question: str = "",
    ) -> None:
        """Begin with the picker's move. `unpicked` draws what is shown while it has none.

        `question` opens the prompt, on a page whose title does not ask it.
        """
        self._question = question
        self._picker, self._names, self._unpicked = picker, names, unpicked
        self.tried: MovePair | None = None

    def nodes(self) -> list[Node]:
        self._position = PickerView(self._picker, self._names, self._question)
        self._answer = h("div.moment", id="answer", aria_live="polite")
        self._show_answer()
        return [self._position.node, self._answer]

    def act(self, intent: TryIntent) -> None:
        before = self._picker.move
        self._position.act(intent)
        if self._picker.move != before:
            self._show_answer()

    def _show_answer(self) -> None:
        self.tried = pair = self._picker.pair()
        parts = _answer(pair, _("Your pick"), self._names) if pair else self._unpicked()
        self._answer.fill(*parts)


def _answer(pair: MovePair, label: str, names: Names) -> list[Node]:
    """Draw a move beside the one to measure it by, and what the coach says of the two."""
    why = h("p", h("b", verdict_name(pair.judgement), ". "), answer_text(pair, names), id="why")
    scale = [h("p.help", text)] if (text := scale_text(pair)) else []
    return [versus(pair, label), why, h("p", expected_text(pair), id="expected"), *scale]


def open_why_not(shell: Shell) -> None:
    """Open the position at the table, with the player's selection picked. It counts as help."""
    screens, table = shell.screens, shell.screens.table
    if not table or screens.dialog.is_open or not table.ask_why_not():
        return
    view, names = table.scene.view, screens.painter.names(table.scene)
    question = WhyNotPanel(
        MovePicker(view, table.scene.questioned), names, lambda: _advice(view, names)
    )

    def draw() -> Page:
        if not can_weigh(view):
            text = _("The coach has not learnt these rules, so it cannot compare moves.")
            return Page(_("Why not…?"), [h("p", text)])
        return Page(_("Why not…?"), [h("div.decision", *question.nodes())], handler=question.act)

    screens.dialog.open(draw)


def _advice(view: View, names: Names) -> list[Node]:
    advice = hint(view)
    figure = move_figure(view, _("Coach’s choice"), advice.cards, good=True)
    return [h("div.versus", figure), h("p", hint_text(view, advice, names))]


class DecisionPage:
    """Shows a review's decisions, one at a time."""

    def __init__(self, shell: Shell, review: Review, names: Names, at: int) -> None:
        self._shell, self._review, self._names = shell, review, names
        self._go(at)

    def open(self) -> None:
        self._shell.screens.dialog.open(self._page)

    def _go(self, at: int) -> None:
        self._at, self._turn = at, (turn := self._review.decisions[at])
        self._made = self._review.pair(turn)
        picker = MovePicker(turn.judgement.view)
        self._question = WhyNotPanel(picker, self._names, self._as_played, _("Why not…?"))

    def _as_played(self) -> list[Node]:
        return _answer(self._made, made_label(self._turn.judgement), self._names)

    def _page(self) -> Page:
        back, onward = step_buttons(
            StepReview, "decision", _("Previous decision"), _("Next decision")
        )
        count = len(self._review.decisions)
        back.set(aria_disabled=flag(self._at == 0))
        onward.set(aria_disabled=flag(self._at == count - 1))
        show = h("b") if self._review.place is None else play_out_button(DecisionCommand.PLAY_OUT)
        return Page(
            _("Move {n}").format(n=self._review.number_of(self._turn)),
            [h("div.decision", *self._question.nodes())],
            handler=self._act,
            footer=(h("div.stepper", back, show, onward),),
        )

    def _act(self, intent: TryIntent | StepReview | DecisionCommand) -> None:
        match intent:
            case StepReview(by):
                if 0 <= self._at + by < len(self._review.decisions):
                    self._go(self._at + by)
                    self._shell.screens.dialog.refresh()
            case DecisionCommand.PLAY_OUT:
                self._play_out()
            case _:
                self._question.act(intent)

    def _play_out(self) -> None:
        tried = self._question.tried
        label = _("Your pick") if tried else made_label(self._turn.judgement)
        open_playout(self._shell, self._review, self._turn, tried or self._made, label, self._names)
