import json
import os

import pytest

from crownbook.errors import UserError
from crownbook.static.publish import MANIFEST, publish


def folder(path, **files):
    for name, content in files.items():
        file = path / name.replace("__", "/")
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(content)
    return path


def contents(path):
    files = (file for file in path.rglob("*") if file.is_file() and file.name != MANIFEST)
    return {"__".join(file.relative_to(path).parts): file.read_text() for file in files}


def test_a_rebuild_replaces_its_own_files_and_leaves_the_rest(tmp_path):
    out = folder(tmp_path / "out", CNAME="mine")
    publish(folder(tmp_path / "one", index="1", old__page="1", kept__page="1"), out)
    folder(out, kept__notes="mine")
    publish(folder(tmp_path / "two", index="2"), out)
    assert contents(out) == {"CNAME": "mine", "index": "2", "kept__notes": "mine"}
    assert not (out / "old").exists()


@pytest.mark.parametrize("mine", [{"index": "mine"}, {"book": "mine"}, {"index__inner": "mine"}])
def test_a_file_in_the_way_stops_everything(tmp_path, mine):
    out = folder(tmp_path / "out", **mine)
    with pytest.raises(UserError, match=r"in the way.*--out"):
        publish(folder(tmp_path / "site", about="1", book__page="1", index="1"), out)
    assert contents(out) == mine


def test_an_edited_file_is_neither_replaced_nor_removed(tmp_path):
    out = tmp_path / "out"
    publish(folder(tmp_path / "one", index="1", old="1"), out)
    folder(out, old="edited")
    publish(folder(tmp_path / "two", index="2"), out)
    assert contents(out) == {"index": "2", "old": "edited"}
    folder(out, index="edited")
    with pytest.raises(UserError, match="index is in the way"):
        publish(tmp_path / "one", out)


def test_nothing_is_written_through_a_link(tmp_path):
    out, elsewhere = folder(tmp_path / "out", a="a"), folder(tmp_path / "elsewhere", b="b")
    (out / "book").symlink_to(elsewhere)
    with pytest.raises(UserError, match="in the way"):
        publish(folder(tmp_path / "site", book__page="1"), out)
    assert contents(elsewhere) == {"b": "b"}


def test_a_manifest_cannot_reach_outside_the_folder(tmp_path):
    site, out = folder(tmp_path / "site", index="1"), tmp_path / "out"
    publish(site, out)
    manifest = json.loads((out / MANIFEST).read_text())
    manifest["files"] |= dict.fromkeys(
        ["../site/index", str(site / "index")], manifest["files"]["index"]
    )
    (out / MANIFEST).write_text(json.dumps(manifest))
    publish(site, out)
    assert contents(site) == {"index": "1"}


def test_a_copy_that_fails_leaves_the_last_site_whole(tmp_path, monkeypatch):
    out = tmp_path / "out"
    publish(folder(tmp_path / "one", a="1", b="1"), out)

    def full_disk(source, target, **_):
        folder(target, a="2")
        raise OSError("No space left on device")

    monkeypatch.setattr("shutil.copytree", full_disk)
    with pytest.raises(OSError, match="No space"):
        publish(folder(tmp_path / "two", a="2", b="2"), out)
    assert contents(out) == {"a": "1", "b": "1"}


def test_an_undone_edit_is_dated_anew_and_an_unchanged_file_keeps_its_date(tmp_path):
    first, out = folder(tmp_path / "one", index="1", same="1"), tmp_path / "out"
    publish(folder(tmp_path / "two", index="2", same="1"), out)
    for date, place in ((1000, first), (2000, out)):
        for name in ("index", "same"):
            os.utime(place / name, (date, date))
    publish(first, out)
    assert (out / "index").stat().st_mtime > 2000
    assert (out / "same").stat().st_mtime == 2000


def test_an_owners_page_for_wrong_addresses_is_kept(tmp_path):
    out = folder(tmp_path / "out", **{"404.html": "mine"})
    for edition in "12":
        publish(folder(tmp_path / edition, index=edition, **{"404.html": "ours"}), out)
        assert contents(out) == {"404.html": "mine", "index": edition}
