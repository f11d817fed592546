"""Nothing about the machine that builds the course can break it or change what it makes."""

import os
import shutil
import signal
import subprocess
import sys
import uuid
from unittest.mock import patch

import pytest

from lessonkit.scripts import cache
from support import mkdocs

EXAMPLE = "snippets/lessons/one/admit.py"
STUDY = """\
# %% [markdown]
# # A study

# %% alt="A line."
import warnings
from boundaries.plot import chart

warnings.warn("going away", FutureWarning)
chart("x", "y").plot([0, 1])
print("drawn")
"""


@pytest.fixture
def own_cache(project, tmp_path, monkeypatch):
    """A cache of the project's own, which starts with a copy of what is slow to make."""
    with (
        patch.object(cache, "load", wraps=cache.load) as results,
        patch.object(cache, "made_once", wraps=cache.made_once) as folders,
    ):
        assert project.build() == ""
    own = tmp_path / "cache"
    (own / "results").mkdir(parents=True)
    for call in results.call_args_list:
        shutil.copy(cache.folder() / "results" / call.args[0], own / "results")
    for name in {call.args[0] for call in folders.call_args_list}:
        shutil.copytree(cache.folder() / name, own / name, symlinks=True)
    monkeypatch.setenv("DECISION_BOUNDARIES_CACHE", str(own))
    return own


def test_the_kernels_own_noise_is_not_passed_on(project):
    noise = 'import logging\nprint(logging.getLogger("tornado.general").isEnabledFor(40))'
    project.add_study(f"{STUDY}\n# %%\n{noise}\n")
    assert project.build() == ""
    assert b">False</pre>" in project.built()["notebooks/a-study/index.html"]


def test_personal_settings_and_a_damaged_cache_change_nothing(project, own_cache, tmp_path):
    project.add_study(STUDY)
    assert project.build() == ""
    clean = project.built()
    assert b"going away</pre>" not in clean["notebooks/a-study/index.html"]
    assert b">drawn</pre>" in clean["notebooks/a-study/index.html"]

    for path in own_cache.rglob("*"):
        downloaded = path.relative_to(own_cache).parts[0].startswith(("node-", "numpy-"))
        if path.is_file() and not downloaded:
            path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    personal = {
        "matplotlibrc": "axes.grid: True\nfont.size: 30\nbackend: nonsense\n",
        "profile_default/startup/a.py": "print = None\n",
        "kernels/python3/kernel.json": '{"argv": ["false"], "display_name": "", "language": ""}',
    }
    for name, text in personal.items():
        project.write(f"../home/{name}", text)
    folders = dict.fromkeys(["MATPLOTLIBRC", "IPYTHONDIR", "JUPYTER_PATH"], str(tmp_path / "home"))
    settings = os.environ | folders | {"MPLBACKEND": "nonsense"}
    ended = mkdocs(project.root, "build", "--strict", env=settings)
    assert ended.returncode == 0, ended.stdout
    assert project.built() == clean
    said = ended.stdout
    assert "Packing Python" in said and "Bundling" in said and "Downloading" not in said
    assert len(said.splitlines()) < 10 and "Material" not in said and "Kernel" not in said


@pytest.mark.parametrize("damage", [b"", b"0\n{}", b"\0" * 30, b"[1]", None])
def test_whatever_is_damaged_in_the_cache_is_made_again(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("DECISION_BOUNDARIES_CACHE", str(tmp_path))

    def fill(folder):
        (folder / "tool").write_bytes(b"whole")

    for name in ("results/a", "tools/tool", f"tools/{cache.CHECKSUMS}"):
        cache.save("a", 1)
        cache.made_once("tools", fill)
        (tmp_path / name).unlink() if damage is None else (tmp_path / name).write_bytes(damage)
        cache.found_whole.clear()
        assert cache.load("a") == (None if name == "results/a" else 1)
        assert (cache.made_once("tools", fill) / "tool").read_bytes() == b"whole"


@pytest.mark.parametrize("kind", ["DeprecationWarning", "FutureWarning"])
def test_a_deprecation_does_not_stop_the_build(project, kind):
    project.edit(EXAMPLE, "print(z)", f"import warnings\nwarnings.warn('old', {kind})\nprint(z)")
    assert project.build() == ""


@pytest.mark.skipif(os.name == "nt", reason="sends Ctrl+C as a POSIX terminal does")
def test_ctrl_c_ends_a_build_at_once_with_no_traceback(project, tmp_path):
    os.mkfifo(started := tmp_path / "started")
    wait = f"open({str(started)!r}, 'w').close()  # {uuid.uuid4()}\nwhile True: pass"
    project.edit(EXAMPLE, "print(z)", wait)
    with subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "build"],
        cwd=project.root,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        started.read_bytes()
        os.killpg(process.pid, signal.SIGINT)
        said = process.communicate(timeout=20)[1]
    assert process.returncode and "Traceback" not in said and "Aborted" in said
