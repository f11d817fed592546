"""The `decision-boundaries` command, for an installed copy of the course."""

import argparse
import hashlib
import shutil
import socket
import sys
import tempfile
from pathlib import Path

from lessonkit import cache

# Lists what a build wrote, so that the next one knows what it may replace.
RECORD = ".decision-boundaries"


def project() -> Path:
    """The course's sources: unpacked into the cache, or where they are in a checkout."""
    archive = Path(__file__).with_name("project.zip")
    if not archive.exists():
        return Path(__file__).parent.parent
    name = f"project-{hashlib.sha256(archive.read_bytes()).hexdigest()[:16]}"
    return cache.made_once(name, lambda folder: shutil.unpack_archive(archive, folder))


def mkdocs(*arguments: str) -> None:
    from mkdocs.__main__ import cli  # slow to import, and --help has no need of it

    try:
        cli([*arguments, "--config-file", str(project() / "mkdocs.yml")])
    except SystemExit as ended:
        if ended.code:
            raise


def files_in(folder: Path) -> set[str]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return {path.relative_to(folder).as_posix() for path in paths}


def built_before(folder: Path) -> set[str]:
    """The files of an earlier build. Exits if the folder holds anything else."""
    if folder.exists() and not folder.is_dir():
        sys.exit(f"{folder} is a file. Name a new or empty folder.")
    record = folder / RECORD
    ours = {RECORD, *record.read_text(encoding="utf-8").splitlines()} if record.exists() else set()
    found = {name for name in files_in(folder) if Path(name).name != ".DS_Store"}
    if others := sorted(found - ours):
        sys.exit(
            f"{folder} holds {others[0]}, which is not the course's. Name a new or empty folder."
        )
    return found


def build(folder: Path) -> None:
    built_before(folder)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        mkdocs("build", "--site-dir", str(site))
        old, new = built_before(folder), files_in(site)
        (folder / RECORD).write_text("\n".join(sorted(old | new)), encoding="utf-8")
        for name in old - {RECORD}:
            (folder / name).unlink()
        shutil.copytree(site, folder, dirs_exist_ok=True)
        (folder / RECORD).write_text("\n".join(sorted(new)), encoding="utf-8")
    print(f"The site is in {folder}. Any static server can serve it.")


def serve(port: int) -> None:
    socket.create_server(("127.0.0.1", port)).close()  # fail now, not after the first build
    mkdocs("serve", "--no-livereload", "--dev-addr", f"127.0.0.1:{port}")


def main() -> None:
    parser = argparse.ArgumentParser(
        "decision-boundaries", description="Serve or build the course."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site on this computer")
    serving.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    building = commands.add_parser("build", help="write the site to a folder")
    building.add_argument("folder", type=Path, metavar="DIR", help="new, empty or an earlier build")
    given = parser.parse_args()
    try:
        serve(given.port) if given.command == "serve" else build(given.folder)
    except (OSError, OverflowError) as error:
        sys.exit(f"Could not {given.command}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
