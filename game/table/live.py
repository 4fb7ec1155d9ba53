"""The table as the people at this device have it: what they see, and what their intents do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol

from game import data
from game.bots.traps import leads_to_foul
from game.match.info import MatchInfo
from game.match.pace import CATCHING_UP, INSTANT, Pace
from game.ports import Clock, Timer
from game.rules.cards import PASS, Card, Cards
from game.rules.errors import Objection
from game.rules.events import Events
from game.rules.moves import Cut, Move
from game.rules.trick import SeatMove
from game.rules.update import Requests, Update, Verdict
from game.rules.view import View
from game.table import selection
from game.table.coach import Clue, Coach, ExerciseJudge
from game.table.coaching import Coaching, Remark, TutorWarning
from game.table.handover import Handover
from game.table.options import cuts_with
from game.table.race import SentMove
from game.table.scene import Phase, Scene
from game.table.selection import Selection
from game.table.timeline import TableUpdate, Timeline


class Display(Protocol):
    """What draws the table, and knows how the player likes it."""

    @property
    def coach(self) -> Coach: ...

    @property
    def pace(self) -> Pace: ...

    @property
    def auto_pass(self) -> bool: ...

    @property
    def auto_cut(self) -> bool: ...

    @property
    def tutor(self) -> bool: ...

    def show(self, scene: Scene, events: Events) -> None:
        """Draw `scene`; `events` are what has happened since the last call."""


class GiftMemory(Protocol):
    """Keeps the cards picked for the exchange across a reload."""

    def keep_gift(self, hand: Cards, chosen: Cards) -> None: ...

    def kept_gift(self, hand: Cards) -> Cards: ...


class LiveTable:
    """Turns updates into scenes, and intents into requests. An intent out of place does nothing."""

    scene: Scene
    """Always a whole position, which can be drawn afresh at any moment."""

    def __init__(
        self,
        match: MatchInfo,
        here: tuple[int, ...],
        requests: Requests,
        submit_for: Callable[[int, int, Move], Verdict],
        clock: Clock,
        display: Display,
        gifts: GiftMemory,
        judge: ExerciseJudge | None,
        hurry_bots: Callable[[], None],
    ) -> None:
        """Put up a table that shows the seats `here`. Its own moves go to `submit_for`."""
        self._submit_for = submit_for
        self._match, self._here, self._requests, self._display = match, here, requests, display
        self._gifts, self._judge, self._hurry_bots = gifts, judge, hurry_bots
        self._timeline = Timeline(clock, lambda: self.pace, self._is_over, self._moved_on)
        self._handover, self._coaching = Handover(match, here), Coaching(display.coach, judge)
        self._unasked = Timer(clock)
        """For what happens by itself: a forced pass, a cut, or the cards being covered."""
        self._download = data.Download()
        """Of the coach, for a hint that is wanted in the position on show."""
        self._shown = TableUpdate({})
        self._sent: SentMove | None = None
        self._hurried = self._held = False
        self.after = self._timeline.after

    @property
    def pace(self) -> Pace:
        """The pace of the moment. In a room nobody waits, so a table that is behind speeds up."""
        if self._match.kind.is_remote and self._timeline.backlog > 1:
            return Pace(min(self._display.pace.beat, CATCHING_UP.beat))
        return INSTANT if self._hurried else self._display.pace

    def receive(self, updates: Sequence[Update]) -> None:
        """Take one position, as each seat here is told it, or as an onlooker is."""
        self._timeline.add(TableUpdate({update.view.seat: update for update in updates}))

    def hold(self, held: bool) -> None:
        """Stand still while something covers the table."""
        if held != self._held:
            self._held = held
            self._unasked.cancel()
            self._timeline.hold(held)
            if not held and not self.scene.leaving:
                self._moved_on(self._shown, ())

    def stop(self) -> None:
        self._held = True
        self._unasked.cancel()
        self._download.cancel()
        self._timeline.stop()

    # What the player can do

    def tap(self, card: Card) -> None:
        """Select a play with `card`, or say why it cannot go. One that can only cut in does so."""
        scene = self.scene
        view, now = scene.view, Selection(scene.selection, scene.tapped)
        asks = scene.state.asks and card in view.hand
        refusal = selection.refusal(view, card) if asks else None
        if card in scene.cutting_cards and (refusal or not asks):
            self._offer(cuts_with(view, (card,))[0])
        elif refusal:
            self._select(now, refused=(card, refusal))
        elif asks:
            self._select(selection.after_tap(view, now, card))

    def lift(self, card: Card) -> None:
        """Select a card that is being dragged, unless it is selected."""
        if card not in self.scene.selection:
            self.tap(card)

    def choose(self, option: int) -> None:
        """Select one of `scene.options`."""
        if 0 <= option < len(options := self.scene.options):
            self._select(Selection(options[option], self.scene.tapped))

    def clear(self) -> None:
        """Drop the selection. A forced gift stays, as its cards could not be tapped back in."""
        gift = self.scene.view.gift
        if self.scene.can_select and not (gift and gift.forced):
            self._select(Selection())

    def cut(self) -> None:
        """Cut in. Of the several cuts that two packs may allow, one that was hinted comes first."""
        if cut := self.scene.cut:
            self._offer(advised if isinstance(advised := self.scene.advised, Cut) else cut)

    def confirm(self) -> None:
        """Lay or give the selection."""
        if self.scene.can_confirm:
            self._offer(self.scene.ready)

    def pass_(self) -> None:
        if self.scene.can_pass:
            self._offer(PASS)
        elif self._judge and self.scene.can_let_cut_go:
            self._judge.let_cut_go()
            self._hurry_bots()

    def pass_unseen(self) -> None:
        """Pass for the person named on the cover. The tutor, who would tell of cards, is silent."""
        if self.scene.can_pass_unseen:
            self._submit(self.scene.view.seat, PASS)

    def toggle_passing(self, seat: int) -> None:
        """Let a person sharing the device pass for the rest of the trick, or take that back."""
        scene = self.scene
        if seat not in scene.in_trick or scene.leaving:
            return
        self._handover.toggle_passing(seat)
        if seat == scene.view.seat and (scene.can_pass or scene.can_pass_unseen):
            self._submit(seat, PASS)
        else:
            self._moved_on(self._shown, ())

    def ask_again(self) -> None:
        """Take back every pass for the rest of the trick."""
        if self.scene.passing and not self.scene.leaving:
            for seat in self.scene.passing:
                self._handover.toggle_passing(seat)
            self._moved_on(self._shown, ())

    def hint(self) -> None:
        """Select the advised move. The hand counts as assisted only once the hint is shown."""
        if not self.scene.can_hint:
            return
        if not data.source.has(files := self._display.coach.files):
            self._download.start(files, self.hint)
        elif self._ask(self._requests.take_help):
            advice = self._coaching.hint(self.scene.view)
            advised = None if isinstance(advice, Clue) else advice.cards
            self.scene = replace(self.scene, advised=advised)
            self._select(Selection(advised if advised and self.scene.can_select else ()), advice)

    def ask_why_not(self) -> bool:
        """Tell whether the coach may compare the moves on offer. If so, the hand is assisted."""
        return self.scene.can_ask_why_not and self._ask(self._requests.take_help)

    def reveal(self) -> None:
        """Turn up the cards of the person who has been handed the device."""
        if self.scene.state is Phase.COVERED:
            self._handover.holder = self.scene.view.seat
            self._moved_on(self._shown, ())

    def skip_to_result(self) -> None:
        if self.scene.can_skip:
            self._hurried = True
            self._hurry_bots()
            self._timeline.jump_to_end()

    def next_hand(self) -> None:
        """Ask for the next deal. In a room, this also agrees to a rematch."""
        rematch = self.scene.state is Phase.MATCH_OVER and self._match.kind.is_remote
        if self._here and (self.scene.state is Phase.HAND_OVER or rematch):
            self._make(self._requests.next_hand, self.pace.leaving)

    def undo(self) -> None:
        self._go_back_or_on(self._requests.undo, self.scene.can_undo)

    def redo(self) -> None:
        self._go_back_or_on(self._requests.redo, self.scene.can_redo)

    def _go_back_or_on(self, request: Callable[[int, int], Verdict], possible: bool) -> None:
        if possible:
            self._hurried = False
            self._ask(request)

    def _select(
        self, now: Selection, remark: Remark = None, refused: tuple[Card, Objection] | None = None
    ) -> None:
        if self.scene.view.gift:
            self._gifts.keep_gift(self.scene.view.hand, now.cards)
        scene = replace(self.scene, selection=now.cards, tapped=now.tapped)
        self._show(replace(scene, remark=remark, refused=refused))

    def _offer(self, cards: Cards) -> None:
        """Make the player's move, unless the tutor or the lesson holds it back.

        The tutor lets a cut by, since the chance would go, and any move until it has downloaded.
        """
        view = self.scene.view
        tutor = self._display.tutor and self._match.allows_help and not isinstance(cards, Cut)
        if tutor and not data.source.has(files := self._display.coach.files):
            data.source.request(files, lambda: None)
            tutor = False
        if (remark := self._coaching.objection(view, cards, tutor)) is None:
            self._submit(view.seat, cards, self.pace.leaving if view.gift else 0)
        elif not isinstance(remark, TutorWarning) or self._ask(self._requests.take_help):
            self._select(Selection(cards), remark)

    def _submit(self, seat: int, cards: Cards, leaving: float = 0, unasked: bool = False) -> None:
        """Send a move in answer to the position on show, which a cut may have overtaken."""
        shown, play = self._shown.common, self._shown.common.view.move_with(cards)
        if seat == self._handover.holder and not shown.view.gift:
            self._sent = SentMove(SeatMove(seat, play), len(shown.view.table.moves))
        submit = self._submit_for if unasked else self._requests.submit
        self._make(lambda _seat, _latest: submit(seat, shown.number, play), leaving)

    def _make(self, request: Callable[[int, int], Verdict], leaving: float) -> None:
        """Make a move. Until what comes of it is shown, the scene is on its way out."""
        before = self.scene
        if self._ask(request, leaving) and self.scene is before:
            self._show(replace(before, leaving=True, cut=None))

    def _ask(self, request: Callable[[int, int], Verdict], leaving: float = 0) -> bool:
        seat, number, verdicts = self.scene.view.seat, self._timeline.number, []
        self._timeline.after(leaving, lambda: verdicts.append(request(seat, number)))
        return verdicts == [None]

    # What the player sees

    def _is_over(self, view: View) -> bool:
        return self._judge.is_over(view) if self._judge else view.turn is None

    def _moved_on(self, update: TableUpdate, events: Events) -> None:
        before, self._shown = self._shown, update
        view, handover = update.common.view, self._handover
        is_result = self._is_over(view) and not self._timeline.lingering
        self._hurried &= not is_result
        if is_result or (update is not before and not events):
            self._sent = None
        handover.follow(view, is_result)
        phase = self._result() if is_result else self._phase(events)
        scene = self._scene(phase)
        if before.updates and (self.scene.view, self.scene.state) == (scene.view, phase):
            old = self.scene
            scene = replace(scene, selection=old.selection, tapped=old.tapped)
            scene = replace(scene, remark=old.remark, refused=old.refused, advised=old.advised)
        else:
            self._download.cancel()
            if phase is Phase.EXCHANGE:
                scene = replace(scene, selection=self._first_gift(scene))
        self._show(scene, events)

    def _result(self) -> Phase:
        self._unasked.cancel()
        return Phase.MATCH_OVER if self._shown.common.score_sheet.winners() else Phase.HAND_OVER

    def _phase(self, events: Events) -> Phase:
        """Work out what the table is waiting for, and set going what happens by itself."""
        self._unasked.cancel()
        turn, handover = self._shown.common.view.turn, self._handover
        if turn is None or not self._timeline.has_caught_up or self._is_cutting():
            return Phase.WAITING
        if move := self._unasked_cut():
            # Someone who is looking at a cut of their own gets the time to make it first.
            own = None if handover.holder is None else self._shown.updates[handover.holder].view
            races = own and own.seat != move.seat and own.cut()
            delay = self.pace.reaction * (0.9 if races else 0.5)
            self._soon(delay, lambda: self._submit(*move, unasked=True))
            return Phase.WAITING
        if turn not in self._here:
            return Phase.WAITING
        view = self._shown.updates[turn].view
        wait = max(self.pace.before_move(events, view.table), self.pace.chance(view.table))
        if handover.passes_unasked(view, self._display.auto_pass):
            self._soon(wait * 1.2, lambda: self._submit(turn, PASS, unasked=True))
            return Phase.WAITING
        if turn != handover.holder:
            if events and wait and handover.holder is not None:
                self._soon(wait, lambda: self._moved_on(self._shown, ()))
                return Phase.WAITING
            handover.pass_on(view)
        if handover.holder is None:
            return Phase.COVERED
        return Phase.EXCHANGE if view.gift else Phase.TURN

    def _is_cutting(self) -> bool:
        return self._sent is not None and self._sent.is_open(self._shown.common.view)

    def _unasked_cut(self) -> SeatMove | None:
        """Give the cut of someone who wants it made for them, or whose cards are face down.

        Of several people who could cut, it is the first after the seat that laid last.
        """
        common, holder = self._shown.common, self._handover.holder
        owner = common.view.table.trick.owner
        if common.can_redo or self._judge or owner is None:
            return None
        auto, order = self._display.auto_cut, common.view.table.holders_after(owner)
        views = (self._shown.updates[s].view for s in order if s in self._here)
        cuts = [
            SeatMove(view.seat, cut)
            for view in views
            if (auto or view.seat != holder)
            and (cut := view.cut())
            and not leads_to_foul(view, cut)
        ]
        turn = common.view.turn
        is_asked = not auto and turn not in self._handover.passing(common.view)
        only_the_asked = is_asked and all(move.seat == turn for move in cuts)
        return cuts[0] if cuts and not only_the_asked else None

    def _soon(self, seconds: float, action: Callable[[], None]) -> None:
        if not self._held:
            self._unasked.start(seconds, action)

    def _scene(self, phase: Phase) -> Scene:
        update, holder = self._shown.common, self._handover.holder
        if holder is None:
            view = update.view.face_down(self._handover.next_person(update.view))
        else:
            view = self._shown.updates[holder].view
        return Scene(
            phase,
            view,
            update.score_sheet if phase.is_result else update.sheet,
            self._match,
            self._here,
            lingering=self._timeline.lingering,
            hurried=self._hurried,
            can_undo=update.can_undo,
            can_redo=update.can_redo,
            assisted=update.assisted,
            exercise=self._judge.status(view) if self._judge else None,
            opened=update.opened,
            face_down=holder is None,
            missed=self._handover.missed(view) if phase is Phase.COVERED else (),
            in_trick=self._handover.in_trick(view),
            passing=self._handover.passing(view),
            last_holder=self._handover.last_holder,
            cut=None if self._is_cutting() else view.cut(),
            lost=self._sent and self._sent.lost(view),
        )

    def _first_gift(self, scene: Scene) -> Cards:
        view, gift, status = scene.view, scene.view.gift, scene.exercise
        if gift is None or (status and not status.suggests_gift and not gift.forced):
            return ()
        kept = self._gifts.kept_gift(view.hand) if view.has_choice else ()
        return kept or gift.default(view.rules, view.hand)

    def _show(self, scene: Scene, events: Events = ()) -> None:
        self.scene = scene
        self._display.show(scene, events)
