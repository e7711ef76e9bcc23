import sys
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from crownbook.static.publish import publish
from crownbook.static.site import site
from tests.books import file_server, running
from tests.browser.chromium import launch

PATIENCE = 60_000


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if chromium is None:
            pytest.skip("Chromium is missing: install it, or set CROWNBOOK_CHROMIUM to its path")
        yield chromium
        chromium.close()


@pytest.fixture
def problems():
    """Console errors and outside requests. A test that expects some clears the list."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def contexts():
    return []


def close(contexts):
    while contexts:
        context = contexts.pop()
        for page in context.pages:
            page.goto("about:blank")
        context.close()


@pytest.fixture
def open_page(browser, problems, contexts):
    def opened(address, width=1280, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE)

        def requested(request):
            url = urlsplit(request.url)
            if url.scheme not in {"blob", "data"} and url.netloc != urlsplit(address).netloc:
                problems.append(f"outside request: {request.url}")

        context.on("request", requested)
        page = context.new_page()
        page.on("console", lambda said: said.type == "error" and problems.append(said.text))
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.goto(address, wait_until="commit")
        return page

    yield opened
    close(contexts)


@pytest.fixture(scope="package")
def published(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    publish(site(), root / "some/sub path")
    return root


@pytest.fixture
def server(published, contexts):
    with file_server(published) as plain:
        plain.book = f"{plain.address}/some/sub%20path/book"
        yield plain
        close(contexts)  # first, or a download under way would log an error


@pytest.fixture(scope="package")
def voila():
    with running(sys.executable, "-m", "crownbook", "app", "--port", "0") as started:
        yield started


@pytest.fixture(params=["static", "voila"])
def address(request):
    if request.param == "static":
        return f"{request.getfixturevalue('server').book}/{{}}.html".format
    return f"{request.getfixturevalue('voila')[1]}/voila/render/{{}}.ipynb".format
