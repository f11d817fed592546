"""Answers MkDocs' events, in the order in which they come."""

import atexit
import gc
import logging
import os
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.utils import write_file

from lessonkit.notebooks import jupyter
from lessonkit.pages.extension import CourseExtension
from lessonkit.runtime.problem import Problem
from lessonkit.scripts.tools import Tools
from lessonkit.site import offline, reporting
from lessonkit.site.build import Build
from lessonkit.site.converted_pages import ConvertedPages
from lessonkit.site.indentation import without_indentation
from lessonkit.site.navigation import front_matter_problems, misnamed_pages
from lessonkit.site.search import Listing
from lessonkit.site.summaries import HOME
from lessonkit.site.template_cache import TemplateCache
from lessonkit.source.addresses import is_study, page_paths

log = logging.getLogger("mkdocs.lessonkit")


def listing_of(page: MkDocsPage) -> Listing:
    part = page.parent.title if page.parent else None
    return Listing(str(page.title), part, page.meta.get("search", {}))


class Options(base.Config):  # type: ignore[no-untyped-call]
    seconds = config_options.Type(int, default=30)  # how long one script may run


class LessonKit(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.serving = command == "serve"
        self.converted = ConvertedPages()
        # A build makes many objects and frees few. So collect seldom, and not at all on leaving.
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)

    def on_serve(self, server: LiveReloadServer, /, **_: object) -> LiveReloadServer:
        server.builder = reporting.never_failing(server.builder, Path(server.root))
        return server

    def on_config(self, config: MkDocsConfig) -> None:
        self.root = Path(config.config_file_path).parent
        self.extension = CourseExtension()
        config.markdown_extensions.append(self.extension)  # type: ignore[arg-type]
        jupyter.set_up(config.plugins["mkdocs-jupyter"].config, self.root)
        # Not `repo_url`: Material would ask GitHub about the repository from every page.
        if repository := os.environ.get("REPOSITORY_URL"):
            config.edit_uri = f"{repository.rstrip('/')}/edit/main/docs/"

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        paths = [f"docs/{file.src_uri}" for file in files.documentation_pages()]
        paths += filter(is_study, page_paths(self.root))
        try:
            tools = Tools(self.root, self.config.seconds)
            self.build = build = Build(tools, paths, config.site_url)
            build.run_scripts(n for n in build.pages if not self.converted.unchanged(build, n))
            assets, python = build.publish_shared_files()
        except Problem as problem:  # one without which no page can be built
            reporting.annotate([problem])
            raise PluginError(str(problem)) from None
        others = (file.src_uri for file in files.media_files() if file.src_dir == config.docs_dir)
        build.problems.add(*misnamed_pages(others))
        for name, folder in build.stage_studies().items():
            files.append(File(name, str(folder), config.site_dir, True))
        config.extra["course"] = {"worker": assets.worker, "python": python}
        logo = Path(config.docs_dir, config.theme["logo"])
        config.extra["icon"] = offline.publish_app(config.site_name, logo, build.files)
        config.extra["fonts"] = assets.everyday_fonts
        config.extra_css.append(assets.stylesheet)
        config.extra_javascript.append(script := config_options.ExtraScriptValue(assets.main))
        script.type = "module"

    def on_page_read_source(self, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        return self.build.pages[page.file.src_uri].document.text

    def on_page_markdown(self, markdown: str, /, *, page: MkDocsPage, **_: object) -> str:
        name = page.file.src_uri
        ours = self.build.pages[name]
        self.build.problems.add(*front_matter_problems(ours.document, page.meta))
        if page.edit_url:
            page.edit_url = page.edit_url.replace(f"docs/{name}", ours.path)
        if self.converted.unchanged(self.build, name):
            self.extension.page = None
            return ""  # which takes MkDocs no time to convert
        self.extension.page = ours
        return markdown

    def on_page_content(self, html: str, /, *, page: MkDocsPage, **given: Any) -> str:
        name = page.file.src_uri
        if last := self.converted.unchanged(self.build, name):
            self.build.pages[name] = last.page
            page.toc, page.title = last.toc, last.title
        else:
            if is_study(self.build.pages[name].path):
                MkDocsPage.render(page, **given)  # its own `render` is mkdocs-jupyter's
            self.build.finish(name, page.content or "", jupyter_html=html)
            self.converted.keep(self.build, name, page.toc, page.title)
        return self.build.pages[name].html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        env.bytecode_cache = TemplateCache()
        config.extra["course"]["outline"] = self.build.outline()
        pages = {file.src_uri: file.page for file in files if file.page}
        self.build.publish_search({name: listing_of(page) for name, page in pages.items()})
        short_path = pages[HOME].meta.get("short_path") if HOME in pages else None
        summaries = self.build.publish_summaries(config.site_name, short_path)
        config.extra["summaries"] = summaries
        for name, page in pages.items():
            described = page.meta.get("description") or summaries[name].purpose
            # Material puts this in an attribute as it is.
            page.meta["description"] = escape(str(described or config.site_description))
        problems = self.build.check(file.dest_uri for file in files)
        self.errors = str(problems)
        if problems and not self.serving:
            reporting.annotate(problems)
            raise PluginError(self.errors)
        if problems:
            log.error(self.errors)

    def on_post_page(self, output: str, /, **_: object) -> str:
        output = without_indentation(output)
        return reporting.with_banner(output, self.errors) if self.errors else output

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        for url, content in self.build.all_files().items():
            write_file(content, str(site / url))
        for url, content in (offline.NO_LIST if self.serving else offline.list_of(site)).items():
            write_file(content, str(site / url))
