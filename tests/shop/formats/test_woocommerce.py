import pytest

HEADERS = {
    "en": "ID;Type;SKU;Name;Published;In stock?;Stock;Backorders allowed?;Sale price;Regular price;"
    "Categories;Parent;Attribute 1 name;Attribute 1 value(s)",
    "de": "ID;Typ;Artikelnummer;Name;Veröffentlicht;Vorrätig?;Lager;Lieferrückstande erlaubt?;"
    "Angebotspreis;Regulärer Preis;Kategorien;Übergeordnetes Produkt;Attribut 1 Name;"
    "Attribut 1 Wert(e)",
    "fr": "ID;Type;UGS;Nom;Publié;En stock\xa0?;Stock;Autoriser les commandes de produits en "
    "rupture\xa0?;Tarif promo;Tarif régulier;Catégories;Parent;Nom de l’attribut 1;"
    "Valeur(s) de l’attribut 1 ",
    "zh": "ID;类型;SKU;名称;已发布;有货？;库存;允许缺货下单？;促销价格;常规售价;分类;父级;"
    "属性 1 名称;属性 1 值",
}
EN = HEADERS["en"] + "\n"
ROWS = r"""
11;variation;;Pan - 20;1;1;4;0;;1.299,00;;id:10;Size;20\,5 cm
20;simple;;Lid;1;0;;0;0,5;1,800;Home > Pots\, Pans, Sale;;;
10;variable;pan;Pan;1;1;7;0;;;;;Size;20\,5 cm, 24 cm
12;variation;;Pan - 24;1;1;parent;0;;30;;pan;Size;24 cm
"""


@pytest.mark.parametrize("language", HEADERS)
def test_translated_headers_local_prices_and_both_kinds_of_parent(read, language):
    reading = read(HEADERS[language] + ROWS)
    assert reading.format == "woocommerce"
    assert reading.offers == {"11": (1299, 4), "12": (30, 7), "20": (0.5, 0)}
    assert reading.products["10"].variants[0].options == {"Size": "20,5 cm"}
    assert reading.products["20"].categories == ["Home/Pots, Pans", "Sale"]
    assert [variant.pool for variant in reading.products["10"].variants] == [None, "*"]


@pytest.mark.parametrize("published", ["0", "-1", "'-1", "2"])
def test_only_1_is_published(read, published):
    assert read(f"{EN}1;simple;;Lid;{published};1;;0;;5;;;;\n").unpublished == ["1"]


def test_a_data_frames_decimals_change_nothing_and_an_odd_status_is_reported(read):
    reading = read(
        f"{EN}1.0;simple;;Lid;1.0;1.0;3.0;0.0;;5.0;;;;\n2;simple;;Pan;soon;1;;0;;5;;;;\n"
    )
    assert reading.offers == {"1": (5, 3)}
    assert reading.skips[0].startswith("row 3: the status 'soon' is unknown")


@pytest.mark.parametrize(
    ("cells", "stock"),
    [("1;;0", None), ("1;3;0", 3), ("0;;0", 0), ("backorder;0;0", None), ("1;'-2;notify", None)],
)
def test_stock(read, cells, stock):
    assert read(f"{EN}1;simple;;Lid;1;{cells};;5;;;;\n").stocks == [stock]


def test_a_variation_in_any_size_is_sold_in_each(read):
    rows = "1;variable;;Tee;1;1;;0;;;;;Size;S, M\n2;variation;;Tee;1;1;;0;;9;;id:1;Size;\n"
    assert read(EN + rows).offers == {"2:S": (9, None), "2:M": (9, None)}


def test_a_variation_without_its_parent_or_an_id_is_reported(read):
    reading = read(f"{EN};variation;;Tee;1;1;;0;;9;;tee;Size;S\n")
    assert reading.skips == ["row 2: its parent 'tee' is not in the file"]


def test_what_is_sold_elsewhere_cannot_be_ordered_here(read):
    assert read(f"{EN}1;external;;Book;1;1;;0;;9;;;;\n").prices == [None]


def test_descriptions_measures_and_hidden_columns(read):
    [lid] = read(
        "Type,SKU,Name,Description,Weight (kg),Regular price,Meta: _cost,"
        "Attribute 1 name,Attribute 1 value(s),Attribute 1 visible\n"
        r"simple,12.50,Lid,<b>Glass</b>\nOven safe,.5,16.528926,3,Bin,A7,0"
    ).products.values()
    assert (lid.id, lid.description) == ("12.50", "Glass\nOven safe")
    assert (lid.attributes, str(lid.variants[0].price)) == ({"Weight": ["0.5 kg"]}, "16.53")
