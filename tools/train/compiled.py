"""Lets numba compile the very functions that the browser runs, so that the two cannot drift."""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from game.bots.expert import features, gifts, position

F = TypeVar("F", bound=Callable[..., Any])

for _module in (position, gifts, features):
    for _function in list(vars(_module).values()):
        if inspect.isfunction(_function) and _function.__module__ == _module.__name__:
            # They allocate nothing, and counting references to their arrays would halve the speed.
            register_jitable(_nrt=False)(_function)


def compiled(function: F) -> F:
    return cast(F, numba.njit(function))


def compiled_leaf(function: F) -> F:
    """Compile a function that allocates nothing, and so need not count references."""
    return cast(F, numba.njit(_nrt=False)(function))
