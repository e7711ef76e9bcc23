"""What the build fetches and makes is checked before anything is kept."""

import gzip
import re
import shutil
from hashlib import sha256
from zipfile import ZipFile

import pytest

from crownbook import cli, sources
from crownbook.errors import UserError
from crownbook.node import node_modules
from crownbook.sources import proof
from crownbook.static import runtime as making
from crownbook.static.numpy_wheel import numpy_on_trial, numpy_wheel
from crownbook.static.runtime import prove, published_name, runtime
from crownbook.static.site import site


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(runtime(), tmp_path / "runtime")


@pytest.mark.slow
def test_a_runtime_is_published_under_the_name_of_its_bytes(copy):
    assert [folder.name for folder in site().glob("_static/live-*")] == [published_name(copy)]
    (copy / "snapshot.bin").write_bytes(b"another build")
    assert published_name(copy) != published_name(runtime())


def test_a_garbled_snapshot_fails_the_check(copy):
    snapshot, contents = copy / "snapshot.bin", copy / "contents.js"
    memory = bytearray(gzip.decompress(snapshot.read_bytes()))
    memory[100_000:4_000_000] = bytes(3_900_000)
    size = snapshot.write_bytes(gzip.compress(memory, 1))
    contents.write_text(re.sub(r'(?<="snapshot.bin": )\d+', str(size), contents.read_text()))
    with pytest.raises(UserError, match="failed its check") as failure:
        prove(copy, proof())
    assert "damaged" not in str(failure.value), "it arrived whole, and did not run"


def test_the_check_does_not_share_the_builds_optimiser(copy):
    with (copy / "snapshot.js").open("a", encoding="utf-8") as script:
        script.write("""
        (await import("node:v8")).setFlagsFromString("--allow-natives-syntax");
        eval(`const plain = () => %IsBeingInterpreted();
          %PrepareFunctionForOptimization(plain); plain(); %OptimizeFunctionOnNextCall(plain);
          if (!plain()) throw new Error("optimised");`);""")
    prove(copy, "")


def test_a_wrong_answer_is_neither_cached_nor_published(copy, tmp_path, monkeypatch, capsys):
    wrong = proof().replace("merchant", "farmer")
    monkeypatch.setattr(making, "proof", lambda: wrong)
    monkeypatch.setattr(
        making, "_assemble", lambda folder, *_: shutil.copytree(copy, folder, dirs_exist_ok=True)
    )
    shelf = tmp_path / "cache"
    for kind, folder in {"npm": node_modules(), "numpy": numpy_wheel()}.items():
        (shelf / kind).mkdir(parents=True)
        (shelf / kind / folder.parent.name).symlink_to(folder.parent)
    monkeypatch.setenv("CROWNBOOK_CACHE", str(shelf))
    assert cli.main(["build", "--out", str(tmp_path / "out")]) == 1
    assert "failed its check" in (said := capsys.readouterr().err)
    assert "a known hand came to 0." in said
    assert not [*shelf.glob("runtime/[!.]*"), *shelf.glob("site/[!.]*"), *tmp_path.glob("out")]


def test_a_config_with_no_proof_cell_still_has_python_started(tmp_path, monkeypatch):
    folder = runtime()
    (tmp_path / "_config.yml").write_text("title: My copy\n")
    monkeypatch.setattr(sources, "ROOT", tmp_path)
    prove(folder, proof())


@pytest.fixture
def offer(tmp_path, monkeypatch):
    """Pin NumPy 2.6.0rc1, and let pip see only the wheels that a test offers."""
    shop = tmp_path / "shop"
    shop.mkdir()

    def offered(version, platform="pyemscripten_2026_0_wasm32"):
        wheel = shop / f"numpy-{version}-cp314-cp314-{platform}.whl"
        with ZipFile(wheel, "w") as files:
            info = f"numpy-{version}.dist-info"
            files.writestr(
                f"{info}/METADATA", f"Metadata-Version: 2.1\nName: numpy\nVersion: {version}\n"
            )
            files.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\n")
        return wheel

    offered.pinned = offered("2.6.0rc1")
    digest = sha256(offered.pinned.read_bytes()).hexdigest()
    (tmp_path / "pin.txt").write_text(f"numpy==2.6.0rc1 --hash=sha256:{digest}\n")
    monkeypatch.setattr("crownbook.static.numpy_wheel.NUMPY_PIN", tmp_path / "pin.txt")
    monkeypatch.setenv("CROWNBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", shop.as_uri())
    return offered


def test_the_pinned_numpy_is_taken_while_it_is_offered(offer, capsys):
    offer("2.6.0")
    with numpy_on_trial() as wheel:
        assert wheel.name == offer.pinned.name
    assert capsys.readouterr().out == ""


def test_the_newest_numpy_for_this_pyodide_stands_in_and_is_kept_only_if_it_works(offer, capsys):
    offer.pinned.unlink()
    offer("2.6.0")
    offer("2.6.1")
    offer("2.8.0", "pyemscripten_2027_0_wasm32")
    with pytest.raises(UserError, match="its check"), numpy_on_trial():
        raise UserError("It failed its check")
    assert re.search(r"2\.6\.0rc1 .* no longer offered.* 2\.6\.1", capsys.readouterr().out)
    mended = offer("2.6.2")
    with numpy_on_trial() as wheel:
        assert wheel.name == mended.name
    assert wheel.exists()


def test_a_pinned_numpy_with_other_bytes_is_refused(offer):
    offer("2.6.0")
    with ZipFile(offer.pinned, "a") as files:
        files.writestr("numpy/extra.py", "")
    with pytest.raises(UserError, match=r"(?i)could not download NumPy.*hashes"):
        numpy_wheel()


def test_no_numpy_at_all_gets_a_remedy(offer):
    offer.pinned.unlink()
    with pytest.raises(UserError, match=r"could not download NumPy.*Check the network"):
        numpy_wheel()
