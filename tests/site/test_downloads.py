"""Every script and notebook that a reader can download runs alone, and gives what was shown."""

import json
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt
from nbclient import NotebookClient

from exercise_answers import ANSWERS, code_of
from lessonkit.notebooks.lesson import lesson_notebook
from lessonkit.site.build import Build
from lessonkit.source.addresses import page_paths
from support import CODED, LESSONS, PAGES, PUBLISHED_AT, ROOT, STUDIES, TOOLS, scripts

NUMPY = ["numpy"]
DRAWING = [*NUMPY, "matplotlib.pyplot"]
STUDYING = [*DRAWING, "sklearn.linear_model"]


def run_alone(programs, modules):
    """What each cell of each program printed, and how many figures it drew."""
    runner = Path(__file__).with_name("bare_python.py")
    ended = subprocess.run(
        [sys.executable, "-I", "-W", "error", runner, *modules],
        input=json.dumps(programs),
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"MPLBACKEND": "agg", "OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"},
        timeout=300,
    )
    assert (ended.returncode, ended.stderr) == (0, "")
    return json.loads(ended.stdout)


def run_cleanly(programs, modules):
    results = run_alone(programs, modules)
    failures = [f"{name}: {result}" for name, result in results.items() if isinstance(result, str)]
    assert not failures, "\n".join(failures)
    return results


@cache
def page_in(folder):
    return BeautifulSoup((folder / "index.html").read_bytes(), "html.parser")


def offered(site, selector):
    """Each such element of every page, by the path of the script that it offers."""
    return {
        (site / page / link["href"]).resolve(): element
        for page in PAGES
        for element in page_in(site / page).select(selector)
        if (link := element.select_one("a[download]"))
    }


def run_scripts(paths, modules):
    programs = {str(path): [path.read_text(encoding="utf-8")] for path in paths}
    return {Path(name): cells[0] for name, cells in run_cleanly(programs, modules).items()}


def test_each_example_prints_and_draws_what_its_page_shows_and_says_what_it_needs(site):
    examples = offered(site, "[data-example]")
    assert len(examples) == len(scripts("example")) > 0
    shown = {
        path: (example.select_one("[data-output]").text, len(example.select("[data-picture]")))
        for path, example in examples.items()
    }
    drawing = {path for path, (_, pictures) in shown.items() if pictures}
    assert drawing == {path for path in shown if b"needs matplotlib" in path.read_bytes()}
    ran = run_scripts(shown.keys() - drawing, NUMPY) | run_scripts(drawing, DRAWING)
    assert {path: (text.rstrip(), pictures) for path, (text, pictures) in ran.items()} == shown


def test_each_other_script_draws_as_many_pictures_as_its_page_shows(site):
    figures = offered(site, "[data-figure]")
    others = {*site.resolve().glob("code/**/*.py")} - offered(site, "[data-example]").keys()
    assert others
    drawn = {path: count for path, (_, count) in run_scripts(others, DRAWING).items()}
    assert drawn == {path: len(f.select("img.on-light")) for path, f in figures.items()}


def read_notebook(folder):
    link = page_in(folder).select_one('a[download][href$=".ipynb"]')
    notebook = nbformat.read(folder / link["href"], nbformat.NO_CONVERT)
    nbformat.validate(notebook)
    return notebook


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def outputs(notebook):
    """Each cell's printed text and number of pictures, in the form that `run_alone` gives."""
    return [
        [
            "".join(output.text for output in cell.outputs if output.output_type == "stream"),
            sum(output.output_type != "stream" for output in cell.outputs),
        ]
        for cell in code_cells(notebook)
    ]


def run_notebooks(notebooks, modules):
    programs = {name: [cell.source for cell in code_cells(n)] for name, n in notebooks.items()}
    return run_cleanly(programs, modules)


