"""The lessons read as one course."""

import re
from itertools import pairwise

import yaml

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
        advice = f"docs/lessons/{earlier}.md must lead on with [the next lesson]({later}.md)"
        assert set(re.findall(links.format("next|final"), TEXTS[earlier])) == {later}, advice
        assert set(re.findall(links.format("last"), TEXTS[later])) <= {earlier}


TEACHING = SOURCES["docs/teaching.md"]
MINUTES = {slug: int(re.search(r"goals \| (\d+) minutes", TEXTS[slug])[1]) for slug in NUMBERS}


def table_under(heading):
    """The cells of each row of a table on the teaching page."""
    section = TEACHING.split(f"# {heading}\n")[1].split("\n#")[0]
    return [line.split("|")[1:-1] for line in section.splitlines() if line.startswith("|")][2:]


def lessons_in(cell):
    if span := re.search(r"Lessons (\d+) to (\d+)", cell):
        return [*NUMBERS][int(span[1]) - 1 : int(span[2])]
    return re.findall(r"lessons/([\w-]+)\.md", cell)


def plan(heading):
    """Its lessons in order, once its minutes have been found true."""
    *rows, total = table_under(heading)
    for *_, cell, minutes in rows:
        assert sum(MINUTES[slug] for slug in lessons_in(cell)) == int(minutes), cell
    assert sum(int(row[-1]) for row in rows) == int(total[-1]), heading
    return [slug for row in rows for slug in lessons_in(row[-2])]


def test_the_hours_plan_is_the_home_pages_short_path():
    short_path = yaml.safe_load(SOURCES["docs/index.md"].split("---")[1])["short_path"]
    assert [f"lessons/{slug}.md" for slug in plan("One hour")] == short_path


def test_the_longer_plans_put_each_lesson_after_those_that_it_needs():
    needs = {
        lessons_in(lesson)[0]: {int(number) for number in re.findall(r"\((\d+)\)", cell)}
        for lesson, cell in table_under("What depends on what")
    }
    advice = "docs/teaching.md needs every lesson in the full plan and in What depends on what"
    assert [*needs] == plan("The full course") == [*NUMBERS], advice
    for lessons in (plan("Two weeks"), plan("The full course")):
        for index, slug in enumerate(lessons):
            assert needs[slug] <= {NUMBERS[earlier] for earlier in lessons[:index]}, slug


def test_the_teaching_page_numbers_the_lessons_rightly():
    named = re.findall(r"\[(\d+)\. [^]]*\]\(lessons/([\w-]+)\.md", TEACHING)
    for heading in ("Labs for the projector", "Worksheets"):
        for first, *cells in table_under(heading):
            named += [(first.split(".")[0], slug) for slug in lessons_in("".join(cells))]
    advice = "docs/teaching.md must give every lesson its number in mkdocs.yml"
    assert {(slug, int(number)) for number, slug in named} == set(NUMBERS.items()), advice


def test_the_teaching_page_opens_every_lab_and_prints_every_lesson(site):
    links = set(re.findall(r"\]\((.*?)\)", TEACHING))
    for slug in NUMBERS:
        page = (site / "lessons" / slug / "index.html").read_text(encoding="utf-8")
        labs = re.findall(r'data-lab="([^"]+)"', page)
        assert labs, slug
        ends = [f"#lab={lab}&view=full&v=1" for lab in labs] + [
            "?print=worksheet",
            "?print=answers",
        ]
        missing = {f"lessons/{slug}.md{end}" for end in ends} - links
        assert not missing, f"docs/teaching.md needs a link to each of {missing}"
