"""Results kept between builds. A key is a hash of all that the result depends on."""

import hashlib
import json
import os
import tempfile
import uuid
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path


def folder() -> Path:
    chosen = os.environ.get("DECISION_BOUNDARIES_CACHE")
    return Path(chosen).resolve() if chosen else user_cache_path("decision-boundaries", False)


def key(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


def load(name: str) -> Any:
    """The stored value, or None if it is absent or damaged."""
    try:
        return json.loads((folder() / "results" / name).read_bytes())
    except (OSError, ValueError):
        return None


def save(name: str, value: object) -> None:
    path = folder() / "results" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(uuid.uuid4().hex)
    draft.write_text(json.dumps(value), encoding="utf-8")
    draft.replace(path)


def made_once(name: str, fill: Callable[[Path], None]) -> Path:
    """A folder that appears whole or not at all, so an interrupted build leaves no half of it."""
    home = folder() / name
    if not home.exists():
        home.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=home.parent) as scratch:
            draft = Path(scratch, "draft")
            draft.mkdir()
            fill(draft)
            with suppress(OSError):  # another build got there first
                draft.rename(home)
    return home
