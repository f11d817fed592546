"""The `decision-boundaries` command. Most tests give it a site of a few files to publish."""

import os
import shutil
import socket
import subprocess
import sys
from ipaddress import ip_address
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from lessonkit import cli
from lessonkit.site import listening
from lessonkit.site.folder import RECORD

FIRST = {"index.html": "home", "line/line.ipynb": "cells", "old/é.js": "a", "moved": "a file"}
SECOND = {"index.html": "home", "line/line.ipynb": "new cells", "moved/index.html": "a page"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def read(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {p.relative_to(folder).as_posix(): p.read_text(encoding="utf-8") for p in paths}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "mon site à moi"


@pytest.fixture
def command(monkeypatch):
    """Runs the command, and gives what it exited with, if it failed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["decision-boundaries", *map(str, arguments)])
        try:
            cli.main()
        except SystemExit as ended:
            return ended.code
        return None

    return run


@pytest.fixture
def build(command, folder, monkeypatch):
    """Builds a site of these files. With none, the command must refuse before it builds."""

    def run(files=None, meanwhile=None):
        def mkdocs(*arguments):
            assert files, "a refusal should not wait for the build"
            write(Path(arguments[arguments.index("--site-dir") + 1]), files)
            write(folder, meanwhile or {})

        monkeypatch.setattr(cli, "mkdocs", mkdocs)
        return command("build", folder)

    return run


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this account may not make symbolic links")


def test_a_rebuild_replaces_the_site_and_deletes_only_what_it_no_longer_has(build, folder):
    assert build(FIRST) is None
    assert read(folder) == FIRST
    (folder / "my empty folder").mkdir()
    (folder / "index.html").unlink()
    assert build(SECOND) is None
    assert read(folder) == SECOND
    assert (folder / "my empty folder").is_dir() and not (folder / "old").exists()
    assert build(FIRST) is None
    assert read(folder) == FIRST


def test_changed_and_added_files_are_named_and_nothing_is_touched(build, folder):
    build(FIRST)
    mine = {"line/line.ipynb": "CELLS", "old/é.js": "b", "line/notes.txt": "mine"}
    write(folder, mine)
    os.utime(folder / "line/line.ipynb", (0, 0))  # neither its date nor its size gives it away
    assert build().split("\n")[1:] == [
        "  line/line.ipynb (changed since it was built)",
        "  old/é.js (changed since it was built)",
        "  line/notes.txt (not from a build)",
        "Move them out of it and build again, or name a new or empty folder.",
    ]
    assert read(folder) == FIRST | mine
    for name in mine:
        (folder / name).unlink()
    assert build(SECOND) is None
    assert read(folder) == SECOND


def test_an_edit_made_during_the_build_is_kept(build, folder):
    build(FIRST)
    edit = {"line/line.ipynb": "mine"}
    assert "line/line.ipynb (changed" in build(SECOND, meanwhile=edit)
    assert read(folder) == FIRST | edit


def test_a_folder_of_other_things_is_refused_briefly(build, folder):
    mine = {f"photo {number}.jpg": "" for number in range(100)}
    write(folder, mine)
    message = build()
    assert "photo 0.jpg" in message and "and 80 more" in message
    assert {path.name for path in folder.iterdir()} == mine.keys()


def test_a_file_is_not_a_folder(build, folder):
    folder.write_text("mine", encoding="utf-8")
    assert "is a file" in build()
    assert folder.read_text(encoding="utf-8") == "mine"


def test_files_of_systems_and_hosts_neither_block_a_build_nor_go(build, folder):
    names = ["Thumbs.db", "old/Thumbs.db", "Desktop.ini", "line/.DS_Store", "._index.html"]
    names += [".nojekyll", "CNAME", ".git/HEAD", "line/.ipynb_checkpoints/line-checkpoint.ipynb"]
    theirs = dict.fromkeys(names, "theirs")
    write(folder, theirs)
    for files in (FIRST, SECOND):
        assert build(files) is None
        assert read(folder) == files | theirs


def test_a_site_with_its_own_cname_does_not_replace_the_owners(build, folder):
    write(folder, {"CNAME": "mine.example"})
    assert "CNAME (not from a build)" in build(FIRST | {"CNAME": "course.example"})
    assert read(folder) == {"CNAME": "mine.example"}


@pytest.mark.parametrize("name", ["line", "line/line.ipynb", RECORD])
def test_nothing_is_written_through_a_link(build, folder, tmp_path, name):
    build(FIRST)
    (elsewhere := tmp_path / "elsewhere").mkdir()
    link(folder / name, (folder / name).rename(elsewhere / "target"))
    before = read(elsewhere)
    assert f"  {name} (" in build(SECOND)
    assert read(elsewhere) == before and (folder / name).is_symlink()


@pytest.mark.parametrize("record", [b"", b"\xff\x00", b"../outside.txt"])
def test_a_damaged_record_deletes_nothing(build, folder, tmp_path, record):
    write(tmp_path, {"outside.txt": "mine"})
    build(FIRST)
    (folder / RECORD).write_bytes(record)
    before = read(tmp_path)
    assert "index.html" in build()
    assert read(tmp_path) == before


@pytest.mark.parametrize("earlier", [{}, FIRST], ids=["first build", "rebuild"])
@pytest.mark.parametrize("writes", range(4))
def test_an_interrupted_copy_does_not_block_the_next_build(
    build, folder, monkeypatch, earlier, writes
):
    if earlier:
        build(earlier)
    write_bytes, allowed = Path.write_bytes, iter(range(writes))

    def break_off(path, content):
        if next(allowed, None) is None:
            write_bytes(path, content[:2])
            raise KeyboardInterrupt
        write_bytes(path, content)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", break_off)
        assert build(SECOND) == 130
    assert build({"index.html": "third"}) is None
    assert read(folder) == {"index.html": "third"}


@pytest.fixture
def released(folder):
    """The folder as version 0.1.0 left it."""
    write(folder, FIRST | {RECORD: "\n".join(sorted(FIRST))})
    for name in FIRST:
        os.utime(folder / name, (1e9, 1e9))
    os.utime(folder / RECORD, (1e9 + 1, 1e9 + 1))


def test_an_edit_to_the_first_releases_build_is_refused(build, folder, released):
    write(folder, {"line/line.ipynb": "mine"})
    assert "line/line.ipynb (changed" in build()
    assert read(folder) == FIRST | {"line/line.ipynb": "mine"}


def test_the_first_releases_build_is_replaced_but_kept_in_case_dates_hide_an_edit(
    build, folder, released, capsys
):
    write(folder, {"line/line.ipynb": "mine"})
    os.utime(folder / "line/line.ipynb", (1e9, 1e9))
    assert build(SECOND) is None
    (kept,) = folder.glob(".earlier-build-*")
    assert kept.name in capsys.readouterr().out
    assert read(kept) == {"line/line.ipynb": "mine", "old/é.js": "a", "moved": "a file"}
    shutil.rmtree(kept)
    assert read(folder) == SECOND
    assert build(FIRST) is None
    assert read(folder) == FIRST


def test_a_failed_build_leaves_the_old_site_whole(build, folder, project):
    build(FIRST)
    project.write("docs/lessons/one.md", "# A lesson\n\n[Onwards](nowhere.md)\n")
    program = (
        "import pathlib; from lessonkit import cli; cli.project = pathlib.Path.cwd; cli.main()"
    )
    ended = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", program, "build", folder],
        cwd=project.root,
        capture_output=True,
        encoding="utf-8",
    )
    assert ended.returncode == 1
    assert "docs/lessons/one.md:3: " in ended.stderr and "Traceback" not in ended.stderr
    assert read(folder) == FIRST


@pytest.fixture
def serve(command, monkeypatch, capsys):
    """Gives a refusal, or else where the command listened and what it printed."""

    def run(*arguments):
        built, listened = [], []

        def mkdocs(*arguments):
            built.append(os.environ["SITE_URL"])
            write(Path(arguments[arguments.index("--site-dir") + 1]), FIRST)

        monkeypatch.setenv("SITE_URL", "https://pages.example/course/")
        monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
        monkeypatch.setattr(cli, "mkdocs", mkdocs)
        monkeypatch.setattr(
            cli, "serve_until_stopped", lambda _, s: listened.extend(s.getsockname())
        )
        if refusal := command("serve", "--port", 0, *arguments):
            assert not built, "a refusal should not wait for the build"
            return refusal
        host, port, *_ = listened
        printed = capsys.readouterr().out
        assert len(built) == 1 and built[0] in printed
        return host, printed.replace(f":{port}/", ":PORT/").splitlines()[:-1]

    return run


@pytest.fixture
def connections(monkeypatch):
    """Makes up what this computer is connected to. One named "unplugged" is down."""

    def pretend(**addresses):
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in addresses.items()
        }
        states = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return pretend


@pytest.fixture
def own_address():
    return str(next(iter(listening.easy_addresses()), "")) or pytest.skip("there is no network")


@pytest.mark.parametrize("arguments", [[], ["--host", "localhost"], ["--host", "127.0.0.1"]])
def test_serve_is_for_this_computer_unless_told_otherwise(serve, arguments):
    host, (here, who) = serve(*arguments)
    assert host == "127.0.0.1" and here.endswith(" http://127.0.0.1:PORT/")
    assert who.startswith("Only this computer")


def test_host_alone_prints_the_addresses_that_a_class_can_use(serve, connections):
    connections(lo="127.0.0.1", wifi="192.0.2.7", unplugged="192.0.2.8", stray="169.254.0.9")
    host, (here, _, *room) = serve("--host")
    assert host == "0.0.0.0" and here.endswith(" http://127.0.0.1:PORT/")
    assert room == ["  http://192.0.2.7:PORT/  (wifi)"]
    connections(lo="127.0.0.1", cable="169.254.0.9")  # a room with no router
    assert serve("--host")[1][2:] == ["  http://169.254.0.9:PORT/  (cable)"]
    connections(lo="127.0.0.1")
    assert "no address on a network" in serve("--host")[1][1]


def test_host_with_an_address_listens_only_there(serve, own_address):
    host, (_, _, room) = serve("--host", own_address)
    assert host == own_address and f" http://{own_address}:PORT/ " in room


def test_an_ipv6_address_is_printed_in_brackets():
    assert listening.link(ip_address("::1"), 8000) == "http://[::1]:8000/"


def test_an_address_that_this_computer_has_lost_is_named(serve, connections, own_address):
    connections(unplugged=own_address, wifi="192.0.2.77")
    cause = f"“{own_address}” is not one of this computer's IP addresses (192.0.2.77, 127.0.0.1)."
    assert serve("--host", own_address).startswith(cause)


@pytest.mark.parametrize("host", ["", "8080", "127.0.0.1:8080", "my laptop"])
def test_a_host_that_is_no_address_is_named(serve, host):
    assert f"“{host}” is not one of this computer's IP addresses" in serve("--host", host)


def test_a_port_that_cannot_be_used_is_named_before_any_build(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port, cause in [(taken.getsockname()[1], "another program"), (70_000, "65535")]:
            message = serve("--port", port)
            assert f"port {port}" in message and cause in message and "--port" in message
