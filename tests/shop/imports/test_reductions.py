async def test_a_former_price_is_shown_only_while_it_is_higher(shop, load):
    async def prices():
        product = await shop.products.get("mug")
        return [money and float(money.amount) for money in (product.price, product.former_price)]

    await load("id,price,was price\nmug,0.10,0.20\n", "a.csv")
    assert await prices() == [0.1, 0.2]
    await load("id,price\nmug,0.25\n", "b.csv")
    assert await prices() == [0.25, None]
    await load("id,sale price\nmug,0.15\n", "c.csv")
    assert await prices() == [0.15, 0.25]
