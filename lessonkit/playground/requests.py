"""What the playground asks of the page's Python: a fit, or the rows of a reader's table.

Both use snippets/playground/, which the build reads by path, so only the page and the tests can
import this module.
"""

import json
from typing import Any

from lessonkit.playground.fitting import fit_rows
from lessonkit.playground.preview import read_table

Json = dict[str, Any]


def reply_to(asked: Json) -> Json:
    try:
        return {"result": fit_rows(asked) if asked["action"] == "fit" else read_table(asked)}
    except ValueError as error:
        return {"error": str(error)}
    except MemoryError:
        return {"error": "This is too large for the page's memory.", "spent": True}


def answer(request: str) -> str:
    """The worker's way in: JSON to JSON."""
    return json.dumps(reply_to(json.loads(request)))
