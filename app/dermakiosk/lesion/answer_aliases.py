"""The accepted spellings of clinical headers and values, in English, Spanish and Portuguese.

`--answers`, the label readers and the patient import share them. Keys are `normalize_text` output.
"""

import re

from dermakiosk.lesion.answers import Region, Sex
from dermakiosk.tables.rows import normalize_text

AGE_HEADERS = ("age approx", "age years", "age in years", "patient age", "edad", "idade")
SEX_HEADERS = ("gender", "sexo", "genero")
REGION_HEADERS = (
    *("localization", "localisation", "site", "body region", "body site", "body part"),
    *("anatomical site", "anatom site general", "anatom site general challenge"),
    *("zona", "localizacion", "regiao", "localizacao"),
)
SKIN_TYPE_HEADERS = (
    *("fitzpatrick", "fitzpatrick type", "fitzpatrick skin type", "fitzpatrick scale", "fst"),
    *("phototype", "skin phototype", "fitzpatrick phototype", "skin type fitzpatrick"),
    *("fototipo", "fototipo de piel", "fototipo de pele", "tipo de piel", "tipo de pele"),
    "fitspatrick",  # PAD-UFES-20's spelling.
)
SYMPTOM_HEADERS = {
    "itch": ("itches", "itching", "itchy", "does it itch", "pica", "picor", "coca", "coceira"),
    "grew": ("growth", "grown", "growing", "has it grown", "ha crecido", "crecio", "cresceu"),
    "hurt": ("hurts", "pain", "painful", "does it hurt", "duele", "dolor", "doi", "dor"),
    "changed": ("change", "changing", "has it changed", "ha cambiado", "cambio", "mudou"),
    "bleed": (
        *("bleeds", "bleeding", "bled", "has it bled"),
        *("ha sangrado", "sangra", "sangrado", "sangrou"),
    ),
    "elevation": (
        *("elevated", "raised", "is it raised"),
        *("elevada", "esta elevada", "e elevada", "elevacion", "elevacao"),
    ),
}

SKIN_TYPE_ALIASES = {
    prefix + spelling: skin_type
    for skin_type, roman in enumerate(("i", "ii", "iii", "iv", "v", "vi"), 1)
    for prefix in ("", "type ", "tipo ", "fototipo ", "phototype ", "fitzpatrick ", "fst ")
    for spelling in (roman, str(skin_type), f"{skin_type} 0")
}
SEX_ALIASES: dict[str, Sex | None] = {
    **dict.fromkeys(
        ("female", "f", "w", "woman", "mujer", "mulher", "femenino", "feminino"), Sex.FEMALE
    ),
    **dict.fromkeys(("male", "m", "man", "h", "hombre", "homem", "varon", "masculino"), Sex.MALE),
    **dict.fromkeys(
        ("other", "o", "x", "intersex", "non binary", "nonbinary", "otro", "outro"), Sex.OTHER
    ),
    "u": None,
}

# These regions raise a caution, so they prevail over any other in the text, as in "sole of foot".
_CAUTION_REGION_PATTERNS = {
    Region.NAIL: r"\w*nails?|\w*ungu[e]?al|unh?as?",
    Region.PALM: r"palm(s|as?|ar|oplantar)?|acral",
    Region.SOLE: r"soles?|plant(as?|ar)|heels?|sola|talon|calcanhar",
    Region.MUCOSA: r"mucos\w+|oral|mouth|tongue|gums?|boca|lengua|lingua|genita\w+|vulva\w*"
    r"|glans|glande|penis|pene|anus",
}
_REGION_PATTERNS = {
    Region.SCALP: r"scalp|cuero cabelludo|couro cabeludo",
    Region.FACE: r"face|cheeks?|forehead|chin|temple|eyelids?|cara|rost?ro|rosto",
    Region.NOSE: r"nose|nariz",
    Region.EAR: r"ears?|oreja|orelha",
    Region.LIP: r"lips?|labios?",
    Region.NECK: r"neck|cuello|pescoco",
    Region.CHEST: r"chest|breasts?|pecho|peito|torax",
    Region.ABDOMEN: r"abdomen|abdomem?|belly",
    Region.BACK: r"back(?! of)|espalda|costas",
    Region.BUTTOCK: r"buttocks?|nalgas?|nadegas?|gluteos?",
    Region.GROIN: r"groin|ingle|virilha",
    Region.ARM: r"(?<!lower )arms?|brazo|braco",
    Region.FOREARM: r"forearms?|lower arms?|antebrazo|antebraco",
    Region.HAND: r"hands?|mano|mao",
    Region.THIGH: r"thighs?|upper legs?|muslo|coxa",
    Region.SHIN: r"shins?|lower legs?|calf|pierna|perna|espinilla|canela",
    Region.FOOT: r"foot|feet|pie|pe",
}


def parse_region(text: str) -> Region | None:
    """Return the region that `text` names, or None if it names none or is ambiguous."""
    normalized = normalize_text(text)

    def find_matches(patterns: dict[Region, str]) -> list[Region]:
        return [
            name for name, words in patterns.items() if re.search(rf"\b({words})\b", normalized)
        ]

    if caution_regions := find_matches(_CAUTION_REGION_PATTERNS):
        return caution_regions[0]
    regions = find_matches(_REGION_PATTERNS)
    return regions[0] if len(regions) == 1 else None
