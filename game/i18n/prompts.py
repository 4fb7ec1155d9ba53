"""The line by the hand: what to beat, what the selection will do, or why a card cannot go."""

from typing import NamedTuple

from game.bots.caution import leads_to_foul
from game.i18n.cards import card_count, cards_name, group_name
from game.i18n.coaching import doubt_text
from game.i18n.language import _, capital, ngettext
from game.i18n.names import Names
from game.rules.cards import JOKER, PASS, Card
from game.rules.errors import Objection
from game.rules.events import Ending, Event, MustEqual, Revolted, Skipped, TrickEnded, WentOut
from game.rules.exchange import Gift
from game.rules.reasons import obstacle
from game.rules.view import View
from game.table.remarks import Doubt, OffScript
from game.table.scene import Phase, Scene


class Prompt(NamedTuple):
    text: str
    warning: bool = False


def prompt(scene: Scene, names: Names) -> Prompt:
    view = scene.view
    if scene.phase.is_result or scene.phase is Phase.COVERED:
        return Prompt("")
    if scene.refused:
        return Prompt(_refusal(view, *scene.refused), warning=True)
    if isinstance(scene.remark, Doubt):
        return Prompt(_doubt(view, scene.remark), warning=True)
    if isinstance(scene.remark, OffScript):
        return Prompt(_("That is allowed, but the lesson asks for another move."), warning=True)
    if scene.phase is Phase.EXCHANGE and view.gift:
        return Prompt(_exchange(scene, view.gift, names))
    if scene.phase is Phase.WAITING:
        return Prompt(_waiting(scene, names))
    return _selection(scene, names) if scene.selection else Prompt(_task(view))


def _doubt(view: View, doubt: Doubt) -> str:
    if view.gift:
        way_on = _("Give again to confirm.")
    else:
        way_on = _("Play again to confirm.") if doubt.cards else _("Pass again to confirm.")
    return f"{doubt_text(doubt.fault, doubt.loss)} {way_on}"


def _no_answer(view: View) -> str:
    objection = obstacle(view)
    if objection is Objection.MUST_EQUAL:
        text = _("{play} or nothing, and you cannot equal")
    elif objection is Objection.WRONG_COUNT:
        text = _("None of your stronger groups is big enough for {play}")
    elif view.table.reversed:
        text = _("Revolution, and you have nothing lower than {play}")
    else:
        text = _("You have no answer to {play}")
    return capital(text.format(play=cards_name(view.table.trick.top, view.rules)))


def _waiting(scene: Scene, names: Names) -> str:
    view = scene.view
    if scene.face_down:
        view = scene.reader
    elif scene.is_out:
        return _("You are out. The others play on.") if view.turn is not None else ""
    if scene.turn == view.seat:
        return _("{reason}, so you pass.").format(reason=_no_answer(view))
    if view.seat in scene.trick.locked and not scene.lingering:
        return _("You passed, so you wait for the next trick.")
    if scene.turn is None:
        return ""
    return _("Waiting for {name}…").format(name=names.seat(scene.turn))


def _task(view: View) -> str:
    trick = view.table.trick
    if not trick.plays:
        return _("Your lead: play any cards of one rank.")
    plays = [move for move in view.legal_moves() if move != PASS]
    if not plays:
        return _("{reason}: pass.").format(reason=_no_answer(view))
    if trick.bound:
        text = _("{play} or nothing: equal or pass.")
    elif all(play[0][0] == JOKER for play in plays):
        text = _("Only a joker of yours beats {play}.")
    elif len(plays[0]) < len(trick.top):
        text = _("One card of the top rank is enough to beat {play}.")
    elif view.table.reversed:
        equal = plays[0][0][0] == trick.top[0][0]
        text = _("Equal {play} or go lower.") if equal else _("Go lower than {play}, or pass.")
    elif plays[0][0][0] == trick.top[0][0]:
        text = _("Equal or beat {play}, or pass.")
    else:
        text = _("Beat {play}, or pass.")
    return capital(text.format(play=cards_name(trick.top, view.rules)))


def _selection(scene: Scene, names: Names) -> Prompt:
    view = scene.view
    if leads_to_foul(view, scene.selection):
        if len(scene.selection) == len(view.hand):
            return Prompt(_("Careful: going out on this card puts you last."), warning=True)
        text = _("Careful: you would keep only cards that you may not go out on.")
        return Prompt(text, warning=True)
    play = _("Play {play}.").format(play=cards_name(scene.selection, view.rules))
    effects = [text for event in scene.consequences() if (text := _effect(event, names))]
    if not effects and not view.table.trick.plays and len(scene.selection) > 1:
        effects = [_("Tap again for fewer.")]
    return Prompt(" ".join((play, *effects)))


def _effect(event: Event, names: Names) -> str:
    match event:
        case Revolted():
            return _("It reverses the order.")
        case WentOut():
            return _("You go out!")
        case Skipped(seat):
            return _("It skips {name}.").format(name=names.seat(seat))
        case MustEqual(seat):
            return _("{name} must then equal or pass.").format(name=names.seat(seat))
        case TrickEnded(ending=ending):
            return _("It takes the trick.") if ending is Ending.PASSES else _("It ends the trick.")
    return ""


def _refusal(view: View, card: Card, objection: Objection) -> str:
    if objection is Objection.GIFT_NOT_HIGHEST:
        return _("You have no choice: your title gives its highest cards.")
    top = view.table.trick.top
    if objection is Objection.MUST_EQUAL:
        text = _("{play} or nothing: equal or pass.")
    elif objection is Objection.WRONG_COUNT or (card[0] == top[0][0] and view.rules.equal != "off"):
        text = _("You would need {needed} to answer {play}.")
    elif card[0] == top[0][0]:
        text = _("The same rank is not enough to beat {play}.")
    elif view.table.reversed:
        text = _("In a revolution you must go lower than {play}.")
    else:
        text = _("That card is too low to beat {play}.")
    needed = group_name(card[0], len(top), view.rules)
    return capital(text.format(play=cards_name(top, view.rules), needed=needed))


def _exchange(scene: Scene, gift: Gift, names: Names) -> str:
    view, selected = scene.view, len(scene.selection)
    if selected > gift.count:
        return _("Too many: select just {cards}.").format(cards=card_count(gift.count))
    if gift.forced:
        text = ngettext(
            "You must give {name} your highest card: {chosen}.",
            "You must give {name} your two highest cards: {chosen}.",
            gift.count,
        )
    elif selected == gift.count:
        text = ngettext(
            "{name} gave you {cards}. Return {chosen}, or another card.",
            "{name} gave you {cards}. Return {chosen}, or two others.",
            gift.count,
        )
    elif selected:
        text = _("{name} gave you {cards}. Return {chosen} and one more card.")
    else:
        text = ngettext(
            "{name} gave you {cards}. Return any one card.",
            "{name} gave you {cards}. Return any two cards.",
            gift.count,
        )
    got = cards_name(view.got, view.rules) if view.got else ""
    chosen = cards_name(scene.selection, view.rules) if selected else ""
    return text.format(name=names.seat(gift.to), cards=got, chosen=chosen)
