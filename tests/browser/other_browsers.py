"""Drive the system's Firefox and WebKit, which Playwright cannot: it needs builds of its own."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from itertools import count
from time import monotonic, sleep

import pytest
from websocket import create_connection

PATIENCE = 120
WIDTH, HEIGHT = 1280, 900


def eventually(look, what):
    end = monotonic() + PATIENCE
    while not (found := look()):
        assert monotonic() < end, f"Gave up waiting for {what}"
        sleep(0.1)
    return found


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on PATH. docs/running.md names its package.")


@contextmanager
def started(command, home, **settings):
    """Run a program with `home` for its files, and yield a function that reads what it printed."""
    folders = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    env = os.environ | dict.fromkeys(folders, str(home)) | settings
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(command, stdout=log, stderr=log, env=env, start_new_session=True)

    def printed():
        text = (home / "log").read_text(errors="replace")
        assert process.poll() is None, text
        return text

    try:
        yield printed
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(PATIENCE)


class Browser:
    """A tab. Each kind supplies `go`, `evaluate`, `perform` and `screenshot`."""

    def wait(self, expression):
        return eventually(lambda: self.evaluate(expression), expression)

    def click(self, selector):
        """Click with the pointer, so that a covered or collapsed button is missed."""
        x, y = self.evaluate(f"""(() => {{
          const button = document.querySelector({json.dumps(selector)});
          button.scrollIntoView({{ block: "center", behavior: "instant" }});
          const {{ x, y, width, height }} = button.getBoundingClientRect();
          return [x + width / 2, y + height / 2].map(Math.round);
        }})()""")
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": steps}])


class Firefox(Browser):
    """Speaks WebDriver BiDi."""

    def __init__(self, line):
        self.line, self.numbers = line, count()
        self.call("session.new", capabilities={})
        self.tab = {"context": self.call("browsingContext.create", type="tab")["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self.call("browsingContext.setViewport", viewport=size, **self.tab)

    def call(self, method, **params):
        self.line.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        reply = json.loads(self.line.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.call("browsingContext.navigate", url=url, wait="complete", **self.tab)

    def evaluate(self, expression):
        source = f"JSON.stringify(({expression}) ?? null)"
        done = self.call("script.evaluate", expression=source, target=self.tab, awaitPromise=False)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def perform(self, actions):
        self.call("input.performActions", actions=actions, **self.tab)

    def screenshot(self):
        return b64decode(self.call("browsingContext.captureScreenshot", **self.tab)["data"])


class WebKit(Browser):
    """Speaks classic WebDriver."""

    def __init__(self, port):
        self.port, self.session = port, "/session"
        self.session += "/" + self.call("POST", "", capabilities={})["sessionId"]
        self.call("POST", "/window/rect", width=WIDTH, height=HEIGHT)

    def call(self, method, path, **body):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as line:
            line.request(method, self.session + path, json.dumps(body) if body else None)
            reply = line.getresponse()
            value = json.load(reply)["value"]
        assert reply.status == 200, value
        return value

    def go(self, url):
        self.call("POST", "/url", url=url)

    def evaluate(self, expression):
        return self.call("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def perform(self, actions):
        self.call("POST", "/actions", actions=actions)

    def screenshot(self):
        return b64decode(self.call("GET", "/screenshot"))


@contextmanager
def firefox(home):
    options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port=0"]
    # Without this, Firefox asks Mozilla for settings as it starts.
    (home / "user.js").write_text(
        'user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");'
    )
    command = [program("firefox-esr", "firefox"), *options]
    with started(command, home, MOZ_REMOTE_SETTINGS_DEVTOOLS="1") as printed:
        address = eventually(lambda: re.search(r"ws://\S+(?=\n)", printed()), "Firefox")[0]
        line = create_connection(f"{address}/session", timeout=PATIENCE, suppress_origin=True)
        with closing(line):
            yield Firefox(line)


@contextmanager
def webkit(home):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    screen = [program("xvfb-run"), "-a", "-s", f"-screen 0 {WIDTH}x{HEIGHT}x24"]

    def listening():
        printed()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with started([*screen, program("WebKitWebDriver"), f"--port={port}"], home) as printed:
        eventually(listening, "WebKit's driver")
        browser = WebKit(port)
        yield browser
        browser.call("DELETE", "")
