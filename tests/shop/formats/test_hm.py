import pytest

from shop.infra.errors import InvalidError

ARTICLES = (
    "article_id,product_code,prod_name,product_type_name,product_group_name,"
    "graphical_appearance_name,colour_group_name,index_group_name,detail_desc\n"
    "0100000001,0100000,Linen top,Top,Garment Upper body,Solid,Black,Ladieswear,Airy.\n"
    "100000002,100000,Linen top,Top,Unknown,Unknown,White,Baby/Children,\n"
)
TRANSACTIONS = (
    "t_dat,customer_id,article_id,price,sales_channel_id\n"
    f"2020-09-01,a,0100000001,{19.99 / 590},2\n"
    f"2020-09-01,b,100000001,{17.99 / 590},2\n"
    f"2019-01-01,c,0100000001,{29.99 / 590},1\n"
)


def test_articles_alone_have_no_price(read):
    reading = read(ARTICLES)
    first, second = reading.products.values()
    assert reading.offers == {"0100000001": (None, None), "0100000002": (None, None)}
    assert first.categories == ["Ladieswear/Garment Upper body/Top"]
    assert (second.categories, second.attributes) == (["Baby & Children/Top"], {"type": ["Top"]})


@pytest.mark.parametrize("files", [(ARTICLES, TRANSACTIONS), (TRANSACTIONS, ARTICLES)])
def test_transactions_give_the_latest_full_price_and_the_popularity(read, files):
    reading = read(*files)
    assert reading.prices == [19.99, None]
    assert [product.popularity for product in reading.products.values()] == [3, 0]
    assert "multiplied by 590" in reading.report.notes[0]


def test_the_merchant_may_give_the_scale(read):
    assert read(ARTICLES, TRANSACTIONS, price_factor=5900).prices == [199.9, None]


def test_transactions_alone_are_refused(read):
    with pytest.raises(InvalidError, match="import it with H&M's articles"):
        read(TRANSACTIONS)
