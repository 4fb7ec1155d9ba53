"""The words of the career: its places, its goals and what there is to wear."""

from game.features.career.stage import Goal, Stage, Start
from game.features.career.stages import STAGES, total
from game.features.career.stars import MOST_STARS, Stars
from game.i18n.language import _, ngettext
from game.i18n.names import Names, point_count
from game.rules.match import ScoreSheet
from game.rules.titles import Title


def _stages() -> dict[str, tuple[str, str]]:
    """Give each stage's name and story."""
    return {
        "bench": (_("The bench"), _("Three idlers, a worn pack and nothing to lose.")),
        "doorway": (_("The doorway"), _("Only three of you, so the hands are long.")),
        "bridge": (_("The bridge"), _("You owe them your best cards. Get up anyway.")),
        "tavern": (_("The tavern"), _("Here they use the Spanish pack, and the loser pays.")),
        "stall": (_("The stall"), _("The butcher says that nobody beats him.")),
        "docks": (_("The docks"), _("The sailors have brought a game of their own.")),
        "canteen": (_("The canteen"), _("Six at the table, and you are served last.")),
        "bakery": (_("The bakery"), _("They have lent you the hat. Try to keep it.")),
        "cafe": (_("The café"), _("The regulars have played here for twenty years.")),
        "circus": (_("The circus"), _("The conjuror turns jokers into anything.")),
        "ballroom": (_("The ballroom"), _("Seven dancers, who change chairs after every hand.")),
        "bank": (_("The bank"), _("You come in penniless. One card rules them all.")),
        "debate": (_("The debate"), _("Nobody here waits for their turn to speak.")),
        "mandate": (_("The mandate"), _("Getting elected was the easy part.")),
        "exchange": (_("The stock market"), _("Fortunes turn in a single play.")),
        "assembly": (_("The assembly"), _("Eight seats, few cards and no mercy.")),
        "plot": (_("The plot"), _("You start on top, and one slip means bankruptcy.")),
        "garden": (_("The garden"), _("An old master is waiting among the bamboo.")),
        "stairs": (_("The staircase"), _("The guards have thrown you down. Climb again.")),
        "throne": (_("The throne"), _("Three experts, and no tricks left but your own.")),
    }


def stage_name(name: str) -> str:
    return _stages()[name][0]


def story(stage: Stage) -> str:
    return _stages()[stage.name][1]


def district_names() -> tuple[str, ...]:
    return _("The gutter"), _("The market"), _("The boulevard"), _("Parliament"), _("The palace")


def outfit_name(outfit: str) -> str:
    return {
        "": _("Nothing"),
        "scarf": _("Scarf"),
        "bow-tie": _("Bow tie"),
        "glasses": _("Dark glasses"),
        "medal": _("Medal"),
        "monocle": _("Monocle"),
    }[outfit]


def star_count(stars: int) -> str:
    return ngettext("{n} star", "{n} stars", stars).format(n=stars)


def star_tally(stars: Stars) -> str:
    text = ngettext("{n} star out of {total}", "{n} stars out of {total}", total(stars))
    return text.format(n=total(stars), total=MOST_STARS * len(STAGES))


def arrival(district: int) -> str:
    """Announce a district after the first."""
    return (
        _("You are out of the gutter! Next, the market."),
        _("You have reached the boulevard!"),
        _("You have a seat in Parliament!"),
        _("The palace gates open!"),
    )[district - 1]


def goal_words(stage: Stage, names: Names) -> str:
    return {
        Goal.CROWN: _("Win a hand"),
        Goal.TWO_RUNNING: _("Win two hands running"),
        Goal.THREE_RUNNING: _("Win three hands running"),
        Goal.NEVER_LAST: _("Never finish last"),
        Goal.TOP_HALF: _("End in the top half"),
        Goal.OUTSCORE: _("Outscore {name}").format(name=names.seat(1)),
        Goal.WIN: _("Win the match"),
    }[stage.goal]


def conditions(stage: Stage, names: Names) -> list[str]:
    """Say what earns each star."""
    more = (_("And score {points}").format(points=point_count(mark)) for mark in stage.marks)
    return [goal_words(stage, names), *more]


def start_words(stage: Stage, names: Names) -> str:
    """Say which title the player begins with, if any."""
    title = {Start.FIRST: Title.PRESIDENT, Start.LAST: Title.VAGABOND}.get(stage.start)
    return _("You begin as {title}.").format(title=names.title(title)) if title else ""


def goal_status(stage: Stage, sheet: ScoreSheet, names: Names) -> str:
    """Say how the goal stands between two hands."""
    text = {
        None: _("Your goal: {goal}."),
        True: _("Goal reached! Play on for more stars."),
        False: _("The goal is now out of reach."),
    }[stage.verdict(sheet)]
    goal = goal_words(stage, names)
    return text.format(goal=goal[0].lower() + goal[1:])


def ending(stage: Stage, sheet: ScoreSheet, is_last: bool) -> str:
    """Give the headline of a stage's result."""
    if not stage.stars(sheet):
        return _("Not this time")
    return _("The palace is yours!") if is_last else _("Stage cleared!")
