"""A match being played: whose move it is, when the bots move, and what the player's taps do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.bots.levels import choose, warm_up
from game.coach.exercise import Exercise
from game.coach.hints import hint
from game.pace import INSTANT, Pace
from game.ports import Clock
from game.records.save import Save
from game.referee import undo
from game.rules.cards import PASS, Card, Cards
from game.rules.deal import opened
from game.rules.errors import Objection
from game.rules.events import Events, TrickEnded
from game.storage.document import Document
from game.table import selection
from game.table.remarks import Attempt, Doubt, Remark, attempt, objection
from game.table.scene import Phase, Scene

PLAYER = 0


class Host(Protocol):
    """The page around a sitting."""

    @property
    def clock(self) -> Clock: ...
    @property
    def pace(self) -> Pace: ...
    @property
    def auto_pass(self) -> bool: ...
    @property
    def tutor(self) -> bool: ...

    def show(self, scene: Scene, events: Events) -> None:
        """Draw `scene`; `events` are what has happened since the last call."""

    def hand_in(self) -> None:
        """Start the result or the gift on its way out. `show` follows once it has gone."""

    def hand_ended(self, slot: Document[Save], save: Save) -> None: ...

    def overtaken(self) -> None:
        """Say that another tab has moved this match on. The sitting has stopped."""


class Sitting:
    """A command that does not apply, or that follows too soon on another, does nothing."""

    def __init__(
        self, slot: Document[Save], save: Save, host: Host, exercise: Exercise | None = None
    ) -> None:
        self.slot, self.save, self._host, self._exercise = slot, save, host, exercise
        self._standing = exercise.standing(save.hand) if exercise else None
        self._remark: Remark = None
        self._held: set[Attempt] = set()
        self._phase = Phase.WAITING
        self._selection: Cards = ()
        self._refused: tuple[Card, Objection] | None = None
        self._lingering = self._hurried = False
        self._running = False
        self._cancel_timer: Callable[[], None] = lambda: None
        self._quiet_until = 0.0
        self._handed_in: Events | None = None
        self._decided = undo.undone(save, PLAYER) is not None
        """Whether the player has made a decision in this hand."""

    @property
    def scene(self) -> Scene:
        return Scene(
            self._phase,
            self.save.hand.view(PLAYER),
            self.save.score_sheet if self._phase.is_result else self.save.match,
            self.save.levels,
            self._selection,
            self._refused,
            self._lingering,
            self._hurried,
            can_undo=self._decided and not self._is_over and not self._exercise,
            can_redo=bool(self.save.undone),
            assisted=self.save.is_assisted,
            remark=self._remark,
            standing=self._standing,
            opened=opened(self.save.hand.deal),
        )

    @property
    def is_overtaken(self) -> bool:
        """Whether another tab, or an import, has replaced the match since this sitting saved it."""
        return self.slot.changed_elsewhere() or self.slot.value != self.save

    @property
    def is_listening(self) -> bool:
        return self._running and self._host.clock.now() >= self._quiet_until

    def start(self) -> None:
        warm_up(self.save.levels)
        self._hush()
        self.resume()

    def resume(self) -> None:
        self._running = True
        if self._keep(self.save):
            self._settle(())

    def pause(self) -> None:
        self._running = False
        self._cancel_timer()

    def catch_up(self) -> None:
        """Go on without waiting for a result or a gift to leave the screen."""
        if self._running and self._handed_in is not None:
            self._settle(self._handed_in)

    def tap(self, card: Card) -> None:
        view = self.save.hand.view(PLAYER)
        if self._running and self._phase.asks and card in view.hand:
            if refusal := selection.refusal(view, card):
                self._refused = (card, refusal)
            else:
                self._select(selection.after_tap(view, self._selection, card))
            self._host.show(self.scene, ())

    def clear(self) -> None:
        if self.scene.can_select:
            self._select(())
            self._host.show(self.scene, ())

    def confirm(self) -> None:
        if self._accepts(self.scene.can_confirm):
            self._offer(self._selection)

    def pass_(self) -> None:
        if self._accepts(self.scene.can_pass):
            self._offer(PASS)

    def hint(self) -> None:
        if self._running and self.scene.can_hint and self._keep(self.save.with_help()):
            hand = self.save.hand
            advice = self._exercise.hint(hand) if self._exercise else hint(hand.view(PLAYER))
            self._select(advice.cards, advice)
            self._host.show(self.scene, ())

    def skip_to_result(self) -> None:
        if self._accepts(self.scene.can_skip):
            self._hurried = True
            self._settle(())

    def next_hand(self) -> None:
        if self._accepts(self._phase is Phase.HAND_OVER) and self._keep(self.save.next_hand()):
            self._decided = False
            self._hand_in(())

    def undo(self) -> None:
        if self._running and self.scene.can_undo and (save := undo.undone(self.save, PLAYER)):
            self._jump(save)

    def redo(self) -> None:
        if self._running and self.scene.can_redo:
            self._jump(undo.redone(self.save, PLAYER))

    def _select(self, cards: Cards, remark: Remark = None) -> None:
        self._selection, self._refused, self._remark = cards, None, remark

    def _offer(self, cards: Cards) -> None:
        """Make the player's move, unless the tutor or the lesson holds it back."""
        remark = objection(self.save.hand, cards, self._exercise, self._host.tutor, self._held)
        if remark is None:
            self._move(cards)
        elif not isinstance(remark, Doubt) or self._keep(self.save.with_help()):
            self._held.add(attempt(self.save.hand, cards))
            self._select(cards, remark)
            self._host.show(self.scene, ())

    def _jump(self, save: Save) -> None:
        if self._keep(save):
            self._decided = undo.undone(save, PLAYER) is not None
            self._select(())
            self._phase, self._hurried = Phase.WAITING, False
            self._settle(())

    @property
    def _is_over(self) -> bool:
        return self._standing.over if self._standing else self.save.hand.turn is None

    @property
    def _pace(self) -> Pace:
        return INSTANT if self._hurried else self._host.pace

    def _hush(self) -> None:
        self._quiet_until = self._host.clock.now() + self._host.pace.double_click

    def _accepts(self, applies: bool) -> bool:
        if not applies or not self.is_listening:
            return False
        self._hush()
        return True

    def _keep(self, save: Save) -> bool:
        """Store `save` and go on from it, unless another tab got there first."""
        if self.is_overtaken:
            self.pause()
            self._host.overtaken()
            return False
        if save != self.slot.value:
            self.slot.save(save)
        was_over, self.save = self._is_over, save
        self._standing = self._exercise.standing(save.hand) if self._exercise else None
        if self._is_over and not was_over:
            self._host.hand_ended(self.slot, save)
        return True

    def _apply(self, cards: Cards) -> Events | None:
        hand, events = self.save.hand.apply(cards)
        before, taken_back = self.save.hand, self.save.undone
        still_ahead = taken_back[1:] if taken_back[:1] == hand.moves[-1:] else ()
        if not self._keep(replace(self.save, hand=hand, undone=still_ahead)):
            return None
        self._decided = self._decided or undo.is_decision(before, PLAYER)
        return events

    def _move(self, cards: Cards) -> None:
        if (events := self._apply(cards)) is None:
            return
        self._select(())
        gave, self._phase = self._phase is Phase.EXCHANGE, Phase.WAITING
        if self._pace.linger and (isinstance(events[-1], TrickEnded) or self._is_over):
            self._lingering = True
            self._after(self._pace.linger, lambda: self._settle(()))
            self._host.show(self.scene, events)
        elif gave:
            self._hand_in(events)
        else:
            self._settle(events)

    def _hand_in(self, events: Events) -> None:
        """Answer the tap first. The bots' gifts, and drawing the new cards, take many frames."""
        self._phase = Phase.WAITING
        if self._pace.handing_in:
            self._handed_in = events
            self._after(self._pace.handing_in, self.catch_up)
            self._host.hand_in()
        else:
            self._settle(events)

    def _settle(self, events: Events) -> None:
        """Work out what the table is waiting for now, and show it."""
        self._cancel_timer()
        self._lingering, self._handed_in = False, None
        while (gift := self.save.hand.gift) and gift.seat != PLAYER and not self._is_over:
            if (more := self._apply(self._bot_move(gift.seat))) is None:
                return
            events += more
        view = self.save.hand.view(PLAYER)
        if view.turn is None or self._is_over:
            self._phase = Phase.MATCH_OVER if self.save.score_sheet.winners() else Phase.HAND_OVER
            self._hurried = False
            self._hush()
        elif view.gift:
            if self._phase is not Phase.EXCHANGE:
                self._selection = view.gift.default(view.rules, view.hand)
            self._phase = Phase.EXCHANGE
        elif view.turn != PLAYER:
            self._phase = Phase.WAITING
            self._schedule_bot(view.turn, self._pace.before_move(events))
        elif self._host.auto_pass and view.legal_moves() == (PASS,):
            self._phase = Phase.WAITING
            self._after(self._pace.before_move(events) * 1.2, lambda: self._move(PASS))
        else:
            self._phase = Phase.TURN
        self._host.show(self.scene, events)

    def _bot_move(self, seat: int) -> Cards:
        if not self._exercise:
            return choose(self.save.levels[seat - 1], self.save.hand.view(seat))
        hand, cards = self._exercise.reply(self.save.hand)
        self._keep(replace(self.save, hand=hand))
        return cards

    def _schedule_bot(self, seat: int, wait: float) -> None:
        """Think during the wait and move at its end, so that a hard choice takes no longer."""
        clock = self._host.clock
        due = clock.now() + wait

        def think() -> None:
            cards = self._bot_move(seat)
            if wait:
                self._after(max(due - clock.now(), 0), lambda: self._move(cards))
            else:
                self._move(cards)

        self._after(wait * 0.6, think)

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        self._cancel_timer()
        self._cancel_timer = self._host.clock.later(seconds, action)
