"""What a correct source builds into, however it is saved and however often it changes."""

import codecs
import re
import subprocess
import sys
import uuid
from functools import partial

from lessonkit.refresh import refresh
from lessonkit.scripts.tools import Tools
from lessonkit.site.build import Build
from lessonkit.source.addresses import page_paths
from support import LESSON, fetch_when_up, free_port

PAGE = "docs/lessons/one.md"
EXAMPLE = "snippets/lessons/one/admit.py"
MODEL = "snippets/boundaries/model.py"
BUILT = "site/lessons/one/index.html"


def ran(project):
    assert project.build() == ""
    return set(re.findall(r"Ran \S+/(\w+)\.py", project.log))


def test_an_edit_reruns_what_depends_on_it_and_nothing_else(project, monkeypatch):
    # Each new library would be compiled for the browser, which takes longer than all the rest.
    monkeypatch.setattr("lessonkit.site.python.packing.bytecode", lambda *_: {})
    ran(project)
    project.edit(PAGE, "A caption.", "Now at 7<!-- admit: point[0] -->.")
    project.edit(MODEL, "# never above 1", f"# {uuid.uuid4()}")  # in sigmoid, which is unused
    assert ran(project) == set()
    project.edit("snippets/boundaries/plot.py", "size=11.5)", f"size=11.5)  # {uuid.uuid4()}")
    assert ran(project) == {"picture"}
    project.edit(MODEL, "w) + b\n", f"w) + b  # {uuid.uuid4()}\n")
    assert ran(project) == {"admit", "picture", "model"}


def test_a_library_change_reaches_outputs_numbers_and_figures(project):
    ran(project)
    project.edit(MODEL, "w) + b\n", "w) + b + 1\n")
    project.edit(MODEL, "array([ 3., -3.])", "array([ 4., -2.])")
    errors = project.build()
    assert "the text says 3, but one/admit.py gives z = 4" in errors and "output has" in errors
    assert refresh(project.root) == []
    project.edit(PAGE, "z = 3", "z = 4")
    ran(project)
    assert ">4.0</pre>" in project.read(BUILT)
    figures = [svg for name, svg in project.built().items() if name.startswith("figures/")]
    assert len(figures) == 2 and all(b"z is 4.0" in svg for svg in figures)


def test_refresh_keeps_awkward_output_whole(project):
    project.edit(EXAMPLE, "print(z)", 'print(\'  a \\\\n """  \\n\\nb"\')')
    assert refresh(project.root) == []
    assert project.build() == ""
    before = project.read(EXAMPLE)
    assert refresh(project.root) == [] and project.read(EXAMPLE) == before


def test_files_saved_on_windows_build_the_same_site(project):
    ran(project)
    clean = project.built()
    for path in project.root.rglob("*"):
        if path.suffix in (".md", ".py", ".yml", ".css", ".ts") and "site" not in path.parts:
            path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    ran(project)
    assert project.built() == clean


def test_a_figure_drawn_again_has_the_same_bytes(project):
    ran(project)
    first = project.built()
    project.edit("snippets/lessons/one/picture.py", "One point.", str(uuid.uuid4()))
    assert ran(project) == {"picture"}
    assert all(project.built()[name] == first[name] for name in first if "figures/" in name)


def test_syntax_inside_code_and_escapes_stays_text(project):
    extra = [
        "`$a` and `<!-- b: c -->` cost \\$5.",
        "````text\n/// nonsense\n$\n````",
        "<!-- A remark on a line of its own. -->",
        "## When $z = 0$",
        "//// details | More\n/// example | admit.py\n///\n////",
        "[A price](https://shop.example/?$top=5), <https://a.example/$b>.",
        "    $ pip install .",
        "| a |\n|---|\n| $\\lvert z \\rvert = 3$<!-- admit: z --> |",
    ]
    project.write(PAGE, "\n\n".join([LESSON, *extra]))
    ran(project)
    html = project.read(BUILT)
    assert "<code>$a</code>" in html and "cost $5." in html and "/// nonsense" in html
    assert re.search(r"<summary>More</summary>\s*<figure", html) and 'id="when-z0"' in html
    assert re.search(r'<td><span class="formula">', html)
    assert 'href="https://shop.example/?$top=5"' in html and "$ pip install ." in html


