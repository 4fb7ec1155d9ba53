"""es/, en/ and fr/: pages that teach the game with no script; and what leads a search to them."""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from game.formats.settings import Settings
from game.i18n import language
from game.i18n.boot import boot_texts
from game.i18n.guide import guide_texts
from game.i18n.names import Names
from game.i18n.presets import all_presets, preset_line
from game.i18n.rulebook import chosen_note, classic_summary, rulebook
from game.i18n.switches import Control, form, preset_name
from game.rules.match import Length
from game.rules.options import CLASSIC, PRESETS, SWITCHES, Rules
from game.ui.card_markup import rule_section
from game.ui.markup import Markup, tag
from tools.site.pictures import PREVIEW_SIZE
from tools.site.screens import each_language

_EMPTY = ("link", "meta")
_POLICY = "default-src 'none'; style-src 'self'; img-src 'self' data:; font-src data:"
_REGIONS = {"es": "es_ES", "en": "en_GB", "fr": "fr_FR"}


def html(part: Markup | str) -> str:
    if isinstance(part, str):
        return escape(part, quote=False)
    attributes = "".join(f' {key}="{escape(text)}"' for key, text in part.html_attributes().items())
    inside = "" if part.name in _EMPTY else f"{''.join(map(html, part.children))}</{part.name}>"
    return f"<{part.name}{attributes}>{inside}"


def alternates(root: str) -> list[Markup]:
    """Link to the guide in each language, and for any other to the game. `root` ends in a slash."""
    pages = {code: f"{root}{code}/" for code in language.LANGUAGES} | {"x-default": root}
    return [tag("link", rel="alternate", hreflang=code, href=url) for code, url in pages.items()]


def preview(root: str, title: str, description: str) -> list[Markup]:
    """Describe a page to search engines, and to the apps that show a link's preview."""
    width, height = PREVIEW_SIZE
    properties = {"type": "website", "title": title, "description": description}
    properties |= {"image": f"{root}preview.jpg", "image:width": f"{width}"}
    properties |= {"image:height": f"{height}"}
    return [
        tag("title", title),
        tag("meta", name="description", content=description),
        *(tag("meta", property=f"og:{key}", content=text) for key, text in properties.items()),
        tag("meta", name="twitter:card", content="summary_large_image"),
    ]


def write_guides(
    site: Path, catalogues: Path, url: str, styles: Sequence[str], has_rooms: bool
) -> None:
    """Write the guides and the sitemap. The last of the `styles` holds the courts' pictures."""
    for code in each_language(catalogues):
        *sheets, courts = (tag("link", rel="stylesheet", href=f"../{name}") for name in styles)
        head = tag("head", *_head(code, url or "../"), *sheets)
        page = tag("html", head, tag("body.guide", *_body(code, has_rooms), courts), lang=code)
        (site / code).mkdir()
        (site / code / "index.html").write_bytes(f"<!doctype html>\n{html(page)}\n".encode())
    (site / "sitemap.xml").write_bytes(_sitemap(url or "./").encode())


def _sitemap(root: str) -> str:
    links = "".join(
        html(tag("xhtml:link", **alternate.attributes)) for alternate in alternates(root)
    )
    pages = (root, *(f"{root}{code}/" for code in language.LANGUAGES))
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" '
        'xmlns:xhtml="http://www.w3.org/1999/xhtml">\n'
        + "".join(f"<url><loc>{escape(page)}</loc>{links}</url>\n" for page in pages)
        + "</urlset>\n"
    )


def _head(code: str, root: str) -> list[Markup]:
    words = guide_texts()
    return [
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        *preview(root, words["title"], words["description"]),
        tag("meta", property="og:url", content=f"{root}{code}/"),
        tag("meta", property="og:locale", content=_REGIONS[code]),
        tag("link", rel="canonical", href=f"{root}{code}/"),
        *alternates(root),
        tag("link", rel="icon", href="../icon.svg", type="image/svg+xml"),
    ]


