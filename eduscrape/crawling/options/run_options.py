"""The arguments of the ``sections`` spider."""

import hashlib
import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import PurePath

from scrapy.settings import BaseSettings

from eduscrape.audit.wording import default_language, languages
from eduscrape.catalogue.loading import DEFAULT_CATALOGUE, built_in_versions, load_catalogue, names_a_file
from eduscrape.catalogue.model import Catalogue
from eduscrape.catalogue.profiles import AUTO_PROFILE, Profile, built_in_profiles, load_profile
from eduscrape.corrections.file import Corrections
from eduscrape.crawling.options.arguments import Argument, check_names, read_choice
from eduscrape.crawling.options.corrections_file import read_corrections, remark_on_other_sites
from eduscrape.crawling.options.page_file import check_page_file
from eduscrape.crawling.options.resume import EarlierRun
from eduscrape.crawling.sites.profile_names import built_in_profile, profile_implied_by
from eduscrape.crawling.sites.site import Site, parse_site
from eduscrape.crawling.sites.site_list import RowRemark, read_site_list
from eduscrape.documents.pool import check_libraries
from eduscrape.exceptions import InputError, not_one_of
from eduscrape.files.local import not_a_device
from eduscrape.files.storage import Storage
from eduscrape.results.record import RunList

#: The argument by which ``schedule`` tells a job the id and the size of the list that its shard is a part of.
WHOLE_LIST = "_list"
#: The argument by which the local page says that its list was uploaded.
UPLOADED_LIST = "_uploaded"
ARGUMENTS = {
    "site": Argument("an address, a local folder that holds a built site, one HTML file, demo or demo-school"),
    "sites": Argument("instead of site: a list (txt, CSV or XLSX), as a path or an s3:// address"),
    "sections": Argument("section ids, with commas between them", "all"),
    "catalogue": Argument(f"{', '.join(built_in_versions())} or a YAML file", DEFAULT_CATALOGUE),
    "profile": Argument(f"{AUTO_PROFILE}, {', '.join(built_in_profiles())} or a YAML file", AUTO_PROFILE),
    "corrections": Argument("a YAML file of what a person has decided, as a path or an s3:// address"),
    "lang": Argument("the language of findings and reports", default_language(), languages()),
    "links": Argument("which links to documents are checked", "sample", ("off", "sample", "site", "all")),
    "documents": Argument("whether documents are read, for their text, signatures and tables", "no", ("yes", "no")),
    "render": Argument("whether pages that scripts draw are opened in Chromium", "off", ("off", "auto")),
    "records": Argument("whether the extracted data is written", "yes", ("yes", "no")),
    "resume": Argument("the JSON Lines of a stopped run, to finish it"),
    "min_score": Argument("exit with status 3 if a site scores below it"),
    "min_disclosure": Argument("exit with status 3 if a site's disclosure is below it"),
    "run_id": Argument("the run's id, in place of the time and a random part"),
}


@dataclass(frozen=True)
class RunOptions:
    sites: tuple[Site, ...]
    section_ids: tuple[str, ...]
    catalogue: Catalogue
    lang: str
    links: str
    with_records: bool
    min_score: float | None
    min_disclosure: float | None
    run_id: str
    run_list: RunList
    #: The site's id, or the list's name, made safe for a file name.
    site_slug: str
    earlier: EarlierRun | None
    #: What the user should know of their input, such as a list's bad rows.
    remarks: tuple[str, ...]
    catalogue_file: str | None = None
    with_documents: bool = False
    render: str = "off"
    corrections: Corrections = field(default_factory=Corrections)
    corrections_file: str | None = None
    #: Those of the remarks that are about the list's rows.
    row_remarks: tuple[RowRemark, ...] = ()