def test_what_github_previews_is_shown_as_it_was_meant(project):
    extra = {
        "> [!NOTE]\n> Mind.": '<p class="admonition-title">Note</p>\n<p>Mind.</p>',
        "A claim.[^1]\n\n[^1]: Its source, at length.": '<li id="fn:1">\n<p>Its source',
        "Not ~~this~~, about ~5 or ~6.": "Not <del>this</del>, about ~5 or ~6.",
        "So $`q`$.": "<mrow><mi>q</mi></mrow>",
        "```math\nr\n```": 'display="block"><semantics><mrow><mi>r</mi></mrow>',
        "See https://a.example/b_c. <!-- check later -->": 'href="https://a.example/b_c"',
        "It is 0.3e1<!-- admit: z -->.": "It is 0.3e1.",
        "- a\n    - b": "<li>a<ul>\n<li>b</li>",
        "/// figure | picture.py\n\talt: After a tab.\n///": 'alt="After a tab."',
        "From 1–3<!-- admit: z -->, at (7,6)<!-- admit: point -->.": "From 1–3, at (7,6).",
        "- 3<!-- admit: z -->\n\n<!-- TODO: reword -->": "<li>3</li>",
    }
    project.write(PAGE, "\n\nText.\n\n".join([LESSON, *extra]))
    ran(project)
    assert [html for html in extra.values() if html not in project.read(BUILT)] == []


def test_files_that_editors_and_systems_leave_are_passed_over(project):
    for folder in ("snippets/lessons/one", "snippets/boundaries", "snippets/notebooks", "web/src"):
        project.write(f"{folder}/.ipynb_checkpoints/a-checkpoint.py", "not Python")
        for name in ("._admit.py", "._main.ts"):
            (project.root / folder / name).write_bytes(b"\0\5\x16\7\xff")
        (project.root / folder / ".#admit.py").symlink_to("someone@somewhere.123")
    (project.root / "docs/._index.md").write_bytes(b"\0\5\x16\7\xff")
    assert project.build() == "" and refresh(project.root) == []


def test_a_studys_contents_and_links_lead_somewhere(project):
    prose = "# # A\n#\n# ## `fit` and $z$\n#\n# See [one](../lessons/one.md#a-lesson)."
    project.add_study(f"# %% [markdown]\n{prose}\n\n# %%\nprint(6 * 7)\n")
    ran(project)
    html = project.read("site/notebooks/a-study/index.html")
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))
    assert 'href="#fit-and-z"' in html and 'href="../../lessons/one/#a-lesson"' in html
    assert ">42</pre>" in html


def test_a_prose_edit_changes_the_inputs_of_its_own_page_alone(project):
    def inputs():
        build = Build(Tools(project.root), page_paths(project.root))
        return {name: build.inputs_of(name) for name in build.pages}

    before = inputs()
    project.edit(PAGE, "# A lesson", "# A lesson\n\nA line above the example.")
    assert [name for name, now in inputs().items() if now != before[name]] == ["lessons/one.md"]


def test_serve_shows_an_error_and_recovers(project):
    host = f"127.0.0.1:{free_port()}"
    wait_for = partial(fetch_when_up, f"http://{host}/lessons/one/")

    project.edit(PAGE, "z = 3", "z = 5")
    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", host]
    with subprocess.Popen(command, cwd=project.root) as server:
        try:
            wait_for(f"{PAGE}:7: the text says 5")
            project.edit(PAGE, "z = 5", "z = 3")
            wait_for("A caption", without="build-errors")
            project.edit(EXAMPLE, "print(z)", "1 / 0")
            wait_for(f"{EXAMPLE}:11: ZeroDivisionError")
            project.edit(EXAMPLE, "1 / 0", "print(z)")
            wait_for(">3.0</pre>", without="build-errors")
            project.edit(EXAMPLE, "print(z)", "print(z)  # a remark")
            wait_for("# a remark", without="build-errors")
            for name, old, new, error in [
                ("web/src/main.ts", "import", "import {;", "web/src/main.ts:1: Expected"),
                ("mkdocs.yml", "nav:", "nav: [", "line 2"),
            ]:
                project.edit(name, old, new)
                assert "build-errors" in wait_for(error)
                project.edit(name, new, old)
                wait_for("A caption", without="build-errors")
            project.write("docs/index.md", "# Start\n")  # the lesson is reused, files and all
            wait_for("Start", without="build-errors")
            fetch_when_up(f"http://{host}/code/one/admit.py", "# a remark")
        finally:
            server.terminate()
