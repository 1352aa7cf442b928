"""A small catalogue whose every price and stock level the tests can state."""

import json


def variants(product_id, sizes, colors, stock=5, **special):
    return [
        {
            "id": f"{product_id}-{size}-{color}",
            "options": {"size": size, "color": color},
            "stock": special.get(f"{size}_{color}", stock),
        }
        for size in sizes
        for color in colors
    ]


def product(product_id, title, category, price, description="", **more):
    basics = {"id": product_id, "title": title, "price": price, "description": description}
    return {**basics, "categories": [category], "currency": "USD", **more}


def reviews(*ratings):
    return [
        {"rating": rating, "title": "Review", "text": f"I give it {rating}."} for rating in ratings
    ]


PRODUCTS = [
    product(
        "dawn",
        "Dawn Watch",
        "Gear/Watches",
        "43.00",
        "A light watch.",
        stock=10,
        brand="Norra",
        attributes={"weight": ["30 g"], "material": ["Plastic"]},
        reviews=reviews(3, 2, 3),
        translations={"zh": {"title": "晨光手表", "description": "一款轻巧的手表。"}},
    ),
    product(
        "dusk",
        "Dusk Watch",
        "Gear/Watches",
        "55.00",
        "It glows at night.",
        stock=3,
        brand="On",
        attributes={"weight": ["60 g"], "waterproof": ["Yes"]},
        reviews=reviews(5, 5, 5, 4),
        faq=[{"question": "Does it have an alarm?", "answer": "Two of them."}],
    ),
    product(
        "noon",
        "Noon Watch",
        "Gear/Watches",
        "120.00",
        "A dress watch.",
        stock=10,
        brand="Norra",
        attributes={"material": ["Leather"], "waterproof": ["No"]},
    ),
    product("gone", "Midnight Watch", "Gear/Watches", "10.00", "The last ones have gone.", stock=0),
    product(
        "harbor",
        "Harbor Jacket",
        "Women/Jackets",
        "75.00",
        "Keeps the rain out.",
        attributes={"material": ["Nylon"]},
        variants=variants("harbor", ["S", "M", "L"], ["Red", "Black"], L_Red=0),
    ),
    product(
        "biker",
        "Biker Jacket",
        "Men/Jackets",
        "210.00",
        "Soft and heavy.",
        attributes={"material": ["Leather"]},
        variants=variants("biker", ["M", "L"], ["Black"]),
    ),
    product(
        "trail",
        "Trail Shoes",
        "Gear/Shoes",
        "90.00",
        "They grip wet rock.",
        variants=variants("trail", ["41", "42"], ["Blue"]),
    ),
    product(
        "sony",
        "WH-1000XM5 Wireless Headphones",
        "Audio/Headphones",
        "299.00",
        "Very quiet.",
        brand="Sony",
        translations={"zh": {"title": "索尼无线降噪耳机"}},
    ),
    product("case", "Headphone Case", "Audio/Accessories", "15.00", "A hard shell.", stock=20),
    product(
        "fresh",
        "Fresh Sunscreen",
        "Skin/Sunscreens",
        "19.00",
        "Dries at once.",
        stock=9,
        attributes={"ingredients": ["Alcohol denat.", "Zinc"]},
    ),
    product(
        "calm", "Calm Sunscreen", "Skin/Sunscreens", "26.00", "An alcohol-free lotion.", stock=9
    ),
    product("crunch", "Crunch Granola", "Food/Granola", "9.50", "Baked with almonds.", stock=9),
    product("plain", "Plain Granola", "Food/Granola", "6.10", "Ingredients: oats.", stock=9),
    product("mug", "Speckled Mug", "Home/Mugs", "0.10", "Stock is not tracked."),
    product("vase", "Mystery Vase", "Home/Vases", None, "Its price is not set."),
]


def write_catalog(path, products=PRODUCTS):
    lines = (json.dumps(product, ensure_ascii=False) + "\n" for product in products)
    path.write_text("".join(lines), "utf-8")
    return path
