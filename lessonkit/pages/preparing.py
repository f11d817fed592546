"""Does the slow work for many pages at once. Converting a page then reports what went wrong."""

from collections.abc import Iterable
from contextlib import suppress

from lessonkit.pages.fences import flowchart_request
from lessonkit.pages.formulas import formula_request
from lessonkit.pages.kinds import kind_of
from lessonkit.runtime.problem import Problem
from lessonkit.scripts.jobs import Job
from lessonkit.scripts.tools import Tools
from lessonkit.source.parts import Block, Fence, Formula, Mark, Part, walk


def prepare(tools: Tools, parts: Iterable[Part], other_jobs: Iterable[Job] = ()) -> None:
    requests, jobs = [], list(other_jobs)
    for part in walk(parts):
        with suppress(Problem):
            match part:
                case Formula():
                    requests.append(formula_request(part))
                case Fence(language="mermaid"):
                    requests.append(flowchart_request(part))
                case Mark():
                    jobs.append(tools.job(tools.find(part.script, part.place)))
                case Block():
                    jobs += kind_of(part).jobs(tools, part)
    tools.node.prepare(requests)
    tools.runner.prepare(jobs)
