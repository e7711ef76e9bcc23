import re
import subprocess
import sys
from base64 import b64decode
from html import unescape

import nbformat
import pytest

from crownbook_widgets.course import python


@pytest.fixture(scope="module")
def offered():
    links = re.findall(r'base64,([^"]*)" download="([^"]*)"', python.downloads()._repr_html_())
    return {name: b64decode(data).decode() for data, name in links}


def blocks(html, kind):
    found = re.findall(f'<pre class="crs-{kind}".*?>(.*?)</pre>', html, re.DOTALL)
    return [unescape(re.sub("<[^>]+>", "", block)) for block in found]


def test_both_downloads_hold_the_code_shown_and_the_script_prints_what_is_shown(offered, tmp_path):
    script = tmp_path / "crownbook_tour.py"
    script.write_text(offered[script.name], encoding="utf-8")
    command = [sys.executable, "-X", "utf8", script]
    printed = subprocess.check_output(command, cwd=tmp_path, encoding="utf-8")
    shown = python.tour()._repr_html_()
    assert "".join(blocks(shown, "printed")) == printed
    assert "Laborer, after keeping 6: 52.3%" in printed

    notebook = nbformat.reads(offered["crownbook_tour.ipynb"], as_version=4)
    nbformat.validate(notebook)
    cells = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    assert cells == blocks(shown, "code")
    assert len(cells) == 6
    code = [line for line in offered[script.name].splitlines()[1:] if line and line[0] != "#"]
    assert code == [line for cell in cells for line in cell.splitlines() if line]
