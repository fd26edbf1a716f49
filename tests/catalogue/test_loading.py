import pytest
import yaml

from eduscrape.catalogue import load_catalogue, load_profile
from eduscrape.catalogue.loading import version_order
from eduscrape.exceptions import InputError


@pytest.mark.parametrize("version", ["4.4.0", "8.9.1", "9.0.0", "10.0.0"])
def test_a_catalogue_has_exactly_the_tags_of_the_vocabulary(corpus, version):
    path = corpus.parent / "vocabulary" / f"edition-{785 if version == '4.4.0' else 1493}.yaml"
    if not path.exists():
        pytest.skip("no vocabulary beside the corpus")
    expected = {
        (section["id"], parent, tag["name"])
        for section in yaml.safe_load(path.read_bytes())["sections"]
        for tag in section["tags"]
        if version_order(tag.get("since", "0")) <= version_order(version) <= version_order(tag.get("until", "99"))
        for parent in (tag["parents"] + tag.get("former_parents", []) * (version == "8.9.1") or [None])
    }
    sections = load_catalogue(version).sections.values()
    assert {(section.id, *pair) for section in sections for pair in section.entries} == expected


def false_conditions(profile):
    return {name for name, holds in profile.conditions.items() if holds is False}


def test_each_built_in_profile_adds_to_the_false_conditions_of_the_last():
    false = [false_conditions(load_profile(name)) for name in ("university", "college", "school", "kindergarten")]
    assert [sorted(after - before) for before, after in zip([frozenset(), *false], false, strict=False)] == [
        [],
        ["higher_programmes", "higher_with_hostel", "research"],
        ["coded_programme", "professional"],
        ["accreditable", "general_school", "not_preschool"],
    ]


def test_a_catalogue_can_extend_a_version(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text(
        "version: 10.10\nextends: 10.0.0\ndrop_sections: [inter]\ntags: {motto: {kind: text, ru: Девиз, en: Motto}}\n"
        "sections: {common: {tags: {motto: optional}, drop: [uchredLaw/telUchred]}}",
        "cp1251",
    )
    catalogue = load_catalogue(path)
    entries = catalogue.sections["common"].entries
    assert (catalogue.version, len(catalogue.sections), entries[None, "motto"].label["ru"]) == ("10.10", 13, "Девиз")
    assert ("uchredLaw", "telUchred") not in entries


@pytest.mark.parametrize(
    ("setting", "uses", "owes"), [("true", True, True), ("unknown", True, False), ("false", False, False)]
)
def test_a_profile_says_whether_a_condition_holds(tmp_path, setting, uses, owes):
    (tmp_path / "mine.yaml").write_text(f"conditions: {{has_hostel: {setting}, research: {setting}}}")
    profile, sections = load_profile(tmp_path / "mine.yaml"), load_catalogue().sections
    for entry in (sections["objects"].entries[None, "hostelNum"], sections["education"].entries[None, "eduNir"]):
        assert (profile.uses(entry), profile.owes(entry)) == (uses, owes)


@pytest.mark.parametrize("version", ["8.9.1", "9.0.0", "10.0.0"])
def test_every_scored_item_has_its_clause_or_is_only_advised(version):
    entries = [entry for section in load_catalogue(version).sections.values() for entry in section.entries.values()]
    scored = [entry for entry in entries if not (entry.optional or entry.unconfirmed)]
    assert [entry.pair for entry in scored if bool(entry.clause) == ("advised" in entry.due_if)] == []


def test_a_profile_can_list_unused_tags(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "extends: school\nconditions: {professional: yes}\nunused: [filInfo, structOrgUprav/site]"
    )
    profile = load_profile(tmp_path / "mine.yaml")
    unused = {pair for pair, entry in load_catalogue().sections["struct"].entries.items() if not profile.uses(entry)}
    assert {(None, "filInfo"), ("filInfo", "nameFil"), ("structOrgUprav", "site")} < unused
    assert (profile.name, "professional" in false_conditions(profile), len(unused)) == ("mine", False, 9)


LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)
)


@pytest.mark.parametrize(
    ("load", "text", "message"),
    [
        (
            load_catalogue,
            "version: x\nsections: {a: {tags: {fio: reserch}}}",
            "sections.a.tags.fio: unknown condition 'reserch': did you mean 'research'",
        ),
        (
            load_catalogue,
            "version: x\nsections: {a: {tags: {motto: always}}}",
            "sections.a.tags.motto: a new tag needs its kind",
        ),
        (load_catalogue, "version: x\ntags: {motto: {kind: poem, ru: a, en: b}}", "tags.motto.kind: Input should be"),
        (load_catalogue, "version: x\nextends: 9.0.0\ndrop: [fioo]", "drop: unknown tag 'fioo': did you mean 'fio'"),
        (load_catalogue, "version: x\nextends: 7", "extends: unknown catalogue"),
        (load_catalogue, "version: x\nformat: 2", "format: this release reads format 1, not 2"),
        (load_catalogue, "versoin: x", "versoin: unknown key"),
        (load_catalogue, "version: x", "sections: there are none"),
        (load_catalogue, "version: x\nversion: y", "line 2: not valid YAML: 'version' is given twice"),
        (load_profile, "conditions: {research: maybe}", "conditions.research: Input should be a valid boolean"),
        (load_profile, "conditions: {hostel: no}", "conditions: unknown condition 'hostel'"),
        (load_profile, "unused: [FilInfo]", "unused: unknown tag 'FilInfo': did you mean 'filInfo'"),
        (load_profile, "hosts: ['https://a.example/']", "hosts: 'https://a.example/' is not a host name"),
        (load_profile, "", "expected keys and values"),
        pytest.param(load_profile, LAUGHS, "expands to over", id="laughs"),
        pytest.param(load_profile, "[" * 40 + "]" * 40, "nested over", id="deep"),
        pytest.param(load_profile, "[" * 100_000, "nest", id="bottomless"),
        pytest.param(load_profile, "#" * 3_000_000, "larger than the limit", id="large"),
    ],
)
def test_an_error_names_the_file_the_entry_and_the_cause(tmp_path, load, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(InputError, match=r"mine\.yaml") as raised:
        load(tmp_path / "mine.yaml")
    assert message in str(raised.value)


def test_tabs_and_no_break_spaces_are_taken_for_spaces(tmp_path):
    (tmp_path / "mine.yaml").write_text("extends:\xa0college\nconditions:\n\tresearch: true", "utf-8")
    assert false_conditions(load_profile(tmp_path / "mine.yaml")) == {"higher_programmes", "higher_with_hostel"}
