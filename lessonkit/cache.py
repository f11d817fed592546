"""Results kept between builds. A key is a hash of all that the result depends on."""

import hashlib
import json
import os
import uuid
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
