"""The home page lists a lesson with no edit, and mistakes in what it lists are caught."""

import re

import pytest

HOME = "---\ntemplate: home.html\nshort_path:\n  - lessons/one.md\n---\n\n# Home\n\nWelcome.\n"
LESSON = "docs/lessons/one.md"
FIGURE = "/// figure | picture.py\n"


@pytest.fixture
def course(project):
    project.write("docs/index.md", HOME)
    project.write(LESSON, project.read(LESSON) + "\n/// goals | 60 minutes\n- learn\n///\n")
    return project


def test_a_lesson_is_listed_in_its_own_words_and_with_the_cover_that_it_chooses(course):
    def home_and_cover():
        assert course.build() == ""
        built = course.built()
        home = built["index.html"].decode()
        return home, built[re.search(r'src="([^"]*cover-light[^"]*)"', home)[1]]

    course.edit(LESSON, "# A lesson\n", '# A < b\n\nIs "a" *less* than `<b>`?\n')
    course.edit(LESSON, "description: Front", "subtitle: Front")
    course.edit(LESSON, "alt: One point.", "alt: One point.\n    alt: A line.")
    script = "snippets/lessons/one/picture.py"
    course.write(script, course.read(script) + "plane((0, 1), (0, 1)).plot([0, 1], c='#7a45c2')\n")
    home, cover = home_and_cover()
    assert "<b>A &lt; b</b>" in home and "Lesson 1 · 60 min" in home
    assert "Is “a” less than &lt;b&gt;?" in home
    assert b"#7a45c2" not in cover
    course.edit(LESSON, FIGURE, f"{FIGURE}    cover: 2\n")
    assert b"#7a45c2" in home_and_cover()[1]


@pytest.mark.parametrize(
    ("name", "old", "new", "error"),
    [
        (LESSON, "60 minutes", "61 minutes", "index.md:3: these lessons take 61 minutes"),
        ("docs/index.md", "one.md", "on.md", "index.md:4: lessons/on.md is not a lesson"),
        ("docs/index.md", ":\n  - lessons", ": lessons", "index.md:3: short_path is a list"),
        (LESSON, "# A lesson", "<<<<<<< HEAD", "one.md:5: a merge left"),
        (LESSON, FIGURE, f"{FIGURE}    cover: 2\n", "one.md:12: say which"),
        (LESSON, FIGURE, FIGURE + "    cover: 1\n" * 2, "one.md:12: this page already has"),
    ],
)
def test_a_mistake_is_caught_at_its_line(course, name, old, new, error):
    course.edit(name, old, new)
    (said,) = course.build().splitlines()
    assert error in said


def test_under_serve_the_home_page_shows_a_mistake_in_a_lessons_minutes(course):
    course.edit(LESSON, "60 minutes", "60 min")
    course.build("serve")
    assert "write this as `/// goals | 12 minutes`" in course.read("site/index.html")
