"""Steps that several styles share."""

from lxml import etree, html

HEADINGS = ("h2", "h3", "h4", "h5", "h6")


def wrap_content(element, name):
    """Move all that is in an element into a new child of it, and return the child."""
    inner = html.Element(name)
    inner.text, element.text = element.text, None
    inner.extend(list(element))
    element.append(inner)
    return inner


def change_texts(element, change):
    for inner in element.iter(etree.Element):
        if inner.text and inner.tag not in ("script", "style"):
            inner.text = change(inner.text)
        if inner.tail and inner is not element:
            inner.tail = change(inner.tail)


def text_of(element):
    return " ".join(element.text_content().split())


def add_child(parent, name, text="", **attributes):
    child = etree.SubElement(parent, name, attributes)
    child.text = text
    return child
