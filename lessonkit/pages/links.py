"""Finds dead links and careless images, which show only once every page has been converted."""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from html import unescape
from ipaddress import ip_address
from urllib.parse import SplitResult, unquote, urlsplit

from lessonkit.markup.page import Page
from lessonkit.runtime.problem import Place, Problem, suggest
from lessonkit.scripts.node import Request

# Python-Markdown writes tidy tags, and this is far quicker than parsing every formula's spans.
TAG = re.compile(r"<(a|img|script|link|iframe|video|audio|source|embed)\s([^>]*)>", re.IGNORECASE)
ATTRIBUTE = re.compile(r"""([\w-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""")


@lru_cache(maxsize=256)
def anchors(html: str) -> set[str]:
    return set(re.findall(r""" id=["']([^"']*)""", html))


def tags_with_addresses(html: str) -> Iterator[tuple[str, str, str]]:
    """Each such tag's name, its address and its alt text."""
    for tag, attributes in TAG.findall(html):
        given = {key.lower(): unescape("".join(v)) for key, *v in ATTRIBUTE.findall(attributes)}
        address = given.get("href", given.get("src"))
        if address is not None:
            yield tag.lower(), address, given.get("alt", "")


def is_private(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))


def outside_fault(tag: str, link: SplitResult) -> str:
    """What is wrong with an address beyond the site, if anything."""
    if link.scheme == ("mailto" if tag == "a" else "data"):
        return ""
    if tag != "a":
        return f"{link.geturl()} would be loaded from another host; put the file in docs/"
    if link.scheme not in ("http", "https") or is_private(link.hostname or ""):
        return f"{link.geturl()} would not open for a reader; link to a .md file or a public page"
    return ""


def lab_fault(fragment: str, target: Page) -> str:
    id = fragment.removeprefix("lab=").partition("&")[0]
    if id not in target.labs:
        return f"{target.path} has no lab called {id}{suggest(id, target.labs)}"
    request = Request("labLink", json.dumps([fragment, target.labs]))
    return target.tools.node.ask(request, Place(target.path, 1))


def fragment_fault(fragment: str, target: Page) -> str:
    """What is wrong with the end of a link to a page, if anything."""
    if "=" not in fragment:
        if fragment in anchors(target.html):
            return ""
        return f"{target.path} has no anchor #{fragment}{suggest(fragment, anchors(target.html))}"
    if fragment.startswith("lab="):
        return lab_fault(fragment, target)
    if not target.playground:
        return f"#{fragment} is a playground state, but that page has no playground"
    request = Request("link", json.dumps([fragment, target.playground]))
    return target.tools.node.ask(request, Place(target.path, 1))


class Links:
    def __init__(self, pages: Iterable[Page], files: Iterable[str]) -> None:
        """`files` holds the address of every file in the site."""
        self.pages = {page.url + "index.html": page for page in pages}
        self.files = set(files)

    def inside_fault(self, page: Page, address: str, link: SplitResult) -> str:
        """What is wrong with an address on the site, if anything."""
        if link.path.startswith("/"):
            return f"the link {address} would break under a sub-path; make it relative"
        path = posixpath.normpath(posixpath.join(page.url, link.path))
        index = posixpath.normpath(f"{path}/index.html")
        if not address or self.files.isdisjoint([path, index]):
            name = posixpath.basename(path)
            names = [posixpath.basename(other.path) for other in self.pages.values()]
            return (
                f"the link {address} leads nowhere{'' if name in names else suggest(name, names)}"
            )
        target = self.pages.get(index)
        # A page with a mistake may lack the anchor only until that is mended.
        if link.fragment and target and not (target.problems or target.document.problems):
            return fragment_fault(link.fragment, target)
        return ""

    def problems(self, page: Page) -> Iterator[Problem]:
        for tag, address, alt in tags_with_addresses(page.html):
            link = urlsplit(unquote(address))
            if tag == "img" and not alt.strip():
                cause = "this image has no alt text"
            elif link.scheme or link.netloc:
                cause = outside_fault(tag, link)
            else:
                cause = self.inside_fault(page, address, link)
            if cause:
                # MkDocs has rewritten the address, so look for whatever is left of it.
                ends = [f".md#{link.fragment}", f"#{link.fragment}"] if link.fragment else []
                whole = [f"{end})" for end in ends]  # a link cut short also starts a sound one
                name = posixpath.basename(link.path.rstrip("/"))
                place = page.document.place_of(*whole, f"({address}", address, *ends, name, "]()")
                yield Problem(place, cause)
