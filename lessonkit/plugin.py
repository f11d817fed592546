"""Connects the course to MkDocs: when to prepare, what to publish, and how to fail."""

import logging
import os
import re
from functools import partial
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import write_file

from lessonkit import cache, links
from lessonkit.assets import publish_assets
from lessonkit.browser.pack import publish_python
from lessonkit.course import Course, Page, page_at
from lessonkit.document import read_document
from lessonkit.extension import CourseExtension
from lessonkit.notebooks.lesson import lesson_notebook
from lessonkit.notebooks.study import Study
from lessonkit.reuse import Conversions
from lessonkit.runtime.modules import read_text
from lessonkit.runtime.problem import Place, Problem, suggest

log = logging.getLogger("mkdocs.lessonkit")
EVERYDAY_FONTS = r"(Main-Regular|Math-Italic)\.\w+\.woff2"
# What is marked for search to skip, and formulas that would be garbled as a line of text.
UNSEARCHED = re.compile(
    r"<(bdi|figure|section)\b[^>]* data-search-exclude.*?</\1>|<div class=.formula.*?</div>"
    r"|(?P<stacked><math(?:(?!</math>).)*?<(?:msup|mfrac|msqrt|msubsup).*?</math>)",
    re.DOTALL,
)


class Options(base.Config):  # type: ignore[no-untyped-call]
    seconds = config_options.Type(int, default=30)  # how long one script may run


def page_of(page: MkDocsPage) -> Page:
    return Page(f"docs/{page.file.src_uri}", page.url)


