"""The ``eduscrape fix`` command that a report offers."""

from pathlib import PurePosixPath, PureWindowsPath

from eduscrape.catalogue.loading import DEFAULT_CATALOGUE, built_in_versions, load_catalogue
from eduscrape.report.shell_quoting import command_line
from eduscrape.results.summary import SiteResult

_OUTPUT = "fixed"


def fix_command(site: SiteResult) -> str | None:
    """Return the command for this system's shell, with the check's rules and sections, or None for no gain."""
    if not site.fixable:
        return None
    first = site.first
    catalogue = first.get("catalogue_file", first["catalogue"])
    words = ["eduscrape", "fix", first["site"], "-o", _output_folder(first["site"])]
    if not first.get("profile_unknown"):
        words += ["--profile", first.get("profile_file", first["profile"])]
    if catalogue != DEFAULT_CATALOGUE:
        words += ["--catalogue", catalogue]
    sections = first.get("run_sections") or list(site.by_section)
    if catalogue not in built_in_versions() or set(sections) != set(load_catalogue(catalogue).sections):
        words += ["--sections", ",".join(sections)]
    if corrections := next((one["corrections_file"] for one in site.records if "corrections_file" in one), None):
        words += ["--corrections", corrections]
    return command_line(words)


def _output_folder(address: str) -> str:
    """Return a folder outside the site. ``fix`` will not write in a local one, where the working directory may be."""
    path = PurePosixPath(address)
    is_local = path.name and (path.is_absolute() or PureWindowsPath(address).is_absolute())
    return str(path.with_name(f"{path.stem}-{_OUTPUT}")) if is_local else _OUTPUT
