"""The words of a deal file in English, Spanish and French, matched in any case, accented or not."""

import re
import unicodedata
from collections.abc import Iterable

from game.rules.options import SWITCHES, Value

LOST = "\ufffd"
"""What decoding leaves of a Windows-1252 accent, dash or no-break space."""


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.replace("œ", "oe").replace("Œ", "OE"))
    return re.sub("[\u0300-\u036f]", "", letters).replace("’", "'")


_DAMAGED: dict[str, str] = {}
"""Each accented word below, by what is left of it when its accents are lost."""


def _words(**spellings: str) -> dict[str, str]:
    return _table(spellings)


def _table(spellings: dict[str, str]) -> dict[str, str]:
    """Map each of the comma-separated spellings to what it means."""
    for word in re.findall(r"\w+", " ".join(spellings.values()).lower()):
        if len(word) > 2 and not word.isascii():
            _DAMAGED[re.sub("[^a-z]", LOST, word)] = _bare(word)
    return {
        _bare(word).lower(): meaning
        for meaning, words in spellings.items()
        for word in words.split(", ")
    }


def any_of(words: Iterable[str]) -> str:
    """Write a pattern for the words, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True)))})"


def unaccented(text: str) -> str:
    """Drop the accents. A lost character is a space, unless a known word has an accent there."""
    if LOST in text:
        text = re.sub(
            f"(?ai)(?<![a-z]){any_of(_DAMAGED)}", lambda found: _DAMAGED[found[0].lower()], text
        )
    return " ".join(_bare(text).replace(LOST, " ").split())


HEADER = _words(game="president, presidente, président", deal="deal, reparto, donne")
ENGLISH_LABELS = _words(
    seat="seat, player",
    rules="rules",
    titles="titles",
    order="order, order of play, seating",
    leader="leader",
    moves="moves, exchange",
)
LABELS = ENGLISH_LABELS | _words(
    seat="asiento, jugador, jugadora, puesto, joueur, joueuse, siège, place",
    rules="reglas, règles, règle",
    titles="títulos, cargos, titres",
    order="orden, orden de juego, ordre, ordre de jeu, ordre du jeu",
    leader="sale, salida, empieza, abre, líder, ouvre, ouverture, entame, commence, meneur",
    moves="jugadas, movimientos, intercambio, coups, échange, échanges",
)
MARKERS = _words(
    end="end, fin, --",
    none="none, ninguno, aucun",
    passes="pass, passes, pas, pase, passo, paso, yo paso, pasa, pasar, passe, je passe, passer",
    signature="sent from, sent with, get outlook, enviado desde, enviado de, enviado con, "
    "obtener outlook, envoyé de, envoyé depuis, envoyé avec, envoyé à partir, envoyé partir, "
    "obtenir outlook, télécharger outlook, téléchargez outlook",
)
MOVE_WORDS = _words(
    cuts="cut, cuts, cut in, cuts in, I cut, I cut in, corto, corta, corte, yo corto, "
    "coupe, coupé, je coupe",
    run="run, straight, sequence, escalera, suite, séquence",
    start="from, del, du",
    to="to, al, au",
    stands_for="for, como, por, comme, pour",
)
TRUTH = _words(true="yes, on, sí, oui", false="no, off, non")

_WILD_JOKERS = "Wild jokers, Comodines libres, Jokers passe-partout"
PRESET_NAMES = _table(
    {
        "classic": "Classic, Clásico, Clásica, Classique",
        "culo": "Culo",
        "french": "French, French table, Mesa francesa, À la française, la française",
        "scum": "Scum",
        "tycoon": "Tycoon",
        "daifugo": "Daifugō",
        "oros": "Culo dos de oros, Dos de oros",
        "french-cut": "french-cut, French table with cutting in, Mesa francesa con corte, "
        "À la française avec coupe, la française avec coupe",
        "wild": _WILD_JOKERS,
    }
)
_OTHER_TAGS: dict[str | tuple[str, Value], str] = {
    "pack": "Baraja española, Jeu espagnol",
    ("jokers", 0): "Sin comodines, Sans jokers, Sans joker",
    ("jokers", 1): "Un comodín, Un joker",
    "aces_high": "Manda el as, As en tête",
    ("equal", "allowed"): "Igualar, Égaler",
    ("equal", "skips"): "Igualar salta, Égaler fait sauter",
    ("equal", "or_nothing"): "Igual o nada, Égal ou rien",
    "revolution": "Revolución, Révolution",
    "pass_locks": "Quien pasa no vuelve, Qui passe ne rejoue pas, Passe définitive",
    ("top_rank", "closes"): "La más alta cierra, La plus forte ferme le pli",
    ("top_rank", "single"): "La más alta gana a todo, La plus forte bat tout",
    "four_closes": "Cuatro cierran, Le carré ferme le pli",
    "no_top_finish": "No acabar con la más alta, Ne pas finir sur la plus forte",
    "first_lead": "Sale: {card}, Ouverture: {card}",
    "later_leads": "Sale el ganador, Le gagnant ouvre",
    "exchange_limit": "Límite de intercambios: {n}, Limite d’échanges: {n}",
    ("threes", "under_ace"): "El tres bajo el as, Le trois sous l’as",
    ("threes", "top"): "Manda el tres, Le trois en tête",
    ("wild", "jokers"): f"El comodín vale por cualquiera, Le joker remplace tout, {_WILD_JOKERS}",
    ("wild", "twos"): "El dos es comodín, Le deux sert de joker, Wild twos",
    ("runs", "higher"): "Escaleras, Suites",
    ("runs", "above"): "Escaleras por encima, Suites tout au-dessus",
    "run_revolution": "Escalera de {n} invierte, Suite de {n} inverse",
    ("larger", "fours"): "Cuatro iguales ganan a menos, Le carré bat moins de cartes",
    ("larger", "any"): "Más cartas ganan, Le nombre l’emporte",
    "suit_lock": "Palo obligado, Couleur imposée",
    "eight_closes": "El ocho cierra, Le huit ferme le pli",
    "jack_reverses": "A jack reverses, A sota reverses, Un valet invierte, Una sota invierte, "
    "Un valet inverse",
    "spade_three": "{card} gana al comodín, {card} bat le joker",
    "master_card": "{card} gana a todo, {card} bat tout",
    "cut_in": "Cortar, Couper",
    "own_turn": "Superar tu propia jugada, Monter sur son propre coup",
    "bankruptcy": "Bancarrota, Faillite",
    ("exchange", "worst"): "Se devuelven las peores, On rend les plus faibles",
    ("exchange", "none"): "Sin intercambio, Sans échange",
    "seating": "Asientos por título, Places selon le titre",
}
"""The other wordings, by rule or by rule and value. A test holds them to the catalogues."""


def _tags(name: str, value: Value) -> str:
    """Give the tag that a rule declares, and its other wordings."""
    tag = SWITCHES[name].choices[value].tag
    others = _OTHER_TAGS.get((name, value), _OTHER_TAGS.get(name))
    return ", ".join(filter(None, (tag.message.replace(",", ""), others))).format(**tag.gaps)


RULE_NAMES = _table(
    {
        f"{name}={value}".lower(): _tags(name, value)
        for name, switch in SWITCHES.items()
        for value in switch.choices
        if switch.title and value != switch.classic
    }
)
"""Each tag that the table shows, less its commas, and the `name=value` that it means."""

RANK_NAMES = _table(
    {
        "5": "five, cinco, cinq",
        "6": "six, seis",
        "7": "seven, siete, sept",
        "8": "eight, ocho, huit",
        "9": "nine, nueve, neuf",
        "T": "ten, diez, dix",
        "J": "jack, sota, jota, valet",
        "Q": "queen, caballo, dama, reina, dame, reine, cavalier",
        "K": "king, rey, roi",
        "A": "ace",
        "*": "joker, jokers, comodín",
    }
)
COUNTS = _table(
    {"2": "two, dos, deux", "3": "three, tres, trois", "4": "four, cuatro, quatre"},
)
"""Numbers that may be a rank or say how many."""
GROUPS = _table(
    {
        "2": "pair of, par de, pareja de, paire de, paire d’",
        "3": "trío de, brelan de, brelan d’",
        "4": "póker de, póquer de, carré de, carré d’",
    }
)
PLURALS = _table(
    {
        "2": "twos, doses",
        "3": "threes, treses",
        "4": "fours, cuatros",
        "5": "fives, cincos",
        "6": "sixes, seises",
        "7": "sevens, sietes",
        "8": "eights, ochos",
        "9": "nines, nueves",
        "ten": "tens, dieces",
        "jack": "jacks, sotas, jotas, valets",
        "queen": "queens, caballos, damas, reinas, dames, reines, cavaliers",
        "king": "kings, reyes, rois",
        "ace": "aces, ases",
        "*": "jokers, comodines",
    }
)
SUIT_NAMES = _table(
    {
        "♣": "clubs, tréboles, trébol, bastos, trèfle, trèfles, bâton, bâtons",
        "♦": "diamonds, coins, diamantes, rombos, oros, carreau, carreaux, denier, deniers",
        "♥": "hearts, cups, corazones, copas, cœur, cœurs, coupe, coupes",
        "♠": "spades, swords, picas, espadas, pique, piques, épée, épées",
    }
)
COLOURS = _words(r="red, rojo, rouge", b="black, negro, noir")


def meaning(table: dict[str, str], wanted: str) -> str:
    """Write a pattern for the spellings of one meaning."""
    return any_of(word for word, meant in table.items() if meant == wanted)
