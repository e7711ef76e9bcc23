from pathlib import Path

from playwright.sync_api import expect

from crownbook_widgets.course.pages.python import SCRIPT
from tests.browser.steps import button


def test_an_experiment_runs_an_answer_is_kept_and_the_script_downloads(open_page, server):
    page = open_page(f"{server.book}/course/binomial.html", width=360)
    for action in ("guess:10%", "run:10", "reveal"):
        button(page, action).click()
    expect(page.locator(".crs-summary:visible")).to_contain_text("of 10 rolls")
    expect(page.locator(".crs-experiment:visible")).to_contain_text("You guessed right")
    top, bottom = (part.bounding_box() for part in page.locator("mfrac > *").all()[:2])
    assert top["y"] + top["height"] <= bottom["y"]

    exercise = page.locator(".crs-exercise:visible").first
    for typed, reply in (("27,9", "add the % sign"), ("27,9 %", "Right")):
        exercise.locator("input").fill(typed)
        exercise.locator("input").press("Enter")
        expect(exercise.locator(".cb-notice")).to_contain_text(reply)
        expect(exercise.locator("input")).to_have_value(typed)
    page.wait_for_function("Object.keys(localStorage).some((k) => k.endsWith(':course-binomial'))")
    page.reload()
    expect(exercise).to_contain_text("Solved")
    expect(exercise.locator("input")).to_have_value("27,9 %")

    page.goto(f"{server.book}/course/python.html")
    with page.expect_download() as download:
        page.get_by_text("Download the script").click()
    assert download.value.suggested_filename == SCRIPT.name
    assert Path(download.value.path()).read_text("utf-8") == SCRIPT.read_text("utf-8")
