"""The cloth: the other seats, the pile, what an answer must keep to, and the news."""

from game.i18n.felt import caption
from game.i18n.language import _
from game.i18n.names import Names
from game.rules.events import Events, Gave, Invoked
from game.rules.table import seats_after
from game.rules.trick import SeatMove
from game.table import chairs
from game.table.announcements import announce, stamp
from game.table.banter import banter
from game.table.banter_words import line
from game.table.news import former_circle, news
from game.table.occasions import Occasion, celebrations
from game.table.scene import Scene
from game.ui.dom import Node, h
from game.ui.intents import AskCoach
from game.ui.table.animations import Animations
from game.ui.table.hand import HandView
from game.ui.table.heads_up import HeadsUpCards
from game.ui.table.options import PlayOptions
from game.ui.table.pile import Pile
from game.ui.table.seats import SeatView
from game.ui.table.trick_status import TrickStatus
from game.ui.widgets import avatar, button

TWO_LINES = 72
"""The characters that two lines hold on a narrow phone. A longer text is set smaller."""
_ONE_STAMP = 17
"""The same for one line of a stamp."""
_FULL_HINT = 140
"""The characters that fill a hint's place there. A longer hint shrinks to take the same area."""


class Felt:
    """Draws all that lies between the bar and the hand."""

    def __init__(
        self, scene: Scene, names: Names, hand: HandView, sorter: Node | None, tools: Node
    ) -> None:
        rules, near = scene.view.rules, scene.view.seat
        self._names, self._hand = names, hand
        self.seats = [SeatView(seat, near, rules.players, names) for seat in range(rules.players)]
        self._rivals, self._pile, self._terms = h("div.rivals"), Pile(), TrickStatus()
        self._note, self._task = h("p.note", id="note"), h("p.task", id="task")
        self._hint, self._stamps = h("span"), h("div.stamps", aria_hidden="true")
        self._advice = h("p.advice", self._hint, id="advice")
        self._why_not = button(AskCoach.WHY_NOT, kind="why-not", id="why-not", hidden=True)
        self.options, self.animations = PlayOptions(), Animations()
        self._stamps.set(data_speed=names.settings.speed)
        self._stamped: tuple[SeatMove, ...] = ()
        """The lead of the trick that the stamps are about. They go when the next one is led."""
        self._round: tuple[int, ...] = ()
        self._was_over = scene.face_down
        """A shared device builds its table anew for the next person, after a result too."""

        aside = scene.view.table.aside
        self._heads_up = (
            HeadsUpCards(self.seats[1 - near].node, aside) if rules.players == 2 else None
        )
        name, tags, whole = caption(rules, names.settings, 0 if self._heads_up else aside)
        rules_played = h("p.tags", h("b", name), h("span", tags), title=whole)
        foot = h(
            "div.foot",
            h("div.news", self._note),
            h("div.card-tools", self._pile.discard, sorter),
            self._task if scene.exercise else rules_played,
            self._advice,
            self._stamps,
            *self.options.nodes,
            tools,
            self._why_not,
        )
        self.node = h("div.felt", self._rivals, self._pile.node, self._terms.node, foot)
        if rules.players >= chairs.LARGE:
            tall, flat = (chairs.grid(rules.players, way) for way in (True, False))
            self.node.style(tall_across=tall.across, tall_down=tall.down)
            self.node.style(flat_across=flat.across, flat_down=flat.down)

    def move_cards(self, scene: Scene, flying: bool = True) -> None:
        """Fly the cards that were played. It measures the page, so call it before the rest."""
        self._pile.show(scene, self._source if flying else None)
        if scene.trick.plays[:1] not in ((), self._stamped):
            self._stamps.fill()
            self._stamped = scene.trick.plays[:1]

    def show(self, scene: Scene, events: Events, task: str) -> None:
        if scene.exercise:
            astray = not scene.exercise.flawless and not scene.exercise.over
            self._task.text(task).set(data_astray=astray)
        self._terms.show(scene.view.table)
        for seat in self.seats:
            seat.show(scene, self._names)
        if self._heads_up:
            self._heads_up.show(scene.view.table.sizes[1 - scene.view.seat])
        self._seat(scene)
        self._animate(scene, events)
        self._show_news(scene, events)
        self._was_over = scene.phase.is_result

    def advise(self, text: str) -> None:
        """Lay a hint over the note and the task, or with no text take it away."""
        self._advice.set(hidden=not text, data_long=len(text) > TWO_LINES)
        self._hint.text(text).style(fit=round((_FULL_HINT / max(len(text), _FULL_HINT)) ** 0.5, 2))
        self._note.set(data_covered=bool(text))
        self._task.set(data_covered=bool(text))

    def offer_why_not(self, scene: Scene) -> None:
        """Put the question over the caption, or make it small if a hint or a cut lies there."""
        if scene.offers_why_not:
            is_small = bool(scene.hint or scene.cut)
            self._why_not.text(_("Why not…?"))
            self._why_not.set(data_small=is_small, data_cut=bool(scene.cut))
        self._why_not.set(hidden=not scene.offers_why_not)

    def _source(self, move: SeatMove) -> Node:
        held = self._hand.cards.get(move.cards[0])
        return Node(held.element.firstChild) if held else self.seats[move.seat].avatar

    def _seat(self, scene: Scene) -> None:
        """Put the others round the table in their order of play, and show a change of seats."""
        if (order := self._from_the_left(scene.view.table.circle, scene)) != self._round:
            self._round = order
            seated = (self.seats[seat].sit(at) for at, seat in enumerate(order))
            self._rivals.fill(*seated, self._heads_up.aside if self._heads_up else None)
        if self._was_over and (before := former_circle(scene)):
            centres = [self.seats[seat].node.centre() for seat in order]
            for seat, (x, y) in zip(self._from_the_left(before, scene), centres, strict=True):
                to_x, to_y = centres[order.index(seat)]
                self.seats[seat].come_from(x - to_x, y - to_y)

    def _from_the_left(self, circle: tuple[int, ...], scene: Scene) -> tuple[int, ...]:
        others = seats_after(circle, scene.view.seat)
        return others[::-1] if self._names.settings.to_the_right else others

    def _animate(self, scene: Scene, events: Events) -> None:
        pile, seats = self._pile, self.seats
        for occasion, seat in celebrations(scene, events):
            is_personal = occasion in (Occasion.CROWN, Occasion.FALL)
            self.animations.celebrate(occasion, seats[seat].figure if is_personal else self.node)
        for event in events:
            if isinstance(event, Invoked) and scene.is_bankrupt(event.seat):
                self.animations.send_cards(pile.node, seats[event.seat].avatar, pile.discard, 4)
        gifts = [event for event in events if isinstance(event, Gave)]
        for turn, gift in enumerate(gifts):
            giver, taker = seats[gift.seat].avatar, seats[gift.to].avatar
            self.animations.send_cards(pile.node, giver, taker, gift.count, 2 * turn // len(gifts))

    def _said(self, scene: Scene, events: Events) -> list[Node]:
        names = self._names
        if not names.settings.banter or (said := banter(scene, events)) is None:
            return []
        face = names.face(said.seat)
        words = h("span", h("b", names.seat(said.seat)), " ", line(face, said.cue))
        return [h("span.saying", avatar(face), words)]

    def _show_news(self, scene: Scene, events: Events) -> None:
        """Keep the latest news under the pile, and stamp the greatest, one after another."""
        view, names = scene.reader, self._names
        note = " ".join(announce(item, view, names) for item in news(scene))
        self._note.text(note).set(data_long=len(note) > TWO_LINES)
        texts = [text for event in events if (text := stamp(event, view, names))]
        stamps = [h("span.stamp", text, data_long=len(text) > _ONE_STAMP) for text in texts]
        if scene.phase.is_result:
            self._stamps.fill()
        elif queue := stamps + self._said(scene, events):
            self._stamps.fill(*(node.style(at=at) for at, node in enumerate(queue)))
            self._stamps.set(data_several=len(queue) > 1)
