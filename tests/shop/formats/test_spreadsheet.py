import gzip
import io
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from shop.infra.errors import InvalidError

CLEAN = "SKU,Name,Price,Stock\n0042,Crème brûlée set,1299.50,3\n12.50,Men’s café mug,0.50,\n"
EUROPEAN = CLEAN.replace(",", ";").replace("1299.50", "1.299,50").replace("0.50", "0,5")
CHINESE = "商品编号,商品名称,价格（元）,库存,材质,进货价\nA1,陶瓷马克杯,￥39.9,缺货,陶瓷,12\n"


def workbook(*rows, formats=()):
    book, file = Workbook(), io.BytesIO()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Products")
    for row in rows:
        sheet.append(row)
    for cell, number_format in formats:
        sheet[cell].number_format = number_format
    book.save(file)
    return file.getvalue()


SAVED = {
    "semicolons": EUROPEAN,
    "sep": f"sep=;\r\n{EUROPEAN}",
    "tabs": CLEAN.replace(",", "\t"),
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1252": EUROPEAN.encode("cp1252"),
    "gzip": gzip.compress(CLEAN.encode()),
    "title row": f"Products,,,\nPrices, as of March\n\n{CLEAN}",
    "blank rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "formulas": CLEAN.replace("0042", '="0042"'),
    "padding": CLEAN.replace(",", " , "),
    "total": f"{CLEAN}Total,,1300.00,3\n",
    "xlsx": workbook(
        ["Price list"],
        ["SKU", "Name", "Price", "Stock"],
        [42, "Crème brûlée set", 1299.4 + 0.1, 3.0],
        [12.5, "Men’s café mug", 0.5],
        formats=[("A3", "0000"), ("A4", "0.00")],
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_gives_the_same_catalogue(read, way):
    reading = read(SAVED[way])
    assert reading.offers == {"0042": (1299.5, 3), "12.50": (0.5, None)}
    assert (reading.products, reading.skips) == (read(CLEAN).products, [])


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_chinese_headers(read, encoding):
    reading = read(CHINESE.encode(encoding))
    [mug] = reading.products.values()
    assert (mug.title, mug.attributes) == ("陶瓷马克杯", {"材质": ["陶瓷"]})
    assert (reading.offers, reading.report.currency) == ({"A1": (39.9, 0)}, "CNY")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["Lampe grün", "Müsli", "Men’s tee", "TOUGHGRIP™ ®", "Größe"])
def test_one_accented_word_is_not_taken_for_chinese(read, title, encoding):
    assert read(f"id;title\n1;{title}\n".encode(encoding)).products["1"].title == title


def test_the_encoding_shows_only_far_into_the_file(read):
    filler = "".join(f"{number},Mug,{'plain ' * 100}\n" for number in range(300))
    content = f"id,title,description\n{filler}x,陶瓷马克杯,可以放进洗碗机\n".encode("gbk")
    assert read(content).products["x"].title == "陶瓷马克杯"


def test_another_encoding_can_be_named(read):
    assert read("id,title\n1,Łyżka\n".encode("cp1250"), encoding="cp1250").products["1"].title == (
        "Łyżka"
    )


@pytest.mark.parametrize(
    ("cell", "stock"),
    [
        ("1,200", 1200),
        ("5.0", 5),
        ("-3", 0),
        ("In stock", None),
        ("Sold out", 0),
        ("?", None),
        ("20罐", 20),
        ("4 left", 4),
        ("暂时缺货", 0),
    ],
)
def test_stock(read, cell, stock):
    assert read(f"title;stock\nLamp;{cell}\n").stocks == [stock]


@pytest.mark.parametrize(
    ("cell", "stocks"), [("Not in stock", [0]), ("In stock", [None]), ("", [None]), ("Gone", [])]
)
def test_an_availability_that_is_not_understood_is_never_guessed(read, cell, stocks):
    reading = read(f"title;price;availability\nLamp;5;{cell}\n")
    assert (reading.stocks, bool(reading.skips)) == (stocks, not stocks)


def test_rows_with_one_id_are_variants(read):
    reading = read(
        "id,title,colour,sizes,price,status,Weight (kg),Unit cost,Notes\n"
        'a,Tee,Red,"S, M",9,active,"0,2",3,slow seller\nb,Cap,,,5,draft,,,\n'
        "a,,Blue,S,8,,,,\na,,Blue,S,7,,,,\n"
    )
    assert reading.offers == {"a:Red:S": (9, None), "a:Red:M": (9, None), "a:Blue:S": (8, None)}
    assert reading.products["a"].attributes == {"Weight": ["0.2 kg"]}
    assert reading.unpublished == ["b"]
    assert reading.skips == [
        "row 5: it repeats the product of row 4, and no option tells them apart"
    ]


def test_any_column_can_tell_variants_apart(read):
    reading = read("title,flavour,origin,price\nTea,Mint,Kenya,4\nTea,Peach,Kenya,5\n")
    [tea] = reading.products.values()
    assert [variant.options for variant in tea.variants] == [
        {"flavour": "Mint"},
        {"flavour": "Peach"},
    ]
    assert tea.attributes == {"origin": ["Kenya"]}


def test_a_parents_row_gives_its_variants_their_title_and_price(read):
    reading = read("sku,parent,title,size,price\nT-S,T,,S,\nT,,Tee,,9\nT-M,T,,M,10\n")
    assert reading.products["T"].title == "Tee"
    assert reading.offers == {"T-S": (9, None), "T-M": (10, None)}


def test_rows_can_be_joined_by_their_title(read):
    reading = read("SKU,Name,Size\nT1,Tee,S\nT2,Tee,M\n", mapping={"parent": "Name"})
    assert (list(reading.products), list(reading.offers)) == (["Tee"], ["T1", "T2"])


def test_without_ids_a_product_keeps_the_one_that_its_title_gives(read):
    before = read("name,price\nC++ Primer,5\nC# Primer,6\n").products
    after = read("name,price\nC# Primer,7\nNew,1\nC++ Primer,5\n").products
    assert len(before) == 2
    assert [after[key].title for key in before] == ["C++ Primer", "C# Primer"]


GERMAN = "Liste\nNr;Bezeichnung;VK;Regal\n1;Lampe;12,50;A7\n"


def test_unknown_headers_are_listed_with_the_map_to_use(read):
    with pytest.raises(InvalidError, match=r"row 2: .*'Bezeichnung', 'VK'.*--map \"title=HEADER\""):
        read(GERMAN)
    reading = read(
        GERMAN, mapping={"id": "nr", "title": "Bezeichnung", "price": "VK", "ignore": "Regal"}
    )
    assert (reading.offers, reading.products["1"].attributes) == ({"1": (12.5, None)}, {})


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (CLEAN, {"mapping": {"price": "Prize"}}, "'Prize', which is not among the headers: 'SKU'"),
        (CLEAN, {"mapping": {"prize": "Price"}}, "'prize' is none of: title"),
        (CLEAN, {"format": "magneto"}, "Choose from: .*magento"),
        (CLEAN, {"encoding": "rot13"}, "not an encoding"),
        (CLEAN.replace("Men", '"Men'), {}, "row 3: a quotation mark"),
        (CLEAN.replace("Price", "Price (cents)"), {}, "the prices are in 'cents'"),
        (SAVED["xlsx"][:900], {}, "no readable xlsx"),
        (b"", {}, "it is empty"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(read, content, options, cause):
    with pytest.raises(InvalidError, match=cause):
        read(content, **options)


@pytest.mark.parametrize(
    ("row", "cause"),
    [("7,Lamp,12,50,3\n", "5 cells under 4 headers"), ("7,Lamp,12", "ends in the middle")],
)
def test_a_row_out_of_shape_is_skipped(read, row, cause):
    reading = read(CLEAN + row)
    [skip] = reading.skips
    assert (len(reading.products), skip[:5], cause in skip) == (2, "row 4", True)


@pytest.mark.parametrize("first", ["id,title\na,Tea", "sku,title\na,Tea", "brand,title\nLu,Tea"])
def test_cells_merged_down_a_product_keep_its_variants(read, first):
    headers, names = first.split()
    reading = read(f"{headers},size,price\n{names},50 g,5\n,,250 g,20\n,,,7\n,,1 kg,70\n")
    [tea] = reading.products.values()
    assert [(v.options["size"], v.price) for v in tea.variants] == [("50 g", 5), ("250 g", 20)]
    assert reading.skips == [f"row {number}: it names no product" for number in (4, 5)]


@pytest.mark.parametrize(
    ("number_format", "currency"),
    [
        ('#,##0.00\\ "€"', "EUR"),
        ("[$£-809]#,##0.00", "GBP"),
        ("[$CHF-807] 0.00", "CHF"),
        ('_ "￥"* #,##0.00_ ;_ "￥"* \\-#,##0.00_ ', "CNY"),
        ('"$"#,##0.00', None),
        ('[$-409]0.00" each"', None),
    ],
)
def test_a_workbook_keeps_its_currency_in_the_format_of_a_cell(read, number_format, currency):
    reading = read(workbook(["名称", "价格"], ["Tea", 1299.5], formats=[("B2", number_format)]))
    assert (reading.prices, reading.report.currency) == ([1299.5], currency)


def test_a_unit_in_the_format_of_a_cell_is_no_currency(read):
    rows = ["Name", "Stock", "Length"], ["Rope", 3, 20]
    reading = read(workbook(*rows, formats=[("B2", '0 "cup"'), ("C2", '0 "ft"')]))
    [rope] = reading.products.values()
    assert (reading.stocks, rope.attributes) == ([3], {"Length": ["20"]})


@pytest.mark.parametrize(
    ("titles", "title"),
    [(("Tee - Red", "Tee - Blue"), "Tee"), (("Plain tee", "Dyed tee"), "Plain tee")],
)
def test_a_product_is_not_named_after_one_of_its_colours(read, titles, title):
    reading = read("id,title,color\na,{},Red\na,{},Blue\n".format(*titles))
    assert reading.products["a"].title == title


@pytest.mark.parametrize(
    ("product_id", "skip"),
    [("a", "row 3: it has the id of row 2, but is another"), ("6.9E+12", "row 2: a spreadsheet")],
)
def test_two_products_under_one_id_are_not_merged(read, product_id, skip):
    reading = read(f"id,title,color\n{product_id},Tee,Red\n{product_id},Lamp,Blue\n")
    assert (reading.products, reading.skips[0][: len(skip)]) == ({}, skip)


@pytest.mark.parametrize(
    ("header", "cell", "variants"),
    [
        ("size", "110,120,130", 3),
        ("size", "2,000 x 3,000 mm", 1),
        ("规格", "250g/罐，2罐装", 1),
        ("规格", "原味、蜜桃", 2),
    ],
)
def test_a_comma_makes_variants_only_of_colours_and_sizes(read, header, cell, variants):
    assert len(read(f"title;{header}\nTea;{cell}\n").offers) == variants


@pytest.mark.parametrize(
    ("headers", "currency"),
    [
        ("商品名稱,價格（元）,庫存,進貨價,是否下架", "CNY"),
        ("Name,Price in EUR,Stock on hand,COGS,Hidden", "EUR"),
        ("Name,Price £,Qty available,Cost,Discontinued", "GBP"),
        ("Name,Sale price (EUR),Stock,Cost,Draft", "EUR"),
    ],
)
def test_headers_in_other_wordings(read, headers, currency):
    reading = read(f"{headers}\nTea,5,3,2,no\nOld tea,5,3,2,yes\n,,6,合计,\n")
    [tea] = reading.products.values()
    assert (reading.prices, reading.stocks, reading.report.currency) == ([5], [3], currency)
    assert (tea.attributes, len(reading.unpublished), reading.skips) == ({}, 1, [])


def test_columns_with_one_header_are_all_kept(read):
    [tea] = read("Name,Feature,Feature\nTea,Organic,Loose\n").products.values()
    assert tea.attributes == {"Feature": ["Organic", "Loose"]}


@pytest.mark.parametrize(("currency", "price"), [("KWD", 19.995), ("EUR", 20)])
def test_a_workbooks_numbers_are_not_read_as_its_texts_are_written(read, currency, price):
    rows = ["Name", "Price", "Stock"], ["Tea", 19.995, 1.001], ["Pot", "12,50"], ["Urn", "1.800"]
    reading = read(workbook(*rows), currency=currency)
    assert (reading.prices, reading.stocks[0]) == ([price, 12.5, 1800], 1)


@pytest.mark.parametrize("part", ["xl/sharedStrings.xml", "xl/worksheets/sheet2.xml"])
def test_a_workbook_that_unpacks_beyond_reason_is_refused(read, part):
    sound, file = ZipFile(io.BytesIO(SAVED["xlsx"])), io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as book:
        for name in {*sound.namelist(), part}:
            book.writestr(name, b" " * 30_000_000 if name == part else sound.read(name))
    with pytest.raises(InvalidError, match=r"unpacks to 30 MB.* Save it as CSV"):
        read(file.getvalue())


def test_only_columns_that_describe_the_product_are_shown(read):
    table = "Name,Price,Einkaufspreis,EK,Bought for,Factory,gmv,Materials,Feature 2,产地\n"
    reading = read(f"{table}Tea,5,1,1,1,Acme,9,Leaves,Loose,云南\n", show=["factory"])
    [tea] = reading.products.values()
    assert list(tea.attributes) == ["Factory", "Materials", "Feature 2", "产地"]
    assert reading.report.private_columns == ["Einkaufspreis", "EK", "Bought for", "gmv"]


@pytest.mark.parametrize(
    ("other", "month"), [("25/03/2090", 2), ("03/25/2090", 1), ("2090-03-25", None)]
)
def test_a_sales_end_is_read_as_the_files_other_dates_are_written(read, other, month):
    reading = read(f"id,name,price,sale price,sale end\na,A,9,5,01/02/2090\nb,B,9,5,{other}\n")
    if month:
        assert reading.products["a"].variants[0].sale.ends_at.month == month
    else:
        assert reading.skips[0].startswith("row 2: the sale date '01/02/2090' is unclear")
