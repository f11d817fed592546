"""The `decision-boundaries` command, for an installed copy of the course."""

import argparse
import hashlib
import os
import shutil
import signal
import sys
import tempfile
from pathlib import Path

from lessonkit.scripts import cache
from lessonkit.site.folder import Refusal, SiteFolder
from lessonkit.site.listening import EVERY_NETWORK, THIS_COMPUTER, links_to, listen
from lessonkit.site.serving import application, serve_until_stopped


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


def build(path: Path) -> None:
    folder = SiteFolder(path)
    folder.survey()  # fail now, not after the build
    path.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        mkdocs("build", "--site-dir", str(site))
        kept = folder.replace_with(site)
    print(f"The site is in {path}. Any static server can serve it.")
    if kept:
        print(
            "The earlier build's record can't show whether you edited its files, so those that "
            f"were replaced are kept in {kept}. Delete that folder if you changed none."
        )


def directions(here: str, room: dict[str, str], host: str) -> str:
    lines = [f"The course is at {here}"]
    if room:
        lines.append("Students on the same network type:")
        lines += [f"  {link}  ({connection})" for link, connection in room.items()]
    elif host == EVERY_NETWORK:
        lines.append("This computer has no address on a network. Join one, then start again.")
    else:
        lines.append("Only this computer can reach it. Use --host alone to let a class in.")
    return "\n".join([*lines, "Press Ctrl-C to stop."])


def serve(host: str, port: int) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that this too clears up
    with (
        listen(host, port) as listener,  # fail now, not after the build
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch,
    ):
        here, room = links_to(listener)
        os.environ["SITE_URL"] = next(iter(room), here)  # for the 404 page and the notebooks' links
        site = Path(scratch, "site")
        mkdocs("build", "--site-dir", str(site))
        answer = application(site)
        print(directions(here, room, host), flush=True)
        serve_until_stopped(answer, listener)


def main() -> None:
    parser = argparse.ArgumentParser(
        "decision-boundaries", description="Serve or build the course."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="serve the site to this computer, or to a class")
    serving.add_argument(
        "--host",
        nargs="?",
        default=THIS_COMPUTER,
        const=EVERY_NETWORK,
        metavar="ADDRESS",
        help="let other computers in, at one of this computer's addresses or at them all",
    )
    serving.add_argument("--port", type=int, default=8000, metavar="N", help="default: 8000")
    building = commands.add_parser("build", help="write the site to a folder")
    building.add_argument("folder", type=Path, metavar="DIR", help="new, empty or an earlier build")
    given = parser.parse_args()
    try:
        serve(given.host, given.port) if given.command == "serve" else build(given.folder)
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"Could not {given.command}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
