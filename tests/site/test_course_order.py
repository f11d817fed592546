"""The lessons read as one course."""

import re
from itertools import pairwise

from support import LESSONS, ROOT, SOURCES

NAV = (ROOT / "mkdocs.yml").read_text(encoding="utf-8")
NUMBERS = {slug: int(n) for n, slug in re.findall(r"- (\d+)\. .*: lessons/(.*)\.md", NAV)}
TEXTS = {slug: SOURCES[f"docs/lessons/{slug}.md"] for slug in NUMBERS}


def test_lessons_are_numbered_in_order_and_prose_gives_the_right_numbers():
    assert [*NUMBERS.values()] == [*range(1, len(LESSONS) + 1)]
    for text in SOURCES.values():
        for number, slug in re.findall(r"(?i)\[lesson (\d+)\]\((?:lessons/)?([\w-]+)\.md", text):
            assert NUMBERS[slug] == int(number)


def test_each_lesson_leads_to_the_next_and_names_the_last_rightly():
    for earlier, later in pairwise(NUMBERS):
        links = r"(?i)\[the (?:{}) lesson\]\(([\w-]+)\.md"
        assert set(re.findall(links.format("next|final"), TEXTS[earlier])) == {later}
        assert set(re.findall(links.format("last"), TEXTS[later])) <= {earlier}
