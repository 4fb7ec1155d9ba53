"""The page on which two moves are played out side by side, a trick at a time."""

from game.features.coach.pages.intents import PlaybackCommand, StepReview
from game.features.coach.pages.moment import held, other_label
from game.features.coach.pairs import MovePair
from game.features.coach.playback import Playback
from game.features.coach.playout import PlayedLine, Playout, ShownTrick
from game.features.coach.review import Review, ReviewedMove
from game.features.coach.weighing import is_sure_of
from game.features.coach.words.advice import move_name
from game.features.coach.words.difference import expected_text, outcome_text
from game.features.coach.words.playout import method_text, step_name, trick_text
from game.i18n.cards import exact_name
from game.i18n.language import _, capital, pgettext
from game.i18n.names import Names, ordinal
from game.rules.titles import title
from game.rules.trick import SeatMove
from game.rules.view import View
from game.tasks import pause
from game.ui import browser
from game.ui.dialog import Page
from game.ui.dom import Node, flag, h
from game.ui.shell import Shell
from game.ui.widgets import avatar, button, card_row, icon, icon_button, step_buttons

_OVERLAPPED, _GAP = 0.42, 0.25
"""In card widths: what shows of a covered card, and the room between two plays."""


class LinePanel:
    """Draws one line: its move, where it ends, a trick, and the cards then left to the player."""

    def __init__(self, line: PlayedLine, view: View, label: str, good: bool, names: Names) -> None:
        self._line, self._view, self._names = line, view, names
        self._ending, self._plays = h("p.ending"), h("ol.line-plays")
        self._words, self._left = h("p.line-words"), h("div.line-left")
        self._drawn: ShownTrick | None = None
        self._place: int | None = None
        name = h("h3", h("b", label), " ", h("span", capital(move_name(view, line.move))))
        parts = h("div.line-head", name, self._ending), self._plays, self._words, self._left
        self.node = h("div.line", *parts, data_good=good)

    def show(self, at: int) -> None:
        """Show a step, if there is one yet. Past the line's end, its last trick stays, faded."""
        line = self._line
        if self._place != (place := line.place) and place is not None:
            self._place = place
            self._show_ending(place)
        if at >= 0 and (trick := line.step(at)) is not self._drawn:
            self._drawn = trick
            self._show_trick(trick)
        self.node.set(data_ended=at >= max(len(line.tricks), 1))

    def _show_ending(self, place: int) -> None:
        names, seat, players = self._names, self._view.seat, self._view.rules.players
        face = avatar(names.face(seat), title(place, players), outfit=names.outfit(seat))
        ends = _("Ends {place}").format(place=ordinal(place))
        words = h("span", h("span", ends), " ", h("b", names.title_at(place, players)))
        self._ending.fill(words, face)

    def _show_trick(self, trick: ShownTrick) -> None:
        after, moves = trick.after, trick.moves
        width = sum(1 + _GAP + _OVERLAPPED * abs(len(move.cards) - 1) for move in moves)
        plays = (self._move(move, at == trick.chosen).style(at=at) for at, move in enumerate(moves))
        self._plays.fill(*plays).style(width=f"{max(width, 1):.2f}")
        self._words.fill(h("span", trick_text(trick, self._names)))
        cards = held(after, self._names)
        left = card_row(cards, after.rules) if cards else None
        if left:
            left.set(aria_label=_("You hold {cards}.").format(cards=exact_name(cards, after.rules)))
        self._left.fill(left)
        self.node.set(data_leads=trick.leader == after.seat)
        self.node.style(moves=len(moves))

    def _move(self, move: SeatMove, is_chosen: bool) -> Node:
        names, (seat, cards) = self._names, move
        if cards:
            shown = card_row(cards, self._view.rules)
        else:
            name = move_name(self._view, cards) if is_chosen else pgettext("caption", "Pass")
            shown = h("span.no-cards", name)
        who = avatar(names.face(seat)).set(aria_hidden=None, role="img")
        who.set(aria_label=names.seat(seat), title=names.seat(seat))
        return h("li", who, shown, data_own=seat == self._view.seat, data_chosen=is_chosen)


