from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st

from crownbook_widgets.kit.markup import Html, button, tag


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, name, attributes):
        self.tags.append((name, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@given(st.text(alphabet="<>&\"' ;/=#abscript"))
def test_text_stays_text_in_content_and_in_attributes(words):
    parsed = Parsed(tag("p", [words], title=words))
    assert parsed.tags == [("p", {"title": words})]
    assert parsed.text == words


def test_markup_nests_and_classes_come_from_the_name():
    assert tag("p.a.b", Html("<br>"), None, hidden=False) == '<p class="a b"><br></p>'


def test_a_button_that_cannot_act_still_sends_its_action():
    ((_, attributes),) = Parsed(button("roll", "Roll", able=False)).tags
    assert attributes["data-action"] == "roll"
    assert attributes["aria-disabled"] == "true"
    assert "disabled" not in attributes
