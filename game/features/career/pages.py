"""The map of the stages, with the outfits, and the page of one stage."""

from game.features.career import words
from game.features.career.intents import CareerCommand, OpenStage, PlayStage, Wear
from game.features.career.stage import Stage
from game.features.career.stages import (
    IN_A_DISTRICT,
    PRICES,
    STAGES,
    introduces,
    is_open,
    next_stage,
    total,
)
from game.features.career.stars import MOST_STARS, Stars
from game.features.career.widgets import checklist, star_row
from game.features.coach.intents import TakeLesson
from game.features.coach.lesson import LESSONS
from game.features.profile.intents import ProfileCommand
from game.features.setup.starts import progress
from game.formats.settings import Settings
from game.i18n.language import _
from game.i18n.names import Names, hand_count, level_name
from game.i18n.presets import preset_line
from game.i18n.switches import preset_name
from game.match.state import MatchState
from game.rules.titles import Title
from game.ui.controls import tie
from game.ui.dialog import Page
from game.ui.dom import Node, h
from game.ui.intents import Intent
from game.ui.pages import forfeit_warning
from game.ui.widgets import avatar, button, icon

_HATS = (*reversed(Title),)
"""The title whose hat marks each district."""


def career_page(stars: Stars, settings: Settings, begun: MatchState | None) -> Page:
    """Draw the map. `begun` is the career's unfinished match, if there is one."""
    stages, ahead = [*STAGES.values()], next_stage(stars)
    hat = _HATS[stages.index(ahead) // IN_A_DISTRICT] if ahead else Title.PRESIDENT
    count = _("{n} of {total} stars").format(n=total(stars), total=MOST_STARS * len(stages))
    if begun and begun.stage in STAGES:
        where = f"{words.stage_name(begun.stage)} · {progress(begun)}"
        onward = _onward(CareerCommand.CONTINUE, _("Continue"), where)
    elif ahead:
        onward = _onward(OpenStage(ahead.name), _("Next stage"), words.stage_name(ahead.name))
    else:
        onward = h("p.verdict", _("The palace is yours!"))
    me = h("div", avatar(settings.face, hat, outfit=settings.outfit), h("b", count, id="stars"))
    districts = (
        h(
            "section.district",
            h("h3", h("span.hat", data_hat=_HATS[at].value), name),
            h(
                "ol",
                *(_tile(s, stars, settings) for s in stages[at * IN_A_DISTRICT :][:IN_A_DISTRICT]),
            ),
            data_district=at,
        )
        for at, name in enumerate(words.district_names())
    )
    record = button(
        ProfileCommand.RECORD, icon("chart"), _("Rating and record"), id="career-record"
    )
    parts = [h("div.climber", me, onward), h("div.climb", *districts), _wardrobe(stars, settings)]
    return Page(_("Career"), [*parts, record])


def _onward(intent: Intent, label: str, detail: str) -> Node:
    parts = label, " ", h("small", detail)
    return button(intent, *parts, kind="primary.large", id="career-on")


def _tile(stage: Stage, stars: Stars, settings: Settings) -> Node:
    reached = is_open(stage, stars)
    tile = h(
        "button.stage",
        avatar(stage.players(settings.face)[1].face) if reached else icon("lock"),
        h("span", words.stage_name(stage.name)),
        star_row(stars.get(stage.name, 0)),
    )
    tile.set(id=f"stage-{stage.name}", data_intent=tie(OpenStage(stage.name)))
    return h(
        "li", tile.set(disabled=not reached, aria_current=stage == next_stage(stars) and "step")
    )


def _wardrobe(stars: Stars, settings: Settings) -> Node:
    def chip(outfit: str) -> Node:
        price = PRICES.get(outfit, 0)
        is_won = price <= total(stars)
        box = h("input", type="radio", id=f"wear-{outfit}", name="wear", value=outfit)
        box.set(checked=outfit == settings.outfit, disabled=not is_won, data_change=tie(Wear))
        need = None if is_won else h("small", words.star_count(price))
        label = h("span", avatar(settings.face, outfit=outfit), words.outfit_name(outfit), need)
        return h("label.chip", box, label)

    chips = h("div.chips", *map(chip, ("", *PRICES)))
    return h("fieldset.field.wardrobe", h("legend", _("What you wear")), chips)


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
    elif begun and begun.stage != stage.name:
        parts.append(h("p.help", _("The match you have not finished will be lost.")))
    if introduces(stage) and stage.preset in LESSONS and len(actions) == 1:
        actions.insert(0, button(TakeLesson(stage.preset), _("Lesson"), id="stage-lesson"))
    parts += [*forfeit_warning(forfeits), h("div.actions.stage-actions", *actions)]
    return Page(words.stage_name(stage.name), parts)
