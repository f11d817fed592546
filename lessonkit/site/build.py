"""The order of a build: read, run, publish the shared files, convert each page, and check."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from html import escape
from pathlib import Path, PurePosixPath

from lessonkit.exercises.frame import repeated_ids
from lessonkit.markup.packs import Download
from lessonkit.markup.page import Page, Published
from lessonkit.notebooks import jupyter
from lessonkit.notebooks.lesson import lesson_notebook
from lessonkit.notebooks.notebook import Notebook
from lessonkit.notebooks.study import Study
from lessonkit.pages.examples import first_shown
from lessonkit.pages.leftovers import leftovers
from lessonkit.pages.links import Links
from lessonkit.pages.preparing import prepare
from lessonkit.runtime.modules import files_under, read_text
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts import cache
from lessonkit.scripts.tools import Tools
from lessonkit.site.assets import Assets, publish_assets
from lessonkit.site.glossary import GLOSSARY, glossary_problems, with_anchors
from lessonkit.site.navigation import navigation_problems
from lessonkit.site.python.packing import publish_python
from lessonkit.site.search import INDEX, Listing, search_index
from lessonkit.site.summaries import HOME, Summary, check_short_path, summarise
from lessonkit.source.addresses import is_lesson, is_study, name_in_nav
from lessonkit.source.problems import Problems
from lessonkit.source.reader import Document, read_document


class Build:
    def __init__(self, tools: Tools, paths: Iterable[str], site_url: str | None = None) -> None:
        """Read the pages at these paths."""
        self.tools = tools
        self.site_url = site_url
        self.problems = Problems()  # those that no page's conversion will find
        self.settings = read_text(tools.root / "mkdocs.yml", "mkdocs.yml")
        self.files = Published()  # those that no page owns
        self.studies: dict[str, Study] = {}
        documents = [self.read(path) for path in paths]
        self.parts = [part for document in documents for part in document.parts]
        self.examples = first_shown(tools, self.parts)
        places = {module.dotted: place for module, place in self.examples.items()}
        # By their names in the navigation.
        self.pages = {name_in_nav(d.path): Page(d, tools, places) for d in documents}

    def read(self, path: str) -> Document:
        top = Place(path, 1)
        try:
            if not is_study(path):
                return read_document(read_text(self.tools.root / path, path), path)
            study = Study(self.tools.snippets.file(path.removeprefix("snippets/"), top))
        except Problem as problem:
            return Document(path, "", [], [problem])
        self.studies[name_in_nav(path)] = study
        return read_document(study.markdown(), path)

    def run_scripts(self, names: Iterable[str]) -> None:
        """Those of the studies, and of the pages with these names."""
        parts = [part for name in names for part in self.pages[name].document.parts]
        jobs = []
        for study in self.studies.values():
            with suppress(Problem):  # staging it reports this
                jobs.append(self.tools.job(study.module))
        prepare(self.tools, parts, jobs)

    def stage_studies(self) -> dict[str, Path]:
        """The folder from which mkdocs-jupyter will run each study.

        A broken one gets an empty notebook, so that it is still a page and links still lead to it.
        """
        empty = Notebook(self.tools.snippets).dump()
        names = (name for name, page in self.pages.items() if is_study(page.path))
        folders = {name: jupyter.stage(empty, name) for name in names}
        for name, study in self.studies.items():
            with self.pages[name].problems.noting(Place(study.module.path, 1)):
                folders[name] = study.stage(self.tools)
        return folders

    def publish_shared_files(self) -> tuple[Assets, dict[str, Download]]:
        """The stylesheet and scripts, and the files of Python for the browser."""
        assets = publish_assets(self.tools, self.parts, self.files)
        return assets, publish_python(self.tools, self.examples, self.files, self.problems)

    @cached_property
    def shared_inputs(self) -> str:
        """A key for all that any page's conversion can depend on, besides its own source."""
        snippets, node = self.tools.snippets, self.tools.node
        texts = []
        for name in sorted(snippets.names):
            if not is_study(path := f"snippets/{name}"):
                with self.problems.noting(Place(path, 1)):
                    texts.append((name, snippets.file(name, Place(path, 1)).lines))
        examples = [(module.path, place.path) for module, place in self.examples.items()]
        files = [str(path) for path in files_under(self.tools.root / "docs", "*")]
        return cache.key(texts, examples, files, [*self.pages], node.version, node.shared)

    def inputs_of(self, name: str) -> object:
        """All that a page's conversion depends on."""
        study = self.studies.get(name)
        source = study.module.lines if study else self.pages[name].document.text
        return source, self.settings, self.shared_inputs

    def finish(self, name: str, html: str, jupyter_html: str = "") -> None:
        """Take a page's converted Markdown, and add its cells' outputs and its notebook."""
        page = self.pages[name]
        page.html = with_anchors(html) if name == GLOSSARY else html
        page.problems.add(*leftovers(page))
        if page.problems:
            return
        with page.problems.noting(Place(page.path, 1)):
            if study := self.studies.get(name):
                offer = offer_notebook(page, study.download(self.tools, self.site_url))
                html = study.fill_slots(page, html, jupyter_html)
                page.html = html.replace("</p>", f"</p>{offer}", 1)
            elif is_lesson(page.path):
                page.html += offer_notebook(page, lesson_notebook(page, self.site_url))

    def publish_search(self, listings: dict[str, Listing]) -> None:
        """`listings` has each page by its name in the navigation."""
        pages = [(self.pages[name], listing) for name, listing in listings.items()]
        self.files[INDEX] = search_index(pages, self.pages.get(GLOSSARY))

    def publish_summaries(self, course: str, short_path: object) -> dict[str, Summary]:
        """`course` is the site's name, and `short_path` is from the home page's front matter."""
        summaries = summarise(self.pages, course, self.files, self.problems)
        all_read = not any(page.document.problems for page in self.pages.values())
        if short_path is not None and all_read:  # or a lesson's minutes may only seem to be missing
            with self.problems.noting(Place(self.pages[HOME].path, 1)):
                check_short_path(self.pages[HOME], short_path, summaries)
        return summaries

    def outline(self) -> dict[str, list[str]]:
        """The IDs of the exercises in each lesson, and on any other page that has some."""
        pages = (page for page in self.pages.values() if page.exercises or is_lesson(page.path))
        return {page.url: [exercise["id"] for exercise in page.exercises] for page in pages}

    def all_files(self) -> dict[str, bytes]:
        owners = [self.files, *(page.files for page in self.pages.values())]
        return {url: content for files in owners for url, content in files.items()}

    def check(self, other_files: Iterable[str]) -> Problems:
        """Every problem of the build. `other_files` are the addresses that MkDocs will write."""
        pages = self.pages.values()
        found = Problems(self.problems)
        found.add(*navigation_problems(self.settings, {n: p.path for n, p in self.pages.items()}))
        links = Links(pages, [*self.all_files(), *other_files])
        if glossary := self.pages.get(GLOSSARY):
            found.add(*glossary_problems(glossary, [page.url for page in pages]))
        for page in pages:
            # What else is found in a page that was misread may only be the result of that.
            found.add(*(page.document.problems or [*page.problems, *links.problems(page)]))
        found.add(*repeated_ids(self.parts))
        return found


def offer_notebook(page: Page, notebook: bytes) -> str:
    """Publish a page's notebook, and return the paragraph that links to it."""
    name = f"{PurePosixPath(page.url).name}.ipynb"
    page.files[page.url + name] = notebook
    link = f'<a href="{escape(name)}" download>Download notebook</a>'
    return f'<p class="notebook" data-search-exclude>{link} to run this in Jupyter.</p>'
