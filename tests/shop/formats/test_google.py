import gzip

import pytest

from shop.infra.errors import InvalidError

G = 'xmlns:g="http://base.google.com/ns/1.0"'
ITEM = (
    "<g:id>0042</g:id><title>Café Lamp</title><g:price>15.00 EUR</g:price>"
    "<g:shipping><g:price>4.90 EUR</g:price></g:shipping><g:custom_label_0>x</g:custom_label_0>"
    "<g:availability>in_stock</g:availability><g:product_type>Home &gt; Lamps</g:product_type>"
)
RSS = f"""
<?xml version="1.0"?><rss {G}><channel><title>Shop</title><item>{ITEM}
<link>https://a.example/l</link><description><![CDATA[<p>Warm</p>]]></description></item>
</channel></rss>"""
ATOM = f"""<feed xmlns="http://www.w3.org/2005/Atom" {G}><entry><id>urn:1</id>{ITEM}
<link href="https://a.example/l"/><summary>Warm</summary></entry></feed>"""
TSV = (
    "id\ttitle\tdescription\tlink\tprice\tavailability\tproduct type\tcustom label 0\n"
    "0042\tCafé Lamp\tWarm\thttps://a.example/l\t15.00 EUR\tin stock\tHome > Lamps\tx\n"
)
HEADERS = "id,item_group_id,title,color,size,price,availability\n"


@pytest.mark.parametrize(
    "feed", [RSS, ATOM, TSV, gzip.compress(RSS.encode())], ids=["rss", "atom", "tsv", "gzip"]
)
def test_each_kind_of_feed_gives_the_same_product(read, feed):
    reading = read(feed)
    [lamp] = reading.products.values()
    assert (lamp.title, lamp.description, lamp.url) == ("Café Lamp", "Warm", "https://a.example/l")
    assert (lamp.categories, lamp.attributes) == (["Home/Lamps"], {})
    assert (reading.offers, reading.report.currency) == ({"0042": (15, None)}, "EUR")


def test_a_group_is_one_product_and_what_is_on_order_can_be_sold(read):
    reading = read(
        f"{HEADERS}1,g,Men's Red T-Shirt - Size S,Red,S,9 USD,preorder\n"
        "7,,Cap,,,5 USD,backorder\n2,g,Men's Blue T-Shirt - Size M,Blue,M,9 USD,out of stock\n"
    )
    assert reading.products["g"].title == "Men's T-Shirt"
    assert reading.products["g"].variants[1].options == {"color": "Blue", "size": "M"}
    assert reading.offers == {"1": (9, None), "2": (9, 0), "7": (5, None)}


@pytest.mark.parametrize(
    ("pattern", "title"), [("Bag ({})", "Bag"), ("Bag (2 L) - {}", "Bag (2 L)"), ("{} Bag", "Bag")]
)
def test_a_groups_title_leaves_out_the_options(read, pattern, title):
    rows = (f"{c},g,{pattern.format(c)},{c},,9 USD,in stock\n" for c in ("Red", "Navy Blue"))
    assert read(HEADERS + "".join(rows)).products["g"].title == title


@pytest.mark.parametrize("colors", [("", ""), ("Red", "Blue")])
def test_a_group_that_is_really_a_category_stays_apart(read, colors):
    rows = "1,Home,Alder Mug,{},,9 USD,in stock\n2,Home,Alder Lamp,{},,9 USD,in stock\n"
    assert list(read(HEADERS + rows.format(*colors)).products) == ["1", "2"]


@pytest.mark.parametrize(
    ("dates", "price"),
    [
        ("", 8),
        ("2016-02-24T13:00-0800/2999-02-28T15:30-0800", 8),
        ("2016-02-24T13:00-0800/2016-02-29T15:30-0800", 10),
        ("2099-01-01/9999-12-31", 10),
    ],
)
def test_a_sale_price_holds_between_its_dates(read, dates, price):
    headers = "id,title,link,availability,price,sale_price,sale_price_effective_date\n"
    assert read(f"{headers}1,Cap,,in stock,10.00 USD,8.00 USD,{dates}\n").prices == [price]


@pytest.mark.parametrize(
    ("feed", "cause"),
    [
        (RSS[:-10], "line 3: bad XML"),
        (f'<!DOCTYPE feed [<!ENTITY e "Lamp">]>{ATOM.replace("Lamp", "&e;")}', "XML entities"),
        ("<!DOCTYPE html><html><body>Log in</body></html>", "no RSS or Atom feed"),
    ],
    ids=["cut short", "entities", "a web page"],
)
def test_what_is_no_sound_feed_is_refused(read, feed, cause):
    with pytest.raises(InvalidError, match=cause):
        read(feed)


def test_a_tsv_without_quoting_keeps_its_quotation_marks(read):
    titles = ['"Big" 55" TV', '32" TV', '"Two\nlines"']
    feed = "".join(f"{n}\t{title}\t5 USD\tin stock\tx\n" for n, title in enumerate(titles))
    products = read(f"id\ttitle\tprice\tavailability\tlink\n{feed}").products.values()
    assert [product.title for product in products] == [*titles[:2], "Two lines"]


def test_columns_that_a_feed_does_not_have_are_reported(read):
    [note] = read("id,title,availability,link,Origin\n1,Tea,in stock,x,Kenya\n").report.notes
    assert note.endswith("without these columns: Origin.")
