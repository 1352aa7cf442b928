"""Former prices, dates added and cross-sells, in each format."""

import json
from datetime import date

import pytest

MAY_2 = date(2024, 5, 2)
SHOPIFY_JSON = {
    "handle": "a",
    "title": "A",
    "published_at": "2024-05-02T10:00:00-04:00",
    "variants": [{"id": 1, "price": "8.00", "compare_at_price": "10.00"}],
}
RSS = """<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>a</g:id><title>A</title>
<g:price>8 USD</g:price><pubDate>Thu, 02 May 2024 10:00:00 GMT</pubDate></item></channel></rss>"""


@pytest.mark.parametrize(
    ("content", "former_price", "added_on", "goes_with"),
    [
        ("Handle,Title,Variant Price,Variant Compare At Price\na,A,8,10\n", 10, None, []),
        ("Handle,Title,Variant Price,Variant Compare At Price\na,A,8,0.00\n", None, None, []),
        (json.dumps({"products": [SHOPIFY_JSON]}), 10, MAY_2, []),
        (RSS, None, MAY_2, []),
        (
            'ID,Type,Name,Regular price,Cross-sells\na,simple,A,8,"id:7, B"\n',
            None,
            None,
            ["7", "B"],
        ),
        (
            "sku,product_online,name,price,created_at,crosssell_skus\n"
            'a,1,A,8,"5/2/24, 3:04 PM",b\nb,1,B,8,"5/22/24, 3:04 PM",\n',
            None,
            MAY_2,
            ["b"],
        ),
        ("编号,名称,售价,原价,上架时间\na,甲,8,10,2024/05/02\n", 10, MAY_2, []),
        ("id,name,price,date added\na,A,8,2 May 2024\n", None, MAY_2, []),
        ("编号,名称,原价\na,甲,8\n", None, None, []),
        ("id,name,price,was price,date added\na,A,8,ask us,05/02/2024\n", None, None, []),
    ],
)
def test_each_format_keeps_what_it_has(read, content, former_price, added_on, goes_with):
    product = read(content).products["a"]
    [variant] = product.variants
    assert (variant.price, variant.former_price) == (8, former_price)
    assert (product.added_on, product.goes_with) == (added_on, goes_with)