def parse_options(arguments: Mapping[str, str], settings: BaseSettings) -> RunOptions:
    """Return the run's options, with every file that they name read. Raise ``InputError`` for a bad argument."""
    check_names(arguments, ARGUMENTS)
    if ("site" in arguments) == ("sites" in arguments):
        raise InputError("give either -a site=ADDRESS (try site=demo) or -a sites=LIST")
    storage = Storage(settings)
    yaml_maxsize = settings.getint("YAML_MAXSIZE")
    catalogue, catalogue_file = _read_catalogue(arguments.get("catalogue", DEFAULT_CATALOGUE), storage, yaml_maxsize)

    profile_named = cache(partial(_read_profile, catalogue, storage, yaml_maxsize))
    profile = profile_named(arguments.get("profile", AUTO_PROFILE))
    row_remarks: list[RowRemark] = []
    if "site" in arguments:
        site = replace(parse_site(arguments["site"]), profile=profile)
        sites = [site]
        label = PurePath(site.id).name if site.folder else site.id
    else:
        file = storage.read(arguments["sites"], settings.getint("LIST_MAXSIZE"))
        listed, row_remarks = read_site_list(file, profile, profile_named, is_uploaded=UPLOADED_LIST in arguments)
        sites = [_with_implied_profile(site, profile_named) for site in listed]
        label = PurePath(file.name).stem

    section_ids = _section_ids(arguments.get("sections"), catalogue)
    for site in sites:
        if site.page and site.local_path:
            check_page_file(site.local_path, section_ids, are_sections_named="sections" in arguments)
    with_records = read_choice(arguments, "records", ARGUMENTS) == "yes"
    links = read_choice(arguments, "links", ARGUMENTS)
    with_documents = read_choice(arguments, "documents", ARGUMENTS) == "yes"
    if with_documents:
        check_libraries()
    render = read_choice(arguments, "render", ARGUMENTS)

    remarks = [remark.text for remark in row_remarks]
    corrections = Corrections()
    if "corrections" in arguments:
        corrections = read_corrections(storage.read(arguments["corrections"], yaml_maxsize), catalogue)
        if WHOLE_LIST not in arguments:
            remark_on_other_sites(corrections, {site.id for site in sites}, remarks.append)

    earlier = None
    finished: set[str] = set()
    if "resume" in arguments:
        earlier = EarlierRun(arguments["resume"], storage, remarks.append)
        earlier.find_finished(
            sites,
            section_ids,
            catalogue.version,
            corrections,
            with_records=with_records,
            with_documents=with_documents,
            with_browser=render != "off",
        )
        finished = earlier.finished
    return RunOptions(
        sites=tuple(site for site in sites if site.id not in finished),
        section_ids=section_ids,
        catalogue=catalogue,
        lang=read_choice(arguments, "lang", ARGUMENTS),
        links=links,
        with_records=with_records,
        min_score=_pass_mark(arguments, "min_score"),
        min_disclosure=_pass_mark(arguments, "min_disclosure"),
        run_id=slug(arguments["run_id"]) if "run_id" in arguments else new_run_id(),
        run_list=_run_list(arguments, {site.id for site in sites} | finished),
        site_slug=slug(label),
        earlier=earlier,
        remarks=tuple(remarks),
        catalogue_file=catalogue_file,
        with_documents=with_documents,
        render=render,
        corrections=corrections,
        corrections_file=arguments.get("corrections"),
        row_remarks=tuple(row_remarks),
    )


def _read_catalogue(name: str, storage: Storage, maxsize: int) -> tuple[Catalogue, str | None]:
    """Return the catalogue, and the address of its file unless it is built in."""
    if name in built_in_versions() or not names_a_file(name):
        return load_catalogue(name), None
    return load_catalogue(storage.read(name, maxsize)), name


def _read_profile(catalogue: Catalogue, storage: Storage, maxsize: int, name: str) -> Profile:
    """Return the profile that a built-in name, a type of institution or a file's address stands for."""
    if name == AUTO_PROFILE:
        return Profile(name, source=name)
    if name not in built_in_profiles():
        if names_a_file(name):
            return replace(load_profile(storage.read(name, maxsize), catalogue), source=name)
        name = built_in_profile(name) or name
    return replace(load_profile(name, catalogue), source=name)


def _with_implied_profile(site: Site, profile_named: Callable[[str], Profile]) -> Site:
    """Return the site with the profile that its name in the list implies, if its profile is ``auto``."""
    if site.profile.source != AUTO_PROFILE:
        return site
    implied = profile_implied_by([site.name or ""])
    if not implied:
        return site
    return replace(site, profile=profile_named(implied))


def _run_list(arguments: Mapping[str, str], site_ids: set[str]) -> RunList:
    """Return the id and the size of the run's list: those that ``schedule`` gave, or else those of these sites."""
    if given := re.fullmatch(r"(\w+):(\d{1,9})", arguments.get(WHOLE_LIST, "")):
        return {"id": given[1], "sites": int(given[2])}
    listed = "\n".join(sorted(site_ids)).encode("utf-8", "replace")
    return {"id": hashlib.sha256(listed).hexdigest()[:12], "sites": len(site_ids)}


def new_run_id() -> str:
    return f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}-{secrets.token_hex(3)}"


def slug(text: str) -> str:
    """Return the text made safe for a file name."""
    return not_a_device(re.sub(r"[^\w.-]+", "-", text).strip("-.")[:100] or "site")


def _section_ids(text: str | None, catalogue: Catalogue) -> tuple[str, ...]:
    """Return the ids that the ``sections`` argument names, in the catalogue's order."""
    if text is None or text.strip() == "all":
        return tuple(catalogue.sections)
    wanted = [part.strip() for part in text.split(",") if part.strip()] or [""]
    for section_id in wanted:
        if section_id not in catalogue.sections:
            raise InputError(not_one_of("section", section_id, catalogue.sections))
    return tuple(section_id for section_id in catalogue.sections if section_id in wanted)


def _pass_mark(arguments: Mapping[str, str], name: str) -> float | None:
    """Return the argument as a number from 0 to 100, or None if it was not given."""
    text = arguments.get(name)
    if text is None:
        return None
    if re.fullmatch(r"\d{1,3}([.,]\d+)?", text.strip()):
        pass_mark = float(text.replace(",", "."))
        if pass_mark <= 100:
            return pass_mark
    raise InputError(f"{name} must be a number from 0 to 100, not {text!r}")
