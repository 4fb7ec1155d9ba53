"""The table as a whole: it builds the parts once for a match, and updates them for each scene."""

from dataclasses import replace

from game.i18n.announcements import announce, stamp
from game.i18n.language import _, pgettext
from game.i18n.names import Names, length_name
from game.i18n.prompts import prompt
from game.i18n.switches import rule_tags, rules_name
from game.rules.events import Bound, Events, Gave, Passed, Played, TrickEnded
from game.rules.trick import Move
from game.session.scene import Kind, Phase, Scene
from game.ui.dom import Node, h
from game.ui.table.counter import Counter
from game.ui.table.hand import HandView
from game.ui.table.pile import Pile
from game.ui.table.result import result
from game.ui.table.seats import Seat
from game.ui.widgets import button, icon, icon_button

_USELESS_FOCUS = ":focus:disabled, :focus[hidden]"


class TableScreen:
    def __init__(self, scene: Scene, names: Names, kind: Kind) -> None:
        rules = scene.view.rules
        self._names, self._kind = names, kind
        self._undo = icon_button("undo", "undo", _("Undo"), id="undo")
        self._redo = icon_button("redo", "redo", _("Redo"), id="redo")
        self._subheading = h("p")
        self.hand, self._pile, self._counter = HandView(), Pile(), Counter()
        self._seats = [Seat(seat, rules.players) for seat in range(rules.players)]
        self._heading, self._note = h("h1"), h("p.note", id="note")
        self._stamp = h("div.stamps", aria_hidden="true")
        self._reversed = h("p.reversed", _("Revolution: low beats high"))
        self._prompt_text = h("span")
        self._prompt = h("p.prompt", icon("warning"), self._prompt_text, id="prompt")
        self._pass = button("pass", pgettext("button", "Pass"), id="pass")
        self._play = button("play", kind="primary", id="play", aria_describedby="prompt")
        self._skip = button("skip", _("Skip to the result"), id="skip")
        self._result = h("section.result", id="result", aria_labelledby="result-title")
        self._news: Events = ()
        self._drawn: Scene | None = None

        way_out = ("previous", _("Back")) if kind is Kind.PRACTICE else ("home", _("Menu"))
        muted = not names.settings.sound
        tags = " · ".join(rule_tags(rules))
        bar = h(
            "header.bar",
            icon_button("menu", *way_out, id="to-menu"),
            h("div.heading", self._heading, self._subheading),
            h("div.history", self._undo, self._redo),
            icon_button(
                "mute",
                "muted" if muted else "sound",
                _("Unmute") if muted else _("Mute"),
                id="mute",
            ),
            icon_button("settings", "settings", _("Settings"), id="open-settings"),
            icon_button("rules", "help", _("How to play"), id="open-rules"),
        )
        self._felt = h(
            "div.felt",
            *(seat.node for seat in self._seats[1:]),
            self._pile.node,
            h("div.news", self._reversed, self._note),
            h(
                "div.margin",
                h(
                    "p.tags",
                    h("b", rules_name(rules, names.settings.rule_sets)),
                    tags and f" · {tags}",
                ),
                self._pile.discard,
            ),
            self._stamp,
        )
        self._dock = h(
            "div.dock",
            self._counter.node,
            self._prompt,
            self.hand.node,
            self._seats[0].node,
            h("div.actions", self._pass, self._play, self._skip),
        )
        self.node = h("div", bar, self._felt, self._dock, self._result, id="table")
        self.node.set(data_players=rules.players, data_counting=names.settings.counter)

    def answer(self, scene: Scene) -> None:
        """Draw only the cards that move. `show` and `tidy` must follow after the next frame."""
        self._pile.show(scene, self._source)
        self.hand.rearrange(scene)
        self._play.set(disabled=True)
        self._pass.set(disabled=True)

    def show(self, scene: Scene, events: Events) -> None:
        if (beyond_the_hand := replace(scene, selection=(), refused=None)) != self._drawn:
            self._show_table(scene, events)
            self._drawn = beyond_the_hand
        self.hand.show(scene)
        self._show_commands(scene)

    def tidy(self, scene: Scene) -> None:
        """Close the gap in the hand, and move the focus if what had it can no longer be used."""
        self.hand.lay_out(measure=False)
        if scene.phase.is_result:
            if not self.node.focused or self._dock.focused or self._felt.focused:
                Node(self._result.element.querySelector(".primary")).focus()
        elif scene.can_skip and (self._dock.focused or not self.node.focused):
            self._skip.focus()
        elif not self.node.focused or self.node.element.querySelector(_USELESS_FOCUS):
            self.hand.focus()

    def _show_table(self, scene: Scene, events: Events) -> None:
        names, view = self._names, scene.view
        self._pile.show(scene, self._source if events else None)
        self.node.set(data_reversed=view.table.reversed, data_hurried=scene.hurried)
        self._reversed.set(hidden=not view.table.reversed)
        self._show_bar(scene)
        self._show_result(scene)
        self._counter.show(view, names.settings.counter)
        for seat in self._seats:
            seat.show(scene, names)
        self._show_news(scene, events)

    def _source(self, move: Move) -> Node:
        held = self.hand.cards.get(move.cards[0])
        return Node(held.element.firstChild) if held else self._seats[move.seat].avatar

    def _show_bar(self, scene: Scene) -> None:
        practice = self._kind is Kind.PRACTICE
        self._heading.text(_("Practice") if practice else _("Hand {n}").format(n=scene.number))
        usual = _("Daily deal") if self._kind is Kind.DAILY else length_name(scene.sheet.length)
        self._subheading.text(
            _("Not counted") if practice else _("Assisted") if scene.assisted else usual
        )
        self._undo.set(disabled=not scene.can_undo, hidden=scene.phase.is_result)
        self._redo.set(disabled=not scene.can_redo, hidden=scene.phase.is_result)

    def _show_news(self, scene: Scene, events: Events) -> None:
        """Keep the latest news that still matters under the pile, and stamp the greatest."""
        view, names, plays = scene.view, self._names, scene.trick.plays
        news = tuple(
            event
            for event in events
            if not (isinstance(event, Passed) and not event.locked)
            and not (isinstance(event, Gave) and view.seat not in (event.seat, event.to))
        )
        jumped = not events and (self._drawn is None or view != self._drawn.view)
        if scene.phase.is_result or jumped:
            self._news = (Played(*plays[-1]),) if plays and not scene.phase.is_result else ()
        elif news:
            self._news = news[1:] if isinstance(news[0], Played) and news[1:] else news
        elif plays and self._told_of_binding() and not scene.trick.bound:
            self._news = (Played(*plays[-1]),)
        if any(isinstance(event, TrickEnded) for event in self._news):
            self._news = self._news[-2:]
        self._note.text(" ".join(announce(event, view, names) for event in self._news))
        if stamps := [text for event in events if (text := stamp(event, view, names))]:
            self._stamp.fill(*(h("span.stamp", text) for text in stamps))
        elif scene.phase.is_result:
            self._stamp.fill()

    def _told_of_binding(self) -> bool:
        return any(isinstance(event, Bound) for event in self._news)

    def _show_commands(self, scene: Scene) -> None:
        line = prompt(scene, self._names)
        self._prompt_text.text(line.text)
        self._prompt.set(data_warning=line.warning, data_asks=scene.phase.asks)
        giving, out = scene.phase is Phase.EXCHANGE, not scene.view.hand
        risky = line.warning and not scene.refused
        self._play.text(_("Give") if giving else _("Play anyway") if risky else _("Play"))
        self._play.set(disabled=not scene.can_confirm, hidden=out)
        self._pass.set(disabled=not scene.can_pass, hidden=out or giving)
        self._skip.set(hidden=not out or scene.view.turn is None, disabled=not scene.can_skip)

    def _show_result(self, scene: Scene) -> None:
        over = scene.phase.is_result
        if self._drawn is None or scene.phase is not self._drawn.phase:
            self._result.fill(*(result(scene, self._names, self._kind) if over else ()))
        self._result.set(hidden=not over)
        self._felt.set(inert=over)
        self._dock.set(inert=over)
