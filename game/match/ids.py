"""The ids of matches and people."""

import re
from typing import Annotated, TypeAlias

from game.ports import World
from game.rules.pack import draw

Id: TypeAlias = Annotated[str, re.compile("[0-9a-z-]{0,24}")]


def id_from(text: str) -> str:
    """Derive an id, so that every device gets the same one from the same text."""
    return f"{draw(f'id/{text}') % 16**16:016x}"


def new_id(world: World) -> str:
    """Draw an id that tells nothing of any deal."""
    return id_from(f"{world.new_seed()}/{world.time()}")
