import gc
from collections import Counter

import pytest
from hypothesis import HealthCheck, is_hypothesis_test, settings

from game.i18n import language
from tools.site.catalogues import BabelFormatter, compile_into

settings.register_profile(
    "seeded",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
language.formatter = BabelFormatter()
# The engine makes many small objects and few cycles, so frequent collections only cost time.
gc.set_threshold(50_000, 20, 100)

QUICK_EXAMPLES, QUICK_CASES, QUICK_STRIDE = 10, 10, 5
"""With --quick, one in so many is kept of a property's examples, a sweep's cases, and seeds."""
LONGEST_IN_A_BROWSER = ("test_access", "test_offline", "test_rooms")


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out what needs a browser or a build, and draw smaller random samples",
    )


def pytest_ignore_collect(collection_path, config):
    folders = [config.rootpath / "tests" / name for name in ("browser", "features/room/channel")]
    return (config.getoption("quick") and collection_path in folders) or None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("quick"):
        # The long tests go first, so that no worker is left with one at the end.
        items.sort(key=_turn)
        return
    kept, left_out, cases = [], [], Counter()
    for item in items:
        earlier = cases[item.function]
        cases[item.function] += 1
        if is_hypothesis_test(item.function) and not earlier:
            _draw_fewer(item.function)
        is_spare = item.get_closest_marker("sweep") and earlier % QUICK_CASES
        is_costly = item.get_closest_marker("site") or item.get_closest_marker("slow")
        (left_out if is_spare or is_costly else kept).append(item)
    config.hook.pytest_deselected(items=left_out)
    items[:] = kept


def _turn(item):
    is_in_process = not {"playwright", "node"} & {*item.fixturenames}
    is_long = item.get_closest_marker("site") or item.path.stem in LONGEST_IN_A_BROWSER
    return not is_long, is_in_process, not item.get_closest_marker("slow")


def _draw_fewer(test):
    """A profile would not reach a test that sets its own number, and no public name does."""
    own = test._hypothesis_internal_use_settings
    fewer = max(own.max_examples // QUICK_EXAMPLES, 5)
    test._hypothesis_internal_use_settings = settings(own, max_examples=fewer)


@pytest.fixture(scope="session")
def quick(pytestconfig):
    return pytestconfig.getoption("quick")


@pytest.fixture(scope="session")
def stride(quick):
    """The step by which a test goes through its seeds or positions."""
    return QUICK_STRIDE if quick else 1


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    compile_into(folder)
    return folder


@pytest.fixture
def speak(catalogues):
    yield lambda code: language.use(code, catalogues)
    language.use(language.SOURCE)
