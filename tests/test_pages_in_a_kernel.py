"""Every page runs under real IPython, as in Voila and JupyterLab. One kernel serves them all."""

import json

import pytest
from jupyter_client.manager import run_kernel

from crownbook.sources import ROOT, pages


@pytest.fixture(scope="module")
def run():
    with run_kernel() as kernel:

        def cell(source):
            said = []
            reply = kernel.execute_interactive(source, timeout=120, output_hook=said.append)
            if reply["content"]["status"] != "ok":
                raise RuntimeError(reply["content"]["evalue"])
            return [message["msg_type"] for message in said]

        yield cell


@pytest.mark.parametrize("page", [page.name for page in pages()])
def test_each_cell_shows_something_and_prints_nothing(run, page):
    run("%reset -f")
    for cell in json.loads((ROOT / f"{page}.ipynb").read_text(encoding="utf-8"))["cells"]:
        if cell["cell_type"] == "code":
            said = run("".join(cell["source"]))
            assert "execute_result" in said
            assert "stream" not in said


def test_a_cell_that_raises_fails(run):
    with pytest.raises(RuntimeError, match="division by zero"):
        run("3 / 0")