class LessonKit(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    serving = False
    conversions = Conversions()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"

    def on_config(self, config: MkDocsConfig) -> None:
        self.course = Course(Path(config.config_file_path).parent, self.config.seconds)
        self.extension = CourseExtension(self.course)
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        self.sources: dict[str, str] = {}
        self.studies: dict[Page, Study] = {}
        # That plugin deletes what one build didn't use, so each project gets its own folder.
        rendered = cache.folder() / "notebooks" / cache.key(config.config_file_path)
        config.plugins["mkdocs-jupyter"].config["cache_dir"] = str(rendered)
        self.rendered: list[links.Rendered] = []
        # Not `repo_url`: Material would ask GitHub about the repository from every page.
        if repository := os.environ.get("REPOSITORY_URL"):
            config.edit_uri = f"{repository.rstrip('/')}/edit/main/docs/"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        course = self.course
        for file in files.documentation_pages():
            with course.checking():
                path = f"docs/{file.src_uri}"
                self.sources[path] = read_text(Path(file.abs_src_path or ""), path)
        for name in sorted(n for n in course.snippets.names if n.startswith("notebooks/")):
            with course.checking():
                study = Study(course, course.snippets.file(name, Place("mkdocs.yml", 1)))
                self.studies[study.page] = study

        self.documents = {path: read_document(text, path)[0] for path, text in self.sources.items()}
        studies = self.studies.values()
        try:
            documents = [*self.documents.values(), *(study.prose() for study in studies)]
            course.prepare(documents, [study.module for study in studies])
            assets = publish_assets(course)
            config.extra["course"] = {
                "worker": assets["worker.js"],
                "python": publish_python(course),
            }
        except Problem as problem:
            raise PluginError(str(problem)) from None
        config.extra["fonts"] = [url for url in course.files if re.search(EVERYDAY_FONTS, url)]
        config.extra_css.append(assets["site.css"])
        config.extra_javascript.append(tag := config_options.ExtraScriptValue(assets["main.js"]))
        tag.type = "module"
        for study in studies:
            with course.checking():
                path = study.page.path.removeprefix("docs/")
                files.append(File(path, str(study.stage()), config.site_dir, True))

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        for file in files.documentation_pages():
            study = self.studies.get(Page(f"docs/{file.src_uri}", file.url))
            if file.page not in nav.pages:
                place = Place(study.module.path if study else f"docs/{file.src_uri}", 1)
                cause = f"this page is not in the navigation; add {file.src_uri} to mkdocs.yml"
                self.course.report(Problem(place, cause))
            elif study and file.page.edit_url:
                file.page.edit_url = file.page.edit_url.replace(study.page.path, study.module.path)
        known = {*files.src_uris, *(page.path.removeprefix("docs/") for page in self.studies)}
        settings = read_text(Path(config.config_file_path), "mkdocs.yml")

        # Beyond its own text, a page can depend on these. Modules are equal if their text is.
        course = self.course
        for name in sorted(course.snippets.names):
            with course.checking():
                course.snippets.file(name, Place("mkdocs.yml", 1))
        snippets = course.snippets.read, course.examples
        self.shared = (course.root, settings, {*files.src_uris}, course.node.version, snippets)
        for number, line in enumerate(settings.split("\n"), 1):
            entry = re.fullmatch(r"\s*- (?:.*: )?['\"]?([\w/.-]+\.(?:md|ipynb))['\"]?\s*", line)
            if entry and entry[1] not in known:
                cause = f"there is no page {entry[1]}{suggest(entry[1], known)}"
                self.course.report(Problem(Place("mkdocs.yml", number), cause))

    def on_page_read_source(self, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return self.sources.get(page_of(page).path, "")

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: object) -> str:
        self.extension.page = page_of(page)
        source = self.sources.get(self.extension.page.path, "")
        if source.startswith("---\n") and not page.meta:
            cause = "the front matter is not valid YAML; quote any value that holds a colon"
            self.course.report(Problem(Place(self.extension.page.path, 1), cause))
        if self.serving:
            render, path = page.render, self.extension.page.path
            vars(page)["render"] = lambda *given: self.conversions.convert(
                self.course, path, page, (source, self.shared), partial(render, *given)
            )
        # Blank lines stand in for the front matter, so that line numbers stay true.
        return "\n" * (source.count("\n") - markdown.count("\n")) + markdown

    def on_page_content(self, html: str, /, *, page: MkDocsPage, **given: Any) -> str:
        course, ours = self.course, page_of(page)
        notebook = b""
        if ours.is_lesson:
            page.meta["search"] = {"boost": 3}  # ahead of the pages that only mention a term
        if study := self.studies.get(ours):
            rendering, html = html, ""
            with course.checking():
                html, notebook = study.restyle(rendering), study.notebook()
        elif ours.is_lesson and not course.problems:
            parts = self.documents[ours.path]
            notebook = lesson_notebook(course, ours, parts, given["config"].site_url)
        if notebook:
            name = f"{page.file.name}.ipynb"
            course.files[ours.url + name] = notebook
            link = f'<a href="{escape(name)}" download>Download notebook</a>'
            offer = f'<p class="notebook" data-search-exclude>{link} to run this in Jupyter.</p>'
            html = html.replace("</p>", f"</p>{offer}", 1) if study else html + offer
        self.rendered.append(links.Rendered(ours, page.markdown or "", html))
        return html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        (templates := cache.folder() / "templates").mkdir(parents=True, exist_ok=True)
        env.bytecode_cache = FileSystemBytecodeCache(str(templates))
        outline: dict[str, list[str]] = {}
        config.extra["course"]["outline"] = outline
        for name, place in self.course.exercises.items():
            outline.setdefault(page_at(place).url, []).append(name)
        addresses = [*self.course.files, *(file.dest_uri for file in files)]
        self.course.report(*links.find_problems(self.rendered, addresses))
        problems = sorted(self.course.problems.values(), key=lambda problem: problem.place)
        self.errors = "\n".join(map(str, problems))
        if problems and not self.serving:
            raise PluginError(self.errors)
        if problems:  # Raising would end the server, or leave the browser waiting.
            log.error(self.errors)

    @event_priority(50)
    def _hide_from_search(self, _: object, /, *, page: MkDocsPage, **__: object) -> None:
        """Search would skip these parts too, but only after parsing them, which is slow."""
        self.content = page.content or ""
        page.content = UNSEARCHED.sub(lambda part: "…" * bool(part["stacked"]), self.content)

    @event_priority(-50)
    def _show_again(self, _: object, /, *, page: MkDocsPage, **__: object) -> None:
        page.content = self.content

    on_page_context = CombinedEvent(_hide_from_search, _show_again)

    def on_post_page(self, output: str, /, **_: object) -> str:
        if not self.errors:
            return output
        banner = f'<pre class="build-errors" role="alert">{escape(self.errors)}</pre>'
        return re.sub(r"<article[^>]*>", lambda tag: tag[0] + banner, output, count=1)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for url, content in self.course.files.items():
            write_file(content, str(Path(config.site_dir, url)))