def _body(code: str, has_rooms: bool) -> list[Markup]:
    words, names = guide_texts(), Names(Settings())
    friends = tag("a.button", words["friends"], href=f"../?host&lang={code}")
    ways = tag(
        "div.actions",
        tag("a.button.primary", words["play"], href=_play_link("classic", code)),
        friends if has_rooms else None,
    )
    header = tag(
        "header.masthead",
        tag("span.logo"),
        tag("h1", words["heading"]),
        tag("p", boot_texts()["tagline"]),
        ways,
        tag("p", words["promise"]),
    )
    summary = classic_summary()
    brief = tag("ul.brief", *(tag("li", line) for line in summary))
    taught = tag("p", words["taught"], " ", tag("a", words["to_variants"], href="#variants"))
    classic = (
        part._replace(items=[item for item in part.items if item not in summary])
        for part in rulebook(CLASSIC, Length(), names)
    )
    main = tag(
        "main.panel",
        tag("section.rule", tag("h2", words["brief"]), taught, brief, tag("p", words["names"])),
        *(rule_section(part, "h2", CLASSIC, True, names) for part in classic),
        tag("p.help", chosen_note()),
        tag(
            "section.rule",
            tag("h2", words["variants"], id="variants"),
            tag("p", words["variants_lead"]),
            tag("div", *(_variant(preset, code) for preset in all_presets())),
        ),
        tag("section.rule", tag("h2", words["compared"], id="compared"), _comparison(code)),
    )
    languages = (
        tag("a", name, href=f"../{other}/", lang=other, hreflang=other)
        for other, name in language.LANGUAGES.items()
        if other != code
    )
    licences = tag("a", words["licences"], href="../notices.txt")
    return [header, main, tag("footer", ways, tag("p", *languages, licences))]


def _play_link(preset: str, code: str) -> str:
    return f"../?play&preset={preset}&lang={code}"


def _variant(preset: str, code: str) -> Markup:
    words, rules, name = guide_texts(), PRESETS[preset], preset_name(preset)
    names = Names(Settings()).under(rules)
    classic = rulebook(CLASSIC, Length(), Names(Settings()))
    taught = [item for part in classic for item in part.items]
    differences = [
        rule_section(part._replace(items=items), "h4", rules, True, names)
        for part in rulebook(rules, Length(), names)
        if part.key in SWITCHES and (items := [item for item in part.items if item not in taught])
    ]
    return tag(
        "article.variant",
        tag("h3", name),
        tag("p", preset_line(preset)),
        tag(
            "a.button.primary",
            words["go"],
            href=_play_link(preset, code),
            aria_label=words["play_under"].format(rules=name),
        ),
        tag("details", tag("summary", words["differences"]), *differences) if differences else None,
        id=preset,
    )


def _comparison(code: str) -> Markup:
    presets = all_presets()
    heads = (
        tag("th", tag("a", preset_name(preset), href=_play_link(preset, code)), scope="col")
        for preset in presets
    )
    head = tag("thead", tag("tr", tag("th", guide_texts()["rule"], scope="col"), *heads))
    table = tag("table", head, tag("tbody", *_rows([PRESETS[preset] for preset in presets])))
    return tag("div.compared", table, tabindex=0, role="group", aria_labelledby="compared")


def _rows(presets: list[Rules]) -> Iterator[Markup]:
    """Give a row to each rule on which the presets differ."""
    forms = [{control.rule: control for control in form(rules)} for rules in presets]
    for rule in SWITCHES:
        if len({rules.value(rule) for rules in presets}) > 1:
            controls = [controls.get(rule) for controls in forms]
            title = next(control.title for control in controls if control)
            yield tag("tr", tag("th", title, scope="row"), *map(_cell, controls))


def _cell(control: Control | None) -> Markup:
    if control is None:
        return tag("td", "–")
    value = control.value
    label = control.labels[value]
    if isinstance(value, bool):
        label = guide_texts()["yes" if value else "no"]
    return tag("td", label, data_changed=value != SWITCHES[control.rule].classic)
