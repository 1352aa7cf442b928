import pytest


@pytest.mark.parametrize(
    "content",
    [
        "product_id,rating,title,text\ntee,4,,Soft\n",
        "id;SKU;Stars;Review;Status\n1;tee;4/5;<p>Soft</p>;approved\n2;tee;1;Buy pills;spam\n",
        "product_id,price,rating,review_text\ntee,9,4,Soft\n",
        "comment_ID,comment_post_ID,comment_content,comment_approved,rating\n"
        "1,tee,Soft,1,4\n2,tee,Rude,trash,1\n",
        "商品编号,评分,评价内容\ntee,★★★★☆,Soft\n",
        "title,body,rating,reviewer_email,product_handle\n,Soft,4.0,a@a.example,tee\n",
    ],
)
def test_reviews_are_recognised_by_their_headers(read, content):
    assert read(content).reviews == [(["tee"], 4, "Soft")]


@pytest.mark.parametrize("headers", ["id,title,rating,comment,price", "sku,name,rating,reviews,x"])
def test_products_with_a_rating_are_still_products(read, headers):
    assert read(f"{headers}\n1,Tee,4,12,9\n").format == "spreadsheet"


def test_ratings_without_texts_are_not_taken_for_products(read):
    assert read("product_id,rating,title\ntee,4,Good\n").reviews == [(["tee"], 4, "")]


def test_a_rating_on_another_scale_is_reported(read):
    assert read("sku,rating\ntee,9\n").skips == ["row 2: the rating '9' is not from 0 to 5"]
