"""The career's pages: the climb, the outfits, and one stage."""

from game.features.career import words
from game.features.career.climb import climb
from game.features.career.intents import CareerCommand, OpenStage, PlayStage, WearOutfit
from game.features.career.stage import Stage
from game.features.career.stages import (
    PRICES,
    STAGES,
    introduces,
    next_stage,
    total,
)
from game.features.career.stars import Stars
from game.features.career.widgets import checklist
from game.features.coach.intents import TakeLesson
from game.features.coach.lesson import LESSONS
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import Names, hand_count, level_name
from game.i18n.presets import preset_line
from game.i18n.switches import preset_name
from game.match.state import MatchState
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import Intent
from game.ui.pages import forfeit_warning
from game.ui.widgets import avatar, button


def career_page(
    stars: Stars, settings: Settings, begun: MatchState | None, elsewhere: Node
) -> Page:
    """Draw the climb. `begun` is the career's unfinished match, if there is one."""
    if begun and begun.stage in STAGES:
        where = " · ".join(
            (words.stage_name(begun.stage), _("Hand {n}").format(n=begun.number + 1))
        )
        onward = _onward(CareerCommand.CONTINUE, _("Continue"), where)
    elif ahead := next_stage(stars):
        label = _("Next stage") if total(stars) else _("First stage")
        onward = _onward(OpenStage(ahead.name), label, words.stage_name(ahead.name))
    else:
        onward = h("p.verdict", _("The palace is yours!"))
    count = h("b", h("span.star", data_won=True), str(total(stars)), id="stars", role="img")
    count.set(aria_label=words.star_tally(stars))
    outfits = button(CareerCommand.OUTFITS, count, " ", h("small", _("Outfits")), id="open-outfits")
    return Page(
        _("Career"),
        [climb(stars, settings), elsewhere],
        footer=(h("div.climber", outfits, onward),),
    )


def _onward(intent: Intent, label: str, detail: str) -> Node:
    parts = label, " ", h("small", detail)
    return button(intent, *parts, kind="primary", id="career-on")


def outfits_page(stars: Stars, settings: Settings) -> Page:
    def chip(outfit: str) -> Node:
        price = PRICES.get(outfit, 0)
        is_won = price <= total(stars)
        box = h("input", type="radio", id=f"wear-{outfit}", name="wear", value=outfit)
        box.set(checked=outfit == settings.outfit, disabled=not is_won, data_change=tie(WearOutfit))
        need = None if is_won else h("small", words.star_count(price))
        label = h("span", avatar(settings.face, outfit=outfit), words.outfit_name(outfit), need)
        return h("label.chip", box, label)

    chips = h("div.chips", *map(chip, ("", *PRICES)))
    field = h("fieldset.field.wardrobe", h("legend", words.star_tally(stars)), chips)
    seen = h("p.help", _("Stars unlock these. Friends in a room see what you wear."))
    return Page(_("Outfits"), [field, seen], "question")


def stage_page(
    stage: Stage, stars: Stars, settings: Settings, begun: MatchState | None, forfeits: bool
) -> Page:
    """Draw a stage's page. `forfeits` tells whether playing it gives up a rated hand."""
    names = Names(settings, stage.players(settings.face)).under(stage.sheet.rules)
    rivals = (
        h("li", avatar(names.face(seat)), h("b", names.seat(seat)), h("small", level_name(level)))
        for seat, level in enumerate(stage.levels, 1)
    )
    rules = h("p", h("b", f"{preset_name(stage.preset)} · {hand_count(stage.hands)}"))
    twist = " ".join(filter(None, (preset_line(stage.preset), words.start_words(stage, names))))
    parts = [
        h("div.opponents", h("p", words.story(stage)), h("ul", *rivals)),
        h("div", rules, h("p", twist), h("p.help", _("There are no hints or undo in the career."))),
        checklist(stage, names, stars.get(stage.name, 0)),
    ]
    play = button(PlayStage(stage.name), _("Play"), kind="primary", id="play-stage")
    actions = [play]
    if begun and begun.stage == stage.name and stage.verdict(begun.score_sheet) is not False:
        again = button(PlayStage(stage.name), _("Start again"), id="play-stage")
        actions = [
            again,
            button(CareerCommand.CONTINUE, _("Continue"), kind="primary", id="resume"),
        ]
    elif begun and begun.stage != stage.name and begun.stage in STAGES:
        ended = _("Playing this ends the stage in progress: {stage}.")
        parts.append(h("p.help", ended.format(stage=words.stage_name(begun.stage))))
    if introduces(stage) and stage.preset in LESSONS and len(actions) == 1:
        actions.insert(0, button(TakeLesson(stage.preset), _("Lesson"), id="stage-lesson"))
    parts += forfeit_warning(forfeits)
    return Page(words.stage_name(stage.name), parts, footer=(h("div.actions", *actions),))
