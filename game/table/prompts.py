"""The line by the hand: what to beat, what the selection will do, or why a card cannot go."""

from typing import NamedTuple

from game.bots.traps import leads_to_foul
from game.i18n.cards import card_count, cards_name, exact_name, suited_name
from game.i18n.declared import say
from game.i18n.language import _, ngettext
from game.i18n.names import Names
from game.rules import wording
from game.rules.cards import PASS, Card, as_move, without
from game.rules.errors import Objection
from game.rules.events import Ending, Event, TrickEnded, WentOut
from game.rules.exchange import Gift
from game.rules.moves import Cut, Run
from game.rules.switches import leads
from game.rules.view import View
from game.table.coach import Clue
from game.table.coaching import OffScript, TutorWarning
from game.table.race import LostRace
from game.table.scene import NEXT_SHOWN_FROM, Phase, Scene


class Prompt(NamedTuple):
    """The line by the hand, and whether it is a warning."""

    text: str
    warning: bool = False


def prompt(scene: Scene, names: Names) -> Prompt:
    view = scene.view
    if scene.phase.is_result or scene.phase is Phase.COVERED:
        return Prompt("")
    if scene.refused:
        return Prompt(refusal_text(view, *scene.refused), warning=True)
    if isinstance(scene.remark, TutorWarning):
        return Prompt(_tutor_warning(view, scene.remark, names), warning=True)
    if isinstance(scene.remark, OffScript):
        return Prompt(_("That is allowed, but the lesson asks for another move."), warning=True)
    if scene.phase is Phase.EXCHANGE and view.gift:
        return Prompt(_exchange(scene, view.gift, names))
    if scene.selection or (scene.ready and not (scene.cut or scene.lost)):
        return _selection(scene, names)
    if scene.cut:
        return _cut(view, scene.cut)
    if scene.lost is LostRace.THE_PLAY:
        return Prompt(_("Too late: someone cut in before your move."), warning=True)
    if scene.lost is LostRace.THE_CUT:
        text = _("Too late to cut in.")
        return Prompt(f"{text} {_task(view)}" if scene.phase is Phase.TURN else text, warning=True)
    return Prompt(_waiting(scene, names) if scene.phase is Phase.WAITING else _task(view))


def advice(scene: Scene, names: Names) -> str:
    """Word the hint that is on show, if one is."""
    hint = scene.remark if isinstance(scene.remark, Clue) else scene.hint
    return hint.words(scene.view, names) if hint else ""


def _cut(view: View, cut: Cut) -> Prompt:
    if leads_to_foul(view, cut):
        return Prompt(_("You may cut in, but it would put you last."), warning=True)
    return Prompt(_("You may cut in with {cards}!").format(cards=cards_name(cut, view.rules)))


def _tutor_warning(view: View, warning: TutorWarning, names: Names) -> str:
    if view.gift:
        way_on = _("Give again to confirm.")
    else:
        way_on = _("Play again to confirm.") if warning.cards else _("Pass again to confirm.")
    return " ".join((_("Think again."), warning.words(names), way_on))


def _no_answer(view: View) -> str:
    return say(wording.no_answer(view), view.rules)


def _waiting(scene: Scene, names: Names) -> str:
    view = scene.view
    if scene.face_down:
        view = scene.reader
    elif scene.is_out:
        return _("You are out. The others play on.") if view.turn is not None else ""
    if view.seat in scene.passing and not scene.lingering:
        return _("You pass for the rest of this trick.")
    if scene.turn == view.seat and view.legal_moves() == (PASS,) and not view.cut():
        return _("{reason}, so you pass.").format(reason=_no_answer(view))
    if view.seat in scene.trick.locked and not scene.lingering:
        return _("You passed, so you wait for the next trick.")
    if scene.turn in (None, view.seat):
        return ""
    is_next = scene.next_up == view.seat and view.rules.players >= NEXT_SHOWN_FROM
    text = _("Waiting for {name}… You are next.") if is_next else _("Waiting for {name}…")
    if view.gift:
        text = _("The exchange: waiting for {name}…")
    is_hidden = scene.face_down and scene.here and scene.match.kind.is_remote
    hidden = [_("Your cards stay hidden until your turn.")] if is_hidden else []
    return " ".join((text.format(name=names.seat(scene.turn)), *hidden))


