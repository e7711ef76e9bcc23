"""``.ci/run`` on pretend machines, whose programs only say how they were called."""

import shutil
import subprocess

import pytest

from crownbook.sources import ROOT


@pytest.fixture
def calls(tmp_path):
    def run(*arguments, user, has=()):
        for name in ("bash", "dirname", "env"):
            (tmp_path / name).symlink_to(shutil.which(name))
        said = {name: f'echo "{name} $*" >&2' for name in ("apt-get", "python3", *has)}
        for name, script in (said | {"id": f"echo {user}", "sudo": 'echo sudo >&2; "$@"'}).items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / name).chmod(0o755)
        command, env = [ROOT / ".ci/run", *arguments], {"PATH": str(tmp_path)}
        done = subprocess.run(command, env=env, check=True, capture_output=True, text=True)
        return done.stderr.splitlines()

    return run


def test_root_installs_chromium_without_sudo(calls):
    assert calls(user=0) == [
        "apt-get -qq update",
        "apt-get -qq install -y chromium-headless-shell",
        "python3 run.py test",
    ]


def test_a_machine_with_chrome_installs_nothing(calls):
    assert calls("default", user=1001, has=["google-chrome"]) == ["python3 run.py test"]


def test_a_runner_installs_only_what_it_lacks_through_sudo(calls):
    assert calls("other-browsers", user=1001, has=["firefox", "xvfb-run", "xauth"]) == [
        "sudo",
        "apt-get -qq update",
        "sudo",
        "apt-get -qq install -y webkit2gtk-driver",
        "python3 run.py test -m other_browsers tests/browser",
    ]
