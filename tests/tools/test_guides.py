"""The static guides, read as a search engine would read them."""

import re
from html import unescape
from xml.etree import ElementTree

import pytest

from game.i18n.language import LANGUAGES
from game.rules.options import PRESETS
from tools.site import catalogues
from tools.site.guides import write_guides

URL = "https://example.org/cards/"
SEARCHED = {
    "es": ("Culo", "Presidente"),
    "fr": ("Trou du cul", "Président"),
    "en": ("President", "Scum", "Tycoon", "Daifugō"),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("guides")
    catalogues.compile_into(folder / "locale")
    write_guides(folder, folder / "locale", URL, ["main.css", "courts.css"], has_rooms=False)
    return folder


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_guide_names_the_game_pictures_it_and_leads_to_every_preset(site, code):
    page = unescape((site / code / "index.html").read_text(encoding="utf-8"))
    title = re.search("<title>(.*?)</title>", page)[1]
    assert [name for name in SEARCHED[code] if name not in title] == []
    assert (f'<html lang="{code}">' in page, "<script" in page, "?host" in page) == (1, 0, 0)
    assert set(re.findall(r'data-face="(.)s52"', page)) == set("3456789TJQKA2")
    assert set(re.findall(rf'"\.\./\?play&preset=([\w-]+)&lang={code}"', page)) == set(PRESETS)
    assert not re.findall(r"\{\w+\}", page)
    alternates = dict(re.findall(r'rel="alternate" hreflang="([\w-]+)" href="(.*?)"', page))
    assert alternates == {other: f"{URL}{other}/" for other in LANGUAGES} | {"x-default": URL}
    assert f'property="og:image" content="{URL}preview.jpg"' in page


def test_a_guide_says_which_rules_it_teaches_and_deals_them(site):
    page = unescape((site / "es" / "index.html").read_text(encoding="utf-8"))
    assert page.index("llama Clásico") < page.index("el dos la más alta")
    assert page.count("Quédate sin cartas antes que nadie") == 1
    assert set(re.findall('href="([^"]*)">Jugar ahora', page)) == {
        "../?play&preset=classic&lang=es"
    }


def test_a_variant_tells_only_what_differs_from_classic(site):
    page = unescape((site / "en" / "index.html").read_text(encoding="utf-8"))
    variants = dict(re.findall(r'<article[^>]* id="([\w-]+)"(.*?)</article>', page))
    assert [name for name, text in variants.items() if "<details" not in text] == ["classic"]
    assert "Scum gives President" in variants["culo"]
    assert page.count("From the second hand on") == 1


def test_the_sitemap_lists_the_game_and_each_guide(site):
    found = [place.text for place in ElementTree.parse(site / "sitemap.xml").iterfind("*/{*}loc")]
    assert found == [URL, *(f"{URL}{code}/" for code in LANGUAGES)]
