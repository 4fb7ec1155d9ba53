"""The words of a deal file in English, Spanish and French, matched in any case, accented or not."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from game.rules.options import SWITCHES, Value

SYMBOLS = {"♣": "c", "♦": "d", "♥": "h", "♠": "s"}
SAME_SYMBOL = str.maketrans("♧♢♤♡❤🃏", "♣♦♠♥♥*")
_PLAIN = {"œ": "oe", "Œ": "OE", "’": "'"} | dict.fromkeys("–—−\u2010\u2011", "-")


def unaccented(text: str) -> str:
    """Drop the accents, and keep one form of each character."""
    # Normalising a whole text takes quadratic time on a long run of combining marks.
    forms = {char: _PLAIN.get(char) or unicodedata.normalize("NFKD", char) for char in set(text)}
    return re.sub("[\u0300-\u036f]", "", text.translate(str.maketrans(forms)))


def _table(spellings: dict[str, str]) -> dict[str, str]:
    """Map each of the comma-separated spellings to what it means."""
    return {
        word: meaning
        for meaning, words in spellings.items()
        for word in unaccented(words).lower().split(", ")
    }


def _words(**spellings: str) -> dict[str, str]:
    return _table({meaning.rstrip("_"): words for meaning, words in spellings.items()})


def any_of(words: Iterable[str]) -> str:
    """Write a pattern for the words, the longest first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=len, reverse=True))) or '(?!)'})"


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
_KEYWORDS = _words(
    game="president, presidente",
    deal="deal, reparto, donne",
    end="end, fin",
    none="none, ninguno, aucun",
    pass_="pass, passes, pas, pase, passo, paso, yo paso, pasa, pasar, passe, je passe, passer",
    signature="sent from, sent with, get outlook, enviado desde, enviado de, enviado con, "
    "obtener outlook, envoyé de, envoyé depuis, envoyé avec, envoyé à partir, "
    "obtenir outlook, télécharger outlook, téléchargez outlook",
    farewell="thanks, thank you, many thanks, cheers, regards, best regards, kind regards, best, "
    "see you, bye, gracias, muchas gracias, saludos, un saludo, un abrazo, besos, un beso, "
    "hasta luego, hasta mañana, merci, merci beaucoup, cordialement, amicalement, amitiés, bises, "
    "bisous, à demain, à bientôt, à plus, bonne journée, bonne soirée",
    cut="cut, cuts, cut in, cuts in, I cut, I cut in, corto, corta, corte, yo corto, "
    "coupe, je coupe",
    run="run, straight, sequence, escalera, suite",
    from_="from, del, du",
    to="to, al, au",
    for_="for, como, por, comme, pour",
    and_="and, y, et",
    r="red, rojo, rouge",
    b="black, negro, noir",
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
    ("pack", 40): "Baraja española, Jeu espagnol",
    ("pack", 32): "32 cartas, 32 cartes",
    "packs": "Dos barajas, Deux paquets",
    "deal": "A partes iguales, À parts égales",
    "opening": "Carta de salida obligada, Carte d’ouverture imposée",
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
    "later_leads": "Sale quien ganó, Sale el ganador, Le gagnant ouvre",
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
    "Una jota invierte, Un valet inverse",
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

_RANKS = {
    "2": ("two, dos, deux", "twos, doses"),
    "3": ("three, tres, trois", "threes, treses"),
    "4": ("four, cuatro, quatre", "fours, cuatros"),
    "5": ("five, cinco, cinq", "fives, cincos"),
    "6": ("six, seis", "sixes, seises"),
    "7": ("seven, siete, sept", "sevens, sietes"),
    "8": ("eight, ocho, huit", "eights, ochos"),
    "9": ("nine, nueve, neuf", "nines, nueves"),
    "T": ("ten, diez, dix", "tens, dieces"),
    "J": ("jack, sota, jota, valet", "jacks, sotas, jotas, valets"),
    "Q": (
        "queen, caballo, dama, reina, dame, reine, cavalier",
        "queens, caballos, damas, reinas, dames, reines, cavaliers",
    ),
    "K": ("king, rey, roi", "kings, reyes, rois"),
    "A": ("ace, as", "aces, ases"),
    "*": ("joker, comodín", "jokers, comodines"),
}
"""Each rank's names in the singular and the plural, English first."""
RANK_NAMES, PLURALS = (_table({rank: names[n] for rank, names in _RANKS.items()}) for n in (0, 1))
COUNTS = {name: rank for name, rank in RANK_NAMES.items() if rank in "234"}
"""Numbers that may be a rank or say how many."""
FRENCH_COUNTED = "(?:deux|trois|quatre) (?:deux|trois|quatre|cinq|six|sept|huit|neuf|dix|as)"
"""A count, and a rank whose plural is the same as its singular."""
GROUPS = _table(
    {
        "2": "pair of, par de, pareja de, paire de, paire d’",
        "3": "trío de, brelan de, brelan d’",
        "4": "póker de, póquer de, carré de, carré d’",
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
_ENGLISH_NAMES = {names.partition(",")[0] for both in _RANKS.values() for names in both} | {"as"}
NOT_ENGLISH = rf"(?i)\b{any_of({*RANK_NAMES, *PLURALS} - _ENGLISH_NAMES)}\b"
OF_SPANISH_PACK = (
    r"(?i)1[12]|\d[oeb]|\b[sc]{1,4}[oceb]?\b|\b(?:oros|copas|espadas|bastos|coins|cups|swords)\b"
)
"""What shows that `10` may be the sota, though the rules have 52 cards."""


def pattern(meaning: str, table: Mapping[str, str] = _KEYWORDS) -> str:
    """Write a pattern for the spellings of one meaning."""
    return any_of(word for word, meant in table.items() if meant == meaning)