class PlayoutPage:
    """Shows a playout, with the controls that step through it."""

    def __init__(
        self, shell: Shell, playout: Playout, label: str, names: Names, place: int
    ) -> None:
        """Make the page. `label` heads the player's move, and `place` is where they finished."""
        self._playout, self._label, self._names, self._place = playout, label, names, place
        self._dialog, self._clock = shell.screens.dialog, shell.clock
        beat = shell.screens.painter.pace.beat
        self._playback = Playback(playout, shell.clock, beat, self._is_shown, self._show)

    def open(self) -> None:
        self._dialog.open(self._page)
        self._playback.start(playing=not browser.prefers_reduced_motion())
        self._show()

    def _is_shown(self) -> bool:
        return self._dialog.top == self._page

    def _page(self) -> Page:
        playout, pair, names = self._playout, self._playout.pair, self._names
        view, (own, other) = pair.judgement.view, playout.lines
        self._panels = (
            LinePanel(own, view, self._label, pair.is_own_better, names),
            LinePanel(other, view, other_label(pair), not pair.is_own_better, names),
        )
        self._lines = h("div.lines", *(panel.node for panel in self._panels), id="playout")
        self._outcome = h("b", id="playout-outcome", role="status")
        doubt = None if is_sure_of(view) else " " + _("(The coach is less sure here.)")
        caution = _(
            "The expert never looks at another seat’s cards. One deal proves little, so your "
            "grade rests only on what you could see."
        )
        body = [
            self._lines,
            h(
                "p.outcome",
                self._outcome,
                " ",
                h("span", method_text(playout, self._place, names), id="playout-method"),
            ),
            h("p.outcome", h("span", expected_text(pair), id="expected"), doubt),
            h("p.help", caution),
            self._deal(),
        ]
        controls = self._controls()
        self._show()
        return Page(_("Both moves"), body, handler=self._act, footer=(controls,))

    def _controls(self) -> Node:
        self._back, self._onward = step_buttons(
            StepReview, "playout", _("Previous trick"), _("Next trick")
        )
        self._icon, self._step = icon("play"), h("b", id="playout-step")
        self._toggle = button(PlaybackCommand.TOGGLE, self._icon, kind="round", id="playout-play")
        self._skip = icon_button(PlaybackCommand.SKIP, "skip", _("Skip to the end"))
        self._skip.set(id="playout-skip")
        return h("div.stepper", self._toggle, self._back, self._step, self._onward, self._skip)

    def _deal(self) -> Node:
        """Make the fold with every seat's cards, which fills itself in between frames."""
        before, names, rows = self._playout.before, self._names, h("ol.lay")

        async def fill() -> None:
            for seat in filter(lambda seat: before.hands[seat], before.table.circle):
                await pause()
                cards, rules = held(before.view(seat), names), before.deal.rules
                who = h("span.person", avatar(names.face(seat)), h("b", names.seat(seat)))
                shown = card_row(cards, rules).set(aria_label=exact_name(cards, rules))
                rows.add(h("li", who, shown))

        self._clock.spawn(fill(), self._is_shown)
        summary = h("summary", h("b", _("How the cards lay")), icon("chevron"), id="open-lay")
        return h("details.figures", summary, rows)

    def _act(self, intent: StepReview | PlaybackCommand) -> None:
        match intent:
            case StepReview(by):
                self._playback.step(by)
            case PlaybackCommand.TOGGLE:
                self._playback.toggle()
            case PlaybackCommand.SKIP:
                self._playback.skip()

    def _show(self) -> None:
        playout, playback = self._playout, self._playback
        at, is_playing, is_at_end = playback.at, playback.is_playing, playback.is_at_end
        # A screen reader could not keep up with tricks that follow by themselves.
        self._lines.set(aria_live="off" if is_playing else "polite")
        self._lines.set(data_complete=playout.is_complete, data_playing=is_playing)
        if at >= 0:
            self._lines.style(stagger=f"{playback.stagger:.3f}s")
        for panel in self._panels:
            panel.show(at)
        self._outcome.text(outcome_text(playout.pair, playout.gain))
        self._step.text(step_name(playout, max(at, 0)))
        if is_playing:
            picture, label = "pause", _("Pause")
        else:
            picture, label = ("restart", _("Start again")) if is_at_end else ("play", _("Play on"))
        self._icon.set(data_icon=picture)
        self._toggle.set(aria_label=label, title=label)
        self._back.set(aria_disabled=flag(at <= 0))
        self._onward.set(aria_disabled=flag(is_at_end))
        self._skip.set(aria_disabled=flag(is_at_end))


def open_playout(
    shell: Shell, review: Review, turn: ReviewedMove, pair: MovePair, label: str, names: Names
) -> None:
    """Play out two moves at a turn of a review, unless its hand is still to be finished."""
    if (place := review.place) is not None:
        PlayoutPage(shell, Playout(turn.before, pair), label, names, place).open()