def answer_cells(lesson, notebook):
    """Cells that answer a lesson's exercises, each with the start of the verdict that it earns."""
    for name in ANSWERS:
        if Path(CODED[name].place.path).stem == lesson:
            rules = f"_rules_{name.replace('-', '_')})"
            (cell,) = (cell for cell in code_cells(notebook) if cell.source.endswith(rules))
            check = cell.source.splitlines()[-1]
            _, right, wrong = ANSWERS[name]
            yield code_of(name, right[0]) + check, r"Right on all|The fit .* 3 features\.$"
            yield code_of(name, wrong[0]) + check, r"\w+\(.*; expected|The fit .* goal is 98%"
            if name in WITH_THE_LIBRARY:
                yield code_of(name, WITH_THE_LIBRARY[name]) + check, "Your code uses the library"


# In a notebook, the library is definitions in earlier cells.
WITH_THE_LIBRARY = {
    "linear-accuracy": "return np.mean((score(points, w, b) >= 0) == labels)",
    "scale-new-marks": "theirs = standardise\nreturn theirs(new, like=old).ravel()",
}


def test_each_lessons_notebook_gives_its_outputs_and_then_judges_each_exercise(site):
    notebooks = {name: read_notebook(site / "lessons" / name) for name in LESSONS}
    shipped = {name: outputs(notebook) for name, notebook in notebooks.items()}
    verdicts = {name: [] for name in LESSONS}
    for name, notebook in notebooks.items():
        for code, verdict in list(answer_cells(name, notebook)):
            notebook.cells.append(nbformat.v4.new_code_cell(code))
            verdicts[name].append(verdict)
    assert sum(map(len, verdicts.values())) == 2 * len(ANSWERS) + len(WITH_THE_LIBRARY)

    for name, results in run_notebooks(notebooks, DRAWING).items():
        run_all, answered = results[: len(shipped[name])], results[len(shipped[name]) :]
        assert run_all == shipped[name] and any(text for text, _ in run_all), name
        for verdict, (text, _) in zip(verdicts[name], answered, strict=True):
            assert re.search(f"(?m)^({verdict})", text), (name, text[-300:])


def links_in(notebook):
    prose = (cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    html = BeautifulSoup("".join(map(MarkdownIt().render, prose)), "html.parser")
    return [each.get("href") or each["src"] for each in html.select("[href], [src]")]


def test_no_notebook_has_a_relative_link_with_or_without_a_site_url(site):
    folders = [f"lessons/{name}" for name in LESSONS] + [f"notebooks/{name}" for name in STUDIES]
    published = [link for folder in folders for link in links_in(read_notebook(site / folder))]
    assert any(link.startswith(PUBLISHED_AT["SITE_URL"] + "playground/#") for link in published)

    build = Build(TOOLS, page_paths(ROOT), site_url=None)
    files = [lesson_notebook(build.pages[f"lessons/{name}.md"], None) for name in LESSONS]
    files += [study.download(TOOLS, None) for study in build.studies.values()]
    unpublished = [link for file in files for link in links_in(nbformat.reads(file, 4))]
    assert [link for link in published + unpublished if not link.startswith("https://")] == []


def test_each_study_gives_the_outputs_that_its_page_shows(site):
    notebooks = {name: read_notebook(site / "notebooks" / name) for name in STUDIES}
    for name, results in run_notebooks(notebooks, STUDYING).items():
        page = page_in(site / "notebooks" / name)
        shown = [output.text for output in page.select(".output pre")]
        assert [text.rstrip() for text, _ in results if text.strip()] == shown != [], name
        assert sum(count for _, count in results) == len(page.select("img.on-light")), name


def test_jupyter_itself_agrees_on_one_notebook(site, tmp_path, monkeypatch):
    monkeypatch.delenv("MPLBACKEND", raising=False)  # the build sets it, and a reader does not
    notebook = read_notebook(site / "lessons/line")
    shipped = outputs(notebook)
    NotebookClient(notebook, timeout=120).execute(cwd=tmp_path)
    assert outputs(notebook) == shipped


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("import boundaries", "need not have boundaries"),
        ("from lessons.line import admit", "need not have lessons"),
        ("import matplotlib", "need not have matplotlib"),
        ("import numpy; numpy.log(0)", "RuntimeWarning"),
        ("open('README.md')", "FileNotFoundError"),
    ],
)
def test_a_script_that_does_not_stand_alone_would_be_caught(code, error):
    assert error in run_alone({"script": [code]}, NUMPY)["script"]
