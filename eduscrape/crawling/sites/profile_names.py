"""The profile that a site list means by a type of institution, and the one that an institution's name implies."""

from collections.abc import Iterable
from functools import lru_cache

from eduscrape.catalogue.loading import names_a_file
from eduscrape.catalogue.phrases import fold, pattern, phrase
from eduscrape.catalogue.profiles import built_in_profiles
from eduscrape.exceptions import InputError

_WHOLE_WORDS = r"\b{0}\b"


@lru_cache(maxsize=256)
def built_in_profile(text: str) -> str | None:
    """Return the profile that a type of institution names, if any. Raise ``InputError`` unless just one fits."""
    kinds = _kinds_named(text)
    if "other" in kinds:
        raise InputError(f"no built-in profile fits {text!r}; write the nearest one, or a YAML file")
    if len(kinds) > 1:
        raise InputError(f"{text!r} may be {' or '.join(kinds)}; write one of them")
    return kinds[0] if kinds else None


def may_name_a_profile(text: str) -> bool:
    is_formula = text.startswith("=")  # Its value was not saved, so it may be anything.
    return is_formula or names_a_file(text) or bool(_kinds_named(text))


def is_only_a_profile(text: str) -> bool:
    """Return True for a type or a profile's file, and False for an institution's name that includes its type."""
    rest = fold(text)
    for kind in built_in_profiles():
        rest = _without(kind, rest)
    return text.endswith((".yaml", ".yml")) or (rest != fold(text) and not _without("neutral", rest).strip())


def profile_implied_by(names: Iterable[str]) -> str | None:
    """Return the profile that the first telling name implies. Give the institution's likeliest name first."""
    for folded in map(fold, names):
        for certainty in phrase("profile_names.in_own_name"):
            kind = _first_kind_in(folded, f"profile_names.in_own_name.{certainty}")
            if kind:
                return kind
    return None


def _first_kind_in(folded: str, group: str) -> str | None:
    """Return the kind whose words come first in a name, and of two that start together the longer."""
    found = []
    for key in phrase(group):
        kind: str = key.removesuffix("_pattern")
        match = pattern(f"{group}.{kind}", _WHOLE_WORDS).search(folded)
        if match:
            found.append((match.start(), -match.end(), kind))
    return min(found)[2] if found else None


def _kinds_named(text: str) -> list[str]:
    folded = fold(text)
    return [kind for kind in (*built_in_profiles(), "other") if _without(kind, folded) != folded]


def _without(kind: str, folded: str) -> str:
    return pattern(f"profile_names.{kind}", _WHOLE_WORDS).sub("", folded)
