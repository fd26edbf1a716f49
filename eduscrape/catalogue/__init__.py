"""The rules: versions, sections, tags and profiles. Loaded, checked and immutable."""

from eduscrape.catalogue.loading import load_catalogue
from eduscrape.catalogue.model import Catalogue
from eduscrape.catalogue.profiles import Profile, load_profile

__all__ = ["Catalogue", "Profile", "load_catalogue", "load_profile"]
