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
    kinds = [kind for kind in (*built_in_profiles(), "other") if _without(kind, fold(text)) != fold(text)]
    if "other" in kinds:
        raise InputError(f"no built-in profile fits {text!r}; write the nearest one, or a YAML file")
    if kinds[1:]:
        raise InputError(f"{text!r} may be {' or '.join(kinds)}; write one of them")
    return kinds[0] if kinds else None


def may_name_a_profile(text: str) -> bool:
    kinds = (*built_in_profiles(), "other")
    is_formula = text.startswith("=")  # Its value was not saved, so it may be anything.
    return is_formula or names_a_file(text) or any(_without(kind, fold(text)) != fold(text) for kind in kinds)


def is_only_a_profile(text: str) -> bool:
    """True of a type or a profile's file, and false of an institution's name that includes its type."""
    rest = fold(text)
    for kind in built_in_profiles():
        rest = _without(kind, rest)
    return text.endswith((".yaml", ".yml")) or (rest != fold(text) and not _without("neutral", rest).strip())


def profile_implied_by(names: Iterable[str]) -> str | None:
    """``names`` are the texts that may be the institution's name, the likeliest first."""
    for folded in map(fold, names):
        for certainty, kinds in phrase("profile_names.in_own_name").items():
            found = [
                (match.start(), -match.end(), kind)
                for kind in (key.removesuffix("_pattern") for key in kinds)
                if (match := pattern(f"profile_names.in_own_name.{certainty}.{kind}", _WHOLE_WORDS).search(folded))
            ]
            if found:
                return str(min(found)[2])
    return None


def _without(kind: str, folded: str) -> str:
    return pattern(f"profile_names.{kind}", _WHOLE_WORDS).sub("", folded)
