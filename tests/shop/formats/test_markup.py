import pytest

from shop.text.markup import text_of


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>One<br>two</p><style>p {}</style><!-- x -->th<b>ree</b>", "One\ntwo\nthree"),
        ("<table><tr><td>Weight</td><td>2&nbsp;kg</td></tr></table>", "Weight 2 kg"),
        ("&lt;p&gt;Salt &amp;amp; pepper&lt;/p&gt;", "Salt & pepper"),
        ("Sizes <XL>, 3 < 5, cut&copy", "Sizes <XL>, 3 < 5, cut&copy"),
        ("<script>alert(1)</script>", ""),
    ],
)
def test_html_becomes_text(markup, text):
    assert text_of(markup) == text
