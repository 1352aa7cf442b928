# The headers that each field's column may have. Of several in one file, the earliest here is used.
# Letter case, accents, spaces, punctuation and a unit in brackets do not count, and traditional
# characters are read as simplified ones.

spreadsheet:
  title: >-
    title, product title, product name, item name, name, product, item, goods, 商品名称, 产品名称,
    商品标题, 宝贝标题, 货品名称, 商品名, 产品名, 品名, 标题, 名称, 商品, 产品
  id: >-
    id, product id, item id, product code, item code, item number, item no, product number,
    product no, article number, part number, code, 商品ID, 产品ID, 商品编号, 产品编号, 商品编码, 产品编码,
    编号, 编码
  sku: sku, sku code, sku id, product sku, item sku, variant sku, variant id, 货号, 商品货号, SKU编码, 商家编码
  parent: parent, parent id, parent sku, group id, item group id, style number, spu, SPU编码, 款号
  barcode: barcode, gtin, ean, upc, isbn, 条码, 条形码, 商品条码
  mpn: mpn, manufacturer part number, mfr part number, manufacturer sku, oem number
  description: >-
    description, product description, long description, desc, details, short description, summary,
    商品描述, 产品描述, 描述, 商品详情, 详情, 商品介绍, 产品介绍, 介绍, 商品简介, 简介, 说明
  brand: brand, brand name, manufacturer, make, maker, 品牌, 品牌名称, 商品品牌
  categories: >-
    categories, category, product category, category path, category name, department, product type,
    type, 商品分类, 产品分类, 分类, 商品类目, 类目, 商品类别, 产品类别, 类别, 品类, 一级分类, 一级类目
  subcategory: subcategory, 子分类, 二级分类, 二级类目
  price: >-
    price, selling price, retail price, unit price, regular price, product price, item price,
    sales price, current price, list price, price incl VAT, price inc VAT, price including VAT,
    price incl tax, 价格, 售价, 销售价, 销售价格, 零售价, 单价, 商品价格, 现价,
    一口价, 定价, 原价
  sale_price: sale price, special price, discounted price, discount price, 促销价, 特价, 优惠价, 活动价, 折扣价
  former_price: >-
    former price, compare at price, was price, old price, original price, previous price,
    regular price, 原价, 划线价
  added: >-
    date added, added on, added, date created, created at, created on, created, published at,
    launch date, 上架时间, 上架日期, 上新日期, 创建时间, 创建日期
  cross_sells: cross-sells, cross-sell, goes with, 搭配商品, 关联商品
  sale_from: sale start, sale starts, sale start date, sale from, 促销开始日期, 促销开始时间
  sale_until: sale end, sale ends, sale end date, sale until, 促销结束日期, 促销结束时间, 促销截止日期
  currency: currency, currency code, 货币, 币种
  stock: >-
    stock, stock quantity, stock qty, stock level, stock count, inventory, inventory quantity,
    quantity, qty, quantity in stock, units in stock, on hand, qty on hand, stock on hand,
    quantity on hand, qty in stock, available quantity, quantity available, qty available, 库存,
    库存数量, 库存量, 商品库存, 可用库存, 数量
  availability: availability, in stock, available, stock status, 是否有货, 库存状态
  published: published, status, active, enabled, visible, 是否上架, 上架状态, 商品状态, 状态, 上架
  hidden: hidden, draft, archived, discontinued, disabled, inactive, 是否下架, 是否隐藏, 已下架
  images: >-
    images, image, image url, image urls, image link, image src, picture, pictures, photo, photos,
    photo url, img, 图片, 商品图片, 产品图片, 图片链接, 图片地址, 图片URL, 主图
  url: url, link, product url, product link, 链接, 商品链接, 网址
  popularity: popularity, units sold, sold, sales, 销量, 月销量
  color: color, colour, colors, colours, 颜色, 颜色分类
  size: size, sizes, 尺码, 尺寸
  option: variant, option, 规格

