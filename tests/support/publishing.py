"""Running the real ``publish`` command, and planning one post's content without it."""

import json
from types import SimpleNamespace

from selectolax.lexbor import LexborHTMLParser

from eduscrape.catalogue import load_catalogue
from eduscrape.publish.planning import plan_publishing
from eduscrape.publish.wordpress.client import Post
from eduscrape.publish.wordpress.plugin import plugin_archive
from tests.support.commands import environment, scrapy
from tests.support.fixing import site_of_one_page

OPTIONS = ("--profile", "school", "--lang", "en", "-s", "DOWNLOAD_DELAY=0")


def publish(site, *words, user="admin", password="dummy password", **env):
    env = environment(EDUSCRAPE_WORDPRESS_PASSWORD=password, **env)
    run = scrapy("publish", site, "--user", user, *OPTIONS, *words, env=env)
    assert not password or password.replace(" ", "") not in (run.out + run.err).replace(" ", "")
    return run


def publish_to(wordpress, *words, user="admin"):
    return publish(wordpress.url, *words, user=user, password=wordpress.passwords[user])


def scores(folder):
    return json.loads((folder / "publish.json").read_bytes())["scores"]


def install_plugin(wordpress):
    archive = wordpress.home / "plugin.zip"
    archive.write_bytes(plugin_archive(load_catalogue("10.0.0")))
    wordpress.install_plugin(archive)


def printed(wordpress, *contents):
    """Return each content as WordPress prints it."""
    return wordpress.php("return array_map(fn($one) => apply_filters('the_content', $one), $given);", contents)


def as_page(html, head=""):
    return (
        f'<html><head>{head}</head><body class="page-id-1"><main><div class="entry">{html}</div></main></body></html>'
    )


def plan_content(section_id, content, live, **options):
    """Return the plan for one post that is printed as the page ``live``, and the post's new content."""
    post = Post("pages/1", "", "", "", content, "")
    client = SimpleNamespace(api=SimpleNamespace(serves=lambda url: True), read=lambda route: post)
    site = site_of_one_page(section_id, live.encode(), is_live=True, **options)
    plan = plan_publishing(site, client, standard_addresses=False)
    return plan, plan.contents.get(post, content)


def tags_in(html):
    """Return each tag, after those of the elements round it, with its text."""
    found = []
    for node in LexborHTMLParser(html).css("[itemprop]"):
        outer, parent = [], node.parent
        while parent:
            outer[:0] = sorted((parent.attributes.get("itemprop") or "").split())
            parent = parent.parent
        text = " ".join(node.text(separator=" ").split())
        found += [("/".join([*outer, tag]), text) for tag in sorted(node.attributes["itemprop"].split())]
    return found
