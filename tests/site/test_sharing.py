"""What stands for each page: on the home page, and where a link to it is shared."""

import re
from html import unescape

import numpy as np
from matplotlib.image import imread

from support import LESSONS, PAGES, PUBLISHED_AT

SITE_URL = PUBLISHED_AT["SITE_URL"]


def test_every_page_has_its_own_title_description_and_picture(site):
    seen = []
    for path in PAGES:
        html = (site / path / "index.html").read_text(encoding="utf-8")
        tags = dict(re.findall(r'<meta (?:name|property)="([\w:]+)" content="([^"]*)">', html))
        assert tags["og:url"] == SITE_URL + path
        assert tags["og:description"] == tags["description"]
        assert not re.search(r"&\w+;|<|\$", unescape(tags["description"]))
        assert tags["twitter:card"] == "summary_large_image"
        assert tags["og:image"].startswith(SITE_URL)
        card = imread(site / tags["og:image"].removeprefix(SITE_URL))
        assert card.shape[:2] == (630, 1200)
        title, cover = card[100:400, :560], card[:, 620:]
        assert np.mean(title < 0.5) > 0.005 and np.mean(cover < 1) > 0.005, path
        seen += [tags["og:title"], tags["description"], tags["og:image"]]
    assert len(set(seen)) == len(seen)


def test_each_lesson_has_a_small_cover_of_its_own_with_no_text(site):
    home = (site / "index.html").read_text(encoding="utf-8")
    covers = set(re.findall(r'src="([^"]*cover-[^"]*)" alt="" loading="lazy"', home))
    assert len(covers) == 2 * len(LESSONS)
    for cover in covers:
        assert b"<text" not in (site / cover).read_bytes()