def _task(view: View) -> str:
    if due := view.table.trick.due:
        return say(leads.must_open_with(due), view.rules)
    if not view.table.trick.plays:
        if any(isinstance(play, Run) for play in view.legal_moves()):
            return _("Your lead: cards of one rank, or a run. Tap both ends of a run.")
        return _("Your lead: play one or more cards of a rank.")
    if not any(view.legal_moves()):
        return _("{reason}: pass.").format(reason=_no_answer(view))
    return say(wording.task(view), view.rules)


def _selection(scene: Scene, names: Names) -> Prompt:
    view = scene.view
    if leads_to_foul(view, scene.ready):
        if len(scene.ready) == len(view.hand):
            return Prompt(_("Careful: going out on this card puts you last."), warning=True)
        text = _("Careful: you would keep only cards that you may not go out on.")
        return Prompt(text, warning=True)
    if isinstance(scene.ready, Cut):
        cut = _("You will cut in with {cards}.").format(cards=cards_name(scene.ready, view.rules))
        return Prompt(" ".join((cut, _("Tap again for another play."))))
    play = _("You will play {play}.").format(play=suited_name(as_move(scene.ready), view.rules))
    effects = [text for event in scene.consequences() if (text := _effect(event, view, names))]
    if not effects and not view.table.trick.plays and scene.ready[1:] and not scene.options:
        effects = [_("Tap again for fewer.")]
    return Prompt(" ".join((play, *effects)))


def _effect(event: Event, view: View, names: Names) -> str:
    if (told := wording.telling(event, view)) and told.foretold:
        return say(told.foretold, view.rules, names, told.seat)
    match event:
        case WentOut():
            return _("You go out!")
        case TrickEnded(ending=ending):
            return _("It takes the trick.") if ending is Ending.PASSES else _("It ends the trick.")
        case _:
            return ""


def refusal_text(view: View, card: Card, objection: Objection) -> str:
    """Say why a card that was tapped cannot go."""
    if objection is Objection.GIFT_NOT_HIGHEST:
        return _("You have no choice: your title gives its highest cards.")
    if objection is Objection.GIFT_NOT_LOWEST:
        return _("You have no choice: your title returns its lowest cards.")
    return say(wording.refusal(view, card, objection), view.rules)


def _exchange(scene: Scene, gift: Gift, names: Names) -> str:
    view, selected = scene.view, len(scene.selection)
    if selected > gift.count:
        return _("Too many: select just {cards}.").format(cards=card_count(gift.count))
    if gift.forced and selected < gift.count:
        text = _("Select {cards} to give to {name}.")
        return text.format(cards=card_count(gift.count), name=names.seat(gift.to))
    if gift.lowest:
        text = ngettext(
            "{name} gave you {cards}. You must return your lowest card: {chosen}.",
            "{name} gave you {cards}. You must return your two lowest cards: {chosen}.",
            gift.count,
        )
    elif gift.forced:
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
    got = exact_name(view.got, view.rules) if view.got else ""
    chosen = exact_name(scene.selection, view.rules) if selected else ""
    line = text.format(name=names.seat(gift.to), cards=got, chosen=chosen)
    leeway = _("The suit is your choice.") if gift.forced and _may_pick_suit(view, gift) else ""
    return f"{line} {leeway}".strip()


def _may_pick_suit(view: View, gift: Gift) -> bool:
    """Tell whether a forced gift could hold another card than it does, and not just its copy."""
    owed = gift.default(view.rules, view.hand)
    spare = without(gift.candidates(view.rules, view.hand), owed)
    return any(one.rank == other.rank and one.suit != other.suit for one in spare for other in owed)
