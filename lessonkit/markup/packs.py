"""Files for the page's Python. They come compressed, since many servers compress nothing."""

import hashlib
import io
import zipfile
from collections.abc import Iterable

import brotli

from lessonkit.markup.page import Published
from lessonkit.scripts import cache

Members = dict[str, bytes]
Download = tuple[str, int]  # an address, and the bytes there


def compressed(content: bytes) -> bytes:
    key = cache.key("brotli", hashlib.sha256(content).hexdigest())
    return cache.remembered(key, lambda: brotli.compress(content, lgwin=24))


def zipped(members: Members, after: bytes = b"") -> bytes:
    """A zip file, or the bytes to put `after` one so that it holds these members too.

    >>> first = zipped({"a.py": b"1"})
    >>> whole = first + zipped({"b.py": b"2"}, after=first)
    >>> [zipfile.ZipFile(io.BytesIO(each)).namelist() for each in (first, whole)]
    [['a.py'], ['a.py', 'b.py']]
    """
    file = io.BytesIO(after)
    with zipfile.ZipFile(file, "a") as archive:
        archive.start_dir = len(after)  # or it would write over the first part's directory
        for name in sorted(members):
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Windows would give other bytes, and so another address
            archive.writestr(member, members[name])
    return file.getvalue()[len(after) :]


def module_names(paths: Iterable[str]) -> bytes:
    """For a file in `later/`, which tells the page's Python what it has yet to fetch.

    >>> module_names(["a/__init__.py", "a/b.py", "a/c.wasm32.so", "a/LICENSE"])
    b'a a.b a.c'
    """
    stems = (path.partition(".")[0] for path in sorted(paths) if path.endswith((".py", ".so")))
    return " ".join(stem.removesuffix("/__init__").replace("/", ".") for stem in stems).encode()


def publish_packs(packs: dict[str, bytes], files: Published) -> dict[str, Download]:
    return {
        name: (files.add_hashed(f"{name}.pack", pack), len(pack)) for name, pack in packs.items()
    }
