from tests.catalog import PRODUCTS


async def test_health_says_what_is_indexed(http):
    health = (await http.get("/health")).json()
    assert health["catalog"]["products"] == health["catalog"]["embedded"] == len(PRODUCTS)
    assert health["models"]["text"]["on"]


async def test_browsing_pages_filters_and_sorts(http):
    query = {"category": "Watches", "in_stock": True, "sort": "price_desc", "limit": 1, "offset": 1}
    page = (await http.get("/api/products", params=query)).json()
    assert ([item["id"] for item in page["items"]], page["total"]) == (["dusk"], 3)
    assert len((await http.get("/api/products/harbor")).json()["variants"]) == 6
    assert (await http.get("/api/products/vase")).json()["price"] is None


async def test_search_always_gives_its_best_within_the_filters(http):
    body = {"query": "lawn mower", "limit": 3, "filters": {"min_price": 200}}
    items = (await http.post("/api/search/text", json=body)).json()["items"]
    assert {item["id"] for item in items} == {"biker", "sony"}


async def test_a_comparison_has_the_rows_that_differ_and_marks_gaps(http):
    table = (await http.post("/api/compare", json={"product_ids": ["dawn", "noon"]})).json()
    rows = {row["name"]: row["values"] for row in table["rows"]}
    assert (rows["price"], rows["weight"]) == (["$43.00", "$120.00"], ["30 g", None])
    assert "brand" not in rows


async def test_buttons_fill_a_cart_and_order_it(client):
    jacket = {"product_id": "harbor", "variant_id": "harbor-M-Red"}
    await client.call("POST", "/api/cart/add", jacket)
    await client.call("POST", "/api/cart/add", {"product_id": "mug", "quantity": 4})
    await client.call("POST", "/api/cart/update", {**jacket, "quantity": 2})
    cart = await client.call("POST", "/api/cart/remove", {"product_id": "mug"})
    assert [(line["options"], line["quantity"]) for line in cart["lines"]] == [
        ({"size": "M", "color": "Red"}, 2)
    ]
    quote = await client.call("POST", "/api/checkout/quote")
    order = await client.call("POST", "/api/checkout", {"quote_id": quote["quote_id"]})
    assert (order["total"]["amount"], order["payment"]) == ("150.00", "not_taken")
    assert await client.call("POST", "/api/checkout", {"quote_id": quote["quote_id"]}) == order
    assert (await client.call("GET", "/api/orders"))["items"] == [order]


async def test_bad_input_gets_a_problem_that_names_the_cause(client):
    cases = [
        ("/api/chat", '{"message": " "}', 422, "message"),
        ("/api/chat", '{"message": "%s"}' % ("x" * 2001), 422, "2000"),
        ("/api/chat", '{"message": "hi", "language": "tlh"}', 422, "en, zh"),
        ("/api/chat", '{"message": "hi", "image_id": "x"}', 404, "photo"),
        ("/api/chat", '{"message": ', 422, "not JSON"),
        ("/api/chat", "[" * 100_000, 422, "32 levels"),
        ("/api/chat", " " * 300_000, 413, "256,000 bytes"),
        ("/api/search/text", '{"query": "x", "limit": 101}', 422, "limit"),
        ("/api/search/text", '{"query": "x", "filters": {"maxprice": 1}}', 422, "maxprice"),
        ("/api/search/text", '{"query": "x", "filters": {"max_price": NaN}}', 422, "max_price"),
        ("/api/compare", '{"product_ids": ["dawn", "dawn"]}', 422, "different"),
        ("/api/compare", '{"product_ids": ["dawn", "nope"]}', 404, "nope"),
        ("/api/cart/add", '{"product_id": "dawn", "quantity": 0}', 422, "quantity"),
        ("/api/cart/add", '{"product_id": "harbor"}', 422, "variant_id"),
        ("/api/cart/add", '{"product_id": "dusk", "quantity": 4}', 409, "3 in stock"),
        ("/api/checkout/quote", "", 409, "empty"),
        ("/api/chat", '{"message": %s}' % ("[" * 600 + "]" * 600), 422, "32 levels"),
        ("/api/nowhere", "", 404, "Not Found"),
    ]  # fmt: skip
    headers = {**client.headers, "Content-Type": "application/json"}
    for path, body, status, cause in cases:
        response = await client.http.post(path, content=body, headers=headers)
        assert response.headers["content-type"] == "application/problem+json", body[:50]
        problem = response.json()
        assert (response.status_code, problem["status"]) == (status, status), problem
        assert cause in problem["detail"]
        assert problem["code"]


async def test_preferences_are_listed_and_deleted(client):
    await client.call("POST", "/api/chat", {"message": "I wear size M, and I'm allergic to soy"})
    items = (await client.call("GET", "/api/preferences"))["items"]
    assert [(item["kind"], item["value"]) for item in items] == [("allergy", "soy"), ("size", "M")]
    await client.call("DELETE", f"/api/preferences/{items[0]['id']}")
    assert (await client.call("GET", "/api/preferences"))["items"] == items[1:]
    await client.call("DELETE", "/api/preferences")
    assert (await client.call("GET", "/api/preferences"))["items"] == []


async def test_figures_too_fine_for_postgres_are_rounded(http):
    page = await http.get(
        "/api/products", params={"min_rating": "1e-300", "min_price": "0e-999999"}
    )
    assert page.json()["total"] == 2


async def test_a_lone_mark_in_the_search_box_is_no_word(http):
    body = {"query": "Dawn - Watch", "only_related": True}
    found = (await http.post("/api/search/text", json=body)).json()
    assert not found["is_guess"]


async def test_stock_and_a_highest_price_hold_for_one_variant(http, shop):
    await shop.database.execute(
        """INSERT INTO variants (product, id, position, options, option_tags, price, stock)
        SELECT key, 'gold', 9, '{}', '{}', 500, 1 FROM products WHERE id = 'gone';
        UPDATE products SET in_stock = true WHERE id = 'gone'"""
    )
    for highest, is_shown in [(20, False), (500, True)]:
        query = {"category": "Watches", "in_stock": True, "max_price": highest}
        page = (await http.get("/api/products", params=query)).json()
        assert ("gone" in [item["id"] for item in page["items"]]) == is_shown
