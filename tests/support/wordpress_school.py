"""The invented school, as WordPress's two editors would store it."""

import re
import shutil
from importlib.resources import files

from selectolax.lexbor import LexborHTMLParser

_FOLDER = files("eduscrape.demo") / "school/svedeniya"
INDEX_TITLE = "Сведения об образовательной организации"


def block(name, html, attributes=""):
    return f"<!-- wp:{name} {attributes + ' ' if attributes else ''}-->\n{html}\n<!-- /wp:{name} -->"


def paragraph(text):
    return block("paragraph", f"<p>{text}</p>")


def heading(text, level=2):
    return block("heading", f"<h{level}>{text}</h{level}>", "" if level == 2 else f'{{"level":{level}}}')


def group(*blocks):
    return block("group", f'<div class="wp-block-group">{blocks_of(*blocks)}</div>')


def list_block(*items):
    return block("list", f"<ul>{blocks_of(*(block('list-item', f'<li>{item}</li>') for item in items))}</ul>")


def file_block(name, href):
    button = f'<a href="{href}" class="wp-block-file__button wp-element-button" download>Скачать</a>'
    return block(
        "file", f'<div class="wp-block-file"><a href="{href}">{name}</a>{button}</div>', f'{{"href":"{href}"}}'
    )


def table_html(headings, *rows):
    head = "".join(f"<th>{text}</th>" for text in headings)
    body = "".join(f"<tr>{''.join(f'<td>{text}</td>' for text in row)}</tr>" for row in rows)
    return f"<table>{f'<thead><tr>{head}</tr></thead>' if head else ''}<tbody>{body}</tbody></table>"


def table(headings, *rows):
    return block("table", f'<figure class="wp-block-table">{table_html(headings, *rows)}</figure>')


def blocks_of(*blocks):
    return "\n\n".join(blocks)


def add_site(wordpress, pages, front_page=""):
    """Store posts under a front page that links to a list of them. Return all their ids by ``post_name``."""
    ids = wordpress.add_posts(pages)
    links = wordpress.php("return array_map('get_permalink', $given);", ids)
    items = [f'<a href="{links[page["post_name"]]}">{page["post_title"]}</a>' for page in pages if page["post_title"]]
    ids |= wordpress.add_posts([page("svedeniya", INDEX_TITLE, list_block(*items))])
    _add_front_page(wordpress, ids, front_page)
    return ids


def add_school(wordpress, as_blocks=True):
    """Store the school's pages, as blocks or as classic content, and return their ids by ``post_name``."""
    for folder in ("files", "img"):
        shutil.copytree(_FOLDER.parent / folder, wordpress.root / "wp-content/uploads" / folder, dirs_exist_ok=True)
    pages = []
    for file in sorted(_FOLDER.iterdir(), key=lambda file: file.name):
        content = _read(file, wordpress.url).css_first(".content")
        title, *nodes = content.iter()
        stored = blocks_of(*map(_as_block if as_blocks else _as_classic, nodes))
        if file.name == "index.html":
            links = [link.html for link in _read(file, wordpress.url).css(".side a")]
            pages.append(page("svedeniya", INDEX_TITLE, list_block(*links)))
        else:
            pages.append(page(file.name.removesuffix(".html"), title.text(), stored))
    ids = wordpress.add_posts(pages)
    _add_front_page(wordpress, ids, "")
    return ids


def page(name, title, content, **more):
    return {"post_name": name, "post_title": title, "post_content": content, **more}


def _add_front_page(wordpress, ids, content):
    """Also keep the block theme from listing every page in its header."""
    code = """
        $link = '<p><a href="' . get_permalink($given['index']) . '">' . $given['title'] . '</a></p>';
        $post = ['post_type' => 'page', 'post_status' => 'publish', 'post_name' => 'home', 'post_title' => 'Главная'];
        update_option('page_on_front', wp_insert_post($post + ['post_content' => $link . $given['content']]));
        update_option('show_on_front', 'page');
        $menu = '<!-- wp:home-link {"label":"Главная"} /-->';
        wp_insert_post(['post_type' => 'wp_navigation', 'post_status' => 'publish', 'post_content' => $menu]);
    """
    wordpress.php(code, {"index": ids["svedeniya"], "title": INDEX_TITLE, "content": content})


def _read(file, url):
    html = re.sub(r'href="([\w-]+)\.html"', rf'href="{url}/\1/"', file.read_text("utf-8"))
    html = html.replace('="../', f'="{url}/wp-content/uploads/').replace("<br>\n", "<br>")
    return LexborHTMLParser(re.sub(r"<(/?)b>", r"<\1strong>", html))


def _rows_of(node):
    return [[cell.inner_html for cell in row.iter()] for row in node.css("tr")]


def _as_block(node):
    kind = node.attributes.get("class") if node.tag == "div" else node.tag
    if kind == "wide":
        return table(*_rows_of(node))
    if kind == "doc":
        return file_block(node.css_first("span").text(), node.css_first("a").attributes["href"])
    if kind == "person":
        return group(*map(_as_block, node.iter()))
    if kind == "ul":
        return list_block(*(item.inner_html for item in node.iter()))
    if kind in ("h2", "h3"):
        return heading(node.inner_html, int(kind[1]))
    if image := node.css_first("img"):
        return block("image", f'<figure class="wp-block-image"><img src="{image.attributes["src"]}" alt=""/></figure>')
    assert kind == "p", node.html
    return paragraph(node.inner_html)


def _as_classic(node):
    """The classic editor stores no ``<p>`` or ``<br>``, but blank lines and line ends."""
    kind = node.attributes.get("class") if node.tag == "div" else node.tag
    if kind == "wide":
        return table_html(*_rows_of(node))
    if kind == "doc":
        return f"{node.css_first('span').text()} {node.css_first('a').html}"
    if kind == "person":
        return blocks_of(*map(_as_classic, node.iter()))
    if kind == "p":
        return node.inner_html.replace("<br>", "\n")
    return node.html
