import pytest
from hypothesis import HealthCheck, settings

from game.i18n import language
from tools.site.catalogues import compile_into

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def catalogues(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    compile_into(folder)
    return folder


@pytest.fixture
def speak(catalogues):
    yield lambda code: language.use(code, catalogues)
    language.use(language.SOURCE)
