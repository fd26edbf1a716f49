"""The links that the site as a whole must have."""

from eduscrape.audit.clauses import clause_of
from eduscrape.audit.context import AuditContext
from eduscrape.audit.examples import page_example
from eduscrape.catalogue.model import standard_address
from eduscrape.catalogue.phrases import phrase


def check_required_links(context: AuditContext) -> None:
    links = context.pages.required_links
    if not links:
        return
    example = page_example(links.home_url)
    if links.lacks_index:
        html = f'<a href="{standard_address("", "")}">{phrase("navigation.index_titles")[0]}</a>'
        finding = context.findings.get_or_create("sveden-not-linked", clause=clause_of("sveden-not-linked"), html=html)
        finding.add_occurrence(example)
    hosts = links.lacking_ministries
    if hosts:
        names = phrase("navigation.ministry_names")
        html = "\n".join(f'<a href="https://{host}/">{names[host]}</a>' for host in hosts)
        finding = context.findings.get_or_create(
            "ministry-not-linked", hosts=list(hosts), clause=clause_of("ministry-not-linked"), html=html
        )
        finding.add_occurrence(example, len(hosts))
