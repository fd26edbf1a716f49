"""A run of any number of invented sites with weeks of history, made as it is read."""

import random

from eduscrape.results.run import Point, Run
from eduscrape.results.summary import SiteResult

WEEKS = 10


class InventedRun(Run):
    """One site in twenty differs from the week before."""

    has_history = True
    shortfall = None

    def __init__(self, sites, sections):
        self.count = sites
        self.section_ids = dict.fromkeys(sections)

    def close(self):
        pass

    def site_ids(self):
        return [f"s{number}.example" for number in range(self.count)]

    def site(self, site_id, *, with_data=False):
        return self._result(site_id, site_id)

    def baseline(self, site_id, *, with_data=False):
        return self._result(site_id, f"earlier {site_id}" if _number(site_id) % 20 == 0 else site_id)

    def points(self, site_id):
        chance = random.Random(site_id)
        figures = [(chance.randrange(100), chance.randrange(100)) for _ in range(WEEKS)]
        return [
            Point(str(week), "", score, disclosure, disclosure, False, ("10.0.0", "school", 2))
            for week, (score, disclosure) in enumerate(figures)
        ]

    def _result(self, site_id, seed):
        chance, number = random.Random(seed), _number(site_id)
        site = {
            "site": f"https://{site_id}",
            "site_id": site_id,
            "name": f"Вымышленная школа № {number}",
            "group": f"Округ {number % 8}",
            "extra": {"Район": f"Район {number % 900}", "ИНН": f"{number:010}"},
            "catalogue": "10.0.0",
            "profile": "school",
            "checked_at": "2026-11-02T01:00:00Z",
            "status": "checked",
            "findings": [],
            "records": [],
        }
        figures = ({"score": chance.randrange(101), **_disclosure(chance)} for _ in self.section_ids)
        return SiteResult([site | own | {"section": id_} for id_, own in zip(self.section_ids, figures, strict=True)])


def _number(site_id):
    return int(site_id[1:].partition(".")[0])


def _disclosure(chance):
    """One section in ten has a range."""
    least = chance.randrange(101)
    return {"disclosure": least, "disclosure_max": 100 if chance.random() < 0.1 else least}