# Columns that are no field, and are known to describe a product. A plural or a number after
# the name does not count. Shoppers see any other column only once the merchant has accepted it.
descriptive:
  general: >-
    feature, key feature, highlight, bullet point, benefit, specification, spec, tag, keyword, model,
    model name, model number, model year, series, collection, edition, condition, style, design,
    theme, pattern, print, finish, shape, texture, color, colour, shade, use, usage, intended use,
    suitable for, best for, activity, sport, occasion, season, climate, room, gender, age, age group,
    age range, recommended age, warranty, guarantee, certification, origin, country of origin,
    made in, included, in the box, contents, pack size, pieces, instructions, directions,
    how to use, warning, care, care instructions, washing instructions, assembly required, handmade,
    recycled, recyclable, eco friendly, waterproof, water resistant, water resistance, windproof,
    breathable, foldable, adjustable, dishwasher safe, microwave safe, oven safe, machine washable
  measures: >-
    size, weight, net weight, item weight, product weight, dimension, product dimension, measurement,
    length, width, height, depth, diameter, thickness, capacity, volume, net volume, load capacity
  materials: >-
    material, main material, outer material, upper material, sole material, frame material, fabric,
    composition, fibre, fiber, lining, filling, insulation, sole, upper, wood, metal, gemstone, stone
  clothing: >-
    fit, cut, sleeve, sleeve length, neckline, collar, closure, fastening, waist, chest, inseam, rise,
    heel height, hood, pocket, thread count
  electronics: >-
    power, wattage, voltage, power source, energy class, energy rating, battery, battery life,
    battery capacity, charging time, screen size, display, resolution, refresh rate, processor, cpu,
    gpu, ram, memory, storage, operating system, connectivity, wireless, cordless, bluetooth, wifi,
    port, connector, compatibility, compatible with, noise cancelling, noise level, brightness,
    lumen, cable length, camera
  food_and_care: >-
    ingredient, key ingredient, active ingredient, inci, allergen, allergy advice, contains,
    may contain, free from, diet, dietary, vegan, vegetarian, organic, gluten free, nut free, halal,
    kosher, flavour, flavor, taste, tasting note, roast, grind, grape, vintage, abv, caffeine,
    nutrition, calorie, protein, serving, serving size, shelf life, storage instructions, scent,
    fragrance, skin type, hair type, skin concern, spf, cruelty free, burn time
  media: author, artist, publisher, genre, language, page, format, binding, platform, player
  chinese: >-
    材质, 材料, 面料, 里料, 填充物, 成分, 配料, 配料表, 原料, 过敏原, 致敏物质, 营养成分, 口味, 香型, 香味,
    产地, 原产地, 保质期, 储存方法, 贮存条件, 净含量, 重量, 净重, 容量, 体积, 尺寸, 长度, 宽度, 高度, 厚度,
    直径, 颜色, 色号, 图案, 风格, 款式, 版型, 袖长, 领型, 系列, 型号, 标签, 特点, 卖点, 功能, 功效, 用途,
    适用人群, 适用年龄, 适用季节, 适用场景, 适用肤质, 肤质, 性别, 季节, 使用方法, 洗涤说明, 注意事项, 保修,
    保修期, 质保, 包装, 包装清单, 功率, 电压, 能效等级, 电池容量, 续航, 续航时间, 屏幕尺寸, 分辨率, 内存,
    存储容量, 处理器, 接口, 连接方式, 防水, 防水等级, 作者, 出版社, 语言, 页数, 年份, 工艺, 酒精度
  european: >-
    Farbe, Größe, Gewicht, Maße, Abmessungen, Länge, Breite, Höhe, Tiefe, Durchmesser, Inhalt,
    Volumen, Stoff, Muster, Passform, Pflege, Pflegehinweise, Zutaten, Inhaltsstoffe, Allergene,
    Geschmack, Herkunft, Leistung, Garantie, couleur, taille, poids, matière, matériau, longueur,
    largeur, hauteur, contenance, entretien, origine, talla, tamaño, peso, medidas, capacidad,
    ingredientes, alérgenos, sabor, origen, colore, taglia, materiale, ingredienti, kleur, maat,
    materiaal

# What a bracket in a header may hold, beside numbers and currencies, without changing its meaning.
units:
  measures: >-
    mg, g, gram, grams, kg, lb, lbs, oz, ml, cl, l, litres, liters, fl, gal, mm, cm, m, km, in, inch,
    inches, ft, yd, sq, m2, cm2, m3, cm3, s, min, minutes, h, hrs, hours, days, months, years, w, kw,
    watts, kwh, wh, v, a, mah, ah, hz, khz, ghz, db, lm, k, c, f, mb, gb, tb, mp, px, kcal, kj, rpm,
    gsm, ct, x, d, pc, pcs, piece, pieces, unit, units, each, item, pair, per, stars, out, of,
    克, 千克, 公斤, 斤, 毫升, 升, 毫米, 厘米, 米, 英寸, 寸, 天, 月, 年, 小时, 分钟, 瓦, 毫安, 件, 个, 台, 套, 盒
  money: >-
    cent, cents, pence, thousand, thousands, incl, inc, including, vat, tax, gst, gross, retail,
    分, 角, 千元, 万元, 万, 含税, 零售
  remarks: >-
    html, url, urls, text, required, optional, yes, no, y, n, not, editable, en, english, zh,
    chinese, eu, uk, us, 必填, 选填, 中文, 英文

# A table with one of these columns lists people or orders.
not_a_catalog:
  people: >-
    email, e-mail address, phone, phone number, telephone, mobile, address, street, postcode, zip,
    zip code, first name, last name, surname, date of birth, salary, customer, customer name,
    customer id, billing name, shipping name, billing address, shipping address, 姓名, 邮箱, 电话,
    手机, 手机号, 联系电话, 地址, 收货地址, 收货人, 客户, 客户名称, 买家
  orders: >-
    order, order id, order number, order no, order date, invoice, invoice number, invoice no,
    purchase order, po number, po no, 采购单号, 订单号,
    订单编号, 下单时间, 发票号

