"""The plugin, as the ZIP file that WordPress installs."""

from collections.abc import Iterable
from importlib.resources import files
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import eduscrape
from eduscrape.catalogue.loading import built_in_versions, load_catalogue
from eduscrape.catalogue.model import Catalogue
from eduscrape.catalogue.phrases import phrase

NAME = "eduscrape-tags"
ARCHIVE = f"{NAME}.zip"


def plugin_archive(catalogue: Catalogue) -> bytes:
    """Return the plugin, which knows the names of this catalogue and of every built-in one."""
    names = {phrase("markup.continuation_tag")}
    sections: set[str] = set()
    for known in (catalogue, *map(load_catalogue, built_in_versions())):
        names.update(known.entries_by_name)
        sections.update(known.sections)
    code = files(__package__).joinpath(f"{NAME}.php").read_text("utf-8")
    code = code.replace("%VERSION%", eduscrape.__version__)
    code = code.replace("/* names */", _items(names)).replace("/* sections */", _items(sections))

    entry = ZipInfo(f"{NAME}/{NAME}.php")
    entry.external_attr = 0o100644 << 16
    archive = BytesIO()
    with ZipFile(archive, "w") as writer:
        writer.writestr(entry, code, ZIP_DEFLATED)
    return archive.getvalue()


def _items(names: Iterable[str]) -> str:
    """Return the items of a PHP array. A catalogue's schema allows no quote or backslash in a name."""
    return "".join(f"\n    '{name}'," for name in sorted(names)) + "\n"
