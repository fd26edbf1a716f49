"""The redirects as Apache and nginx take them."""

from collections.abc import Iterable
from textwrap import wrap

from eduscrape.audit.wording import messages
from eduscrape.fix.addresses.redirects import Redirect, redirects
from eduscrape.fix.site_pages import FetchedSite

#: Not «.htaccess», which file managers hide, and which would replace the site's own if it were copied.
APACHE_FILE = "addresses/apache.htaccess"
NGINX_FILE = "addresses/nginx.conf"


def address_files(site: FetchedSite) -> dict[str, bytes]:
    """By path in the output folder. There are none if every section that was found is at its address."""
    if not (found := list(redirects(site))):
        return {}
    texts = messages(site.lang)["addresses"]
    return {
        APACHE_FILE: _file(f"{texts['purpose']} {texts['apache']}", ["RewriteEngine On", *map(_apache_rule, found)]),
        NGINX_FILE: _file(f"{texts['purpose']} {texts['nginx']}", map(_nginx_rule, found)),
    }


# Both test the request as the client sent it, which the site's own internal rewrites do not alter.
def _apache_rule(redirect: Redirect) -> str:
    target = redirect.target.replace("%", r"\%")  # Or %2 would be a back-reference.
    return f'RewriteCond %{{THE_REQUEST}} "^[A-Z]+ {redirect.source} HTTP/"\nRewriteRule ^ "{target}" [R=302,NE,L]'


def _nginx_rule(redirect: Redirect) -> str:
    return f'if ($request_uri ~ "^{redirect.source}$") {{\n    return 302 "{redirect.target}";\n}}'


def _file(comment: str, rules: Iterable[str]) -> bytes:
    heading = "\n".join(wrap(comment, 100, initial_indent="# ", subsequent_indent="# "))
    return ("\n\n".join([heading, *rules]) + "\n").encode()