reviews:
  handle: product handle, handle
  product: >-
    product id, item id, comment post id, product, 商品ID, 产品ID, 商品编号, 产品编号, 商品编码, 商品
  sku: sku, product sku, 货号
  product_title: product title, product name, 商品名称, 产品名称
  id: id, 编号
  rating: rating, review rating, review score, stars, star rating, score, 评分, 星级
  title: review title, title, headline, summary, 评价标题, 评论标题, 标题
  text: >-
    review, review text, review body, review content, text, body, content, comment,
    comment content, detail, 评价内容, 评论内容, 评价, 评论, 内容
  published: published, approved, comment approved, curated, status, 状态

# In English, German, French, Spanish, Italian, Portuguese, Dutch and Chinese.
woocommerce:
  id: ID
  type: Type, Typ, Tipo, 类型
  sku: SKU, Artikelnummer, UGS, COD, REF
  barcode: >-
    GTIN UPC EAN or ISBN, GTIN UPC EAN oder ISBN, GTIN UPC EAN ou ISBN, GTIN UPC EAN o ISBN,
    GTIN UPC EAN of ISBN, GTIN UPC EAN 或 ISBN
  title: Name, Nom, Nombre, Nome, Naam, 名称
  published: Published, Veröffentlicht, Publié, Publicado, Pubblicato, Gepubliceerd, 已发布
  visibility: >-
    Visibility in catalog, Visibility in catalogue, Sichtbarkeit im Katalog, Katalog-Sichtbarkeit,
    Visibilité dans le catalogue, Visibilidad en el catálogo, Visibilità nel catalogo,
    Visibilidade no catálogo, Zichtbaarheid in catalogus, 在列表页可见
  summary: >-
    Short description, Kurzbeschreibung, Description courte, Descripción corta, Breve descrizione,
    Descrição curta, Korte beschrijving, 简短描述
  description: Description, Beschreibung, Descripción, Descrizione, Descrição, Beschrijving, 描述
  sale_from: >-
    Date sale price starts, Datum an dem Angebotspreis beginnt, Date de début de promo,
    Día en que empieza el precio rebajado, Data di partenza del prezzo in saldo,
    Data de preço promocional começa em, Startdatum actieprijs, 促销开始日期
  sale_until: >-
    Date sale price ends, Datum an dem Angebotspreis endet, Date de fin de promo,
    Día en que termina el precio rebajado, Termine data del prezzo di vendita,
    Data de preço promocional termina em, Einddatum actieprijs, 促销截止日期
  availability: In stock, Vorrätig, En stock, En inventario, Em estoque, Op voorraad, 有货
  stock: Stock, Lager, Bestand, Lagerbestand, Inventario, Magazzino, Estoque, Voorraad, 库存
  backorders: >-
    Backorders allowed, Lieferrückstände erlaubt, Autoriser les commandes de produits en rupture,
    Permitir reservas de productos agotados, Abilita gli ordini arretrati,
    São permitidas encomendas, Nabestellingen toestaan, 允许缺货下单
  weight: Weight, Gewicht, Poids, Peso, 重量
  length: Length, Länge, Longueur, Longitud, Lunghezza, Comprimento, Lengte, 长度
  width: Width, Breite, Largeur, Anchura, Larghezza, Largura, Breedte, 宽度
  height: Height, Höhe, Hauteur, Altura, Altezza, Hoogte, 高度
  sale_price: >-
    Sale price, Angebotspreis, Tarif promo, Precio rebajado, Prezzo in offerta, Preço promocional,
    Actieprijs, 促销价格
  price: >-
    Regular price, Regulärer Preis, Tarif régulier, Precio normal, Prezzo di listino, Preço,
    Reguliere prijs, 常规售价
  categories: Categories, Kategorien, Categorías, Categorie, Categorieën, 分类
  tags: Tags, Schlagwörter, Étiquettes, Etiquetas, Etichette, Tag, 标签
  brand: Brands, Brand, Marken, Marques, Marcas, Marchi, Merken, 品牌
  images: Images, Bilder, Imágenes, Immagine, Immagini, Imagens, Afbeeldingen, 图片
  added: Date created, Date published, Published date, post date
  cross_sells: >-
    Cross-sells, Cross-Sells (Querverkäufe), Ventes croisées, Ventas cruzadas, Cross-sell,
    Venda cruzada, 交叉销售
  parent: Parent, Übergeordnetes Produkt, Superior, Genitore, Ascendente, Hoofd, 父级
  url: External URL, Externe URL, URL externe, URL externa, URL esterno, 外部链接
