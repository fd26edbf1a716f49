"""One run of ``eduscrape publish``: its steps in their order, and what it says of each."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rich.console import Console

from eduscrape.audit.wording import messages
from eduscrape.catalogue.model import Section
from eduscrape.fix.addresses import address_files
from eduscrape.fix.output_folder import REVIEW
from eduscrape.fix.printing import figure, print_sections
from eduscrape.fix.review.rendering import Publishing, review_page
from eduscrape.fix.todo import todo_files
from eduscrape.publish.journal import Journal, Scores
from eduscrape.publish.live_check import LiveSite, as_it_was_read
from eduscrape.publish.planning import Plan
from eduscrape.publish.saving import Outcome, apply_contents, undo
from eduscrape.publish.wordpress.client import Client
from eduscrape.publish.wordpress.plugin import ARCHIVE, plugin_archive
from eduscrape.report.console import print_line, tell


@dataclass
class Publisher:
    client: Client
    journal: Journal
    console: Console
    lang: str
    #: Whether a page was left as it is, and whether the live site lacks something that was promised.
    has_refused: bool = False
    falls_short: bool = False

    def show(self, plan: Plan) -> None:
        """Write the review and the plugin, and say what would change."""
        self._hand_over(plan)
        self._say("planned" if plan.contents else "nothing_to_save", "bold", count=len(plan.contents))
        if plan.moved:
            self._say("will_move", sections=_ids(plan.moved))
        if not self.journal.record.plugin_is_active:
            self._say("install", archive=self.journal.folder / ARCHIVE)
        self._say("dry_run" if plan.contents else "review", review=self.journal.folder / REVIEW)

    def apply(self, plan: Plan, check_live_site: Callable[[], LiveSite]) -> None:
        self._hand_over(plan)
        outcome = apply_contents(self.client, self.journal, plan.contents)
        self._tell_refusals(outcome)
        self.has_refused |= bool(plan.forbidden)
        if outcome.saved:
            self._say("saved", count=outcome.saved, folder=self.journal.folder)
        elif not plan.contents:
            self._say("nothing_to_save")
        live = check_live_site() if outcome.saved else as_it_was_read(plan)
        self.journal.record.scores.live = live.score
        self._write_files(plan, is_applied=True)
        self._say("live", "bold", score=figure(live.score, self.lang))
        self._tell_shortfall(plan, live)
        self._say("review", review=self.journal.folder / REVIEW)

    def undo(self) -> None:
        outcome = undo(self.client, self.journal)
        self._tell_refusals(outcome)
        self._say("restored", "bold", count=outcome.saved)

    def _hand_over(self, plan: Plan) -> None:
        before, promised = plan.fixed.scores
        self.journal.record.scores = Scores(before=before, promised=promised)
        self.journal.record.plugin_is_active = self.client.has_plugin()
        self._write_files(plan, is_applied=False)
        print_sections(self.console, plan.fixed)
        self._say("promised", "bold", before=figure(before, self.lang), after=figure(promised, self.lang))
        if outside := sum(left.reason == "outside_content" for left in plan.fixed.skipped):
            self._say("outside", count=outside)
        if plan.unmovable:
            self._say("unmovable", "yellow", sections=_ids(plan.unmovable))
        for page in plan.forbidden:
            tell(messages(self.lang)["publish_errors"]["page_rights"].format(page=page, user=self.client.user))

    def _write_files(self, plan: Plan, *, is_applied: bool) -> None:
        fixed, texts = plan.fixed, messages(self.lang)["publish_review"]
        steps = [] if self.journal.record.plugin_is_active else [texts["install"].format(archive=ARCHIVE)]
        steps.append(texts["applied" if is_applied else "apply"])
        rules = address_files(fixed.site)
        if rules and not (plan.moved or plan.unmovable):
            steps.append(texts["addresses"])
        templates = todo_files(fixed) | rules
        review = review_page(fixed, list(templates), Publishing(steps, plan.moved))
        files = {REVIEW: review, ARCHIVE: plugin_archive(fixed.site.catalogue)}
        self.journal.hand_over(files, kept_if_edited=templates)

    def _tell_shortfall(self, plan: Plan, live: LiveSite) -> None:
        texts = messages(self.lang)["publish_shortfalls"]
        short = live.short_of(plan)
        unmoved = [section for section in plan.moved if section.id not in live.at_standard_address]
        self.falls_short = bool(short or unmoved)
        if self.falls_short and not self.journal.record.plugin_is_active:
            tell(texts["plugin"].format(archive=self.journal.folder / ARCHIVE))
        elif not self.has_refused:  # Or else the refusals have said why.
            if short:
                tell(texts["tags"].format(sections=_ids(short), archive=self.journal.folder / ARCHIVE))
            if unmoved:
                tell(texts["addresses"].format(sections=_ids(unmoved)))

    def _tell_refusals(self, outcome: Outcome) -> None:
        self.has_refused = bool(outcome.refusals)
        for refusal in outcome.refusals:
            tell(refusal.worded(self.lang))

    def _say(self, key: str, style: str = "", **values: object) -> None:
        print_line(self.console, messages(self.lang)["publish_terminal"][key].format_map(values), style)


def _ids(sections: Iterable[Section]) -> str:
    return ", ".join(section.id for section in sections)
