# How descriptions state facts, in English and Chinese. After a change, raise ANALYSIS_VERSION in
# shop/search/index.py.

# The labels and attribute names that mean one fact.
names:
  weight: item weight, product weight, net weight, claimed weight, unit weight, total weight,
    approx weight, 重量, 净重, 自重, 单重, 整机重量, 产品重量, 商品重量
  capacity: volume, 容量, 容积, 净含量
  dimensions: measurements, product dimensions, item dimensions, overall dimensions,
    assembled dimensions, 产品尺寸, 外形尺寸, 商品尺寸
  material: fabric, composition, fabric content, fabric composition, main material, 材质, 面料,
    材料, 面料成分
  battery life: battery runtime, playtime, play time, 续航, 续航时间, 电池续航
  care: care instructions, washing instructions, washing, garment care, 保养, 洗涤, 洗涤方式,
    洗涤说明, 洗护, 护理
  origin: country of origin, made in, country of manufacture, 产地, 原产地, 原产国
  warranty: guarantee, 保修, 质保, 保修期
  length: total length, overall length, 长, 长度
  width: 宽, 宽度
  height: 高, 高度
  diameter: 直径

# A line with one of these labels states no fact about the product.
other_labels: note, please note, nb, ps, warning, caution, attention, important, tip, pro tip,
  disclaimer, description, details, product details, features, key features, key feature,
  highlights, specs, specifications, bonus, new, sale, sku, 注意, 注, 提示, 温馨提示, 备注, 特点, 卖点

# Beside the glossary's own, which also has foods. Each is filed under its glossary name, if any.
materials: cotton, wool, merino, cashmere, silk, linen, denim, fleece, leather, suede, velvet, canvas,
  polyester, nylon, spandex, rubber, latex, silicone, plastic, steel, stainless steel, aluminum,
  titanium, cast iron, wood, bamboo, ceramic, glass, acrylic, brass
other_materials:
  viscose: rayon, 粘纤, 粘胶, 粘胶纤维, 人造棉
  modal: 莫代尔
  lyocell: tencel, 莱赛尔, 天丝
  polyamide: 聚酰胺
  polyurethane: 聚氨酯
  polypropylene: 聚丙烯
  polycarbonate: 聚碳酸酯
  faux leather: synthetic leather, vegan leather, pu leather, 人造革, 合成革
  faux fur: 仿皮草
  lambswool: 羔羊毛
  alpaca: 羊驼毛
  mohair: 马海毛
  angora: 兔毛
  hemp: 汉麻
  ramie: 苎麻
  jute: 黄麻
  cupro: 铜氨
  acetate: 醋酸纤维, 醋酯纤维
  neoprene: 氯丁橡胶
  microfiber: microfibre, 超细纤维
  carbon fiber: carbon fibre, 碳纤维
  sterling silver: 纯银, 925银
  copper: 紫铜
  bronze: 青铜
  oak: 橡木
  teak: 柚木
  beech: 榉木
  rattan: 藤条
  cork: 软木
  marble: 大理石
  porcelain: 骨瓷
  stoneware: 炻器
  resin: 树脂

# Regular expressions. `before` ends where the quantity starts, and `after` starts where it ends.
# `unless` anywhere in the quantity's clause means that it measures something else.
quantities:
  weight:
    dimension: mass
    before: '(?:\bweigh(?:s|t|ing)?\b|^at\b|\bas light as|重量?|轻至|单只|整机)[^\d,;，；]{0,24}'
    after: ' ?(?:in weight|light\b|重)'
    unless: '\b(?:up to|max|maximum|user|rider|skier|load|capacity|limit|range|supports?|holds?|shipping|package|fabric|fill|dogs?|cats?|pets?|child|children|people|who|you|your|lighter|heavier|saves?)\b|承重|载重|负重|体重|毛重|克重|适合|减重|充绒'
  capacity:
    dimension: volume
    before: ''
    after: ''
    # The 2L or 3L of clothing counts its layers.
    unless: '\b(?:add|per|every|mix|dilute|compress\w*|packs|extra|expands?|uses?|saves?|bottles|bladder|reservoir|hydration|sleeve|pockets?|sizes?|layers?|shell|fabric|gore)\b|每|加入|兑|压缩|扩容|水袋|侧袋|^(?!.*(?:capacity|bottle|kettle|jug|flask|pot|容量|壶|锅)).*\b[23](?:\.5)?l\b'
  battery life:
    dimension: time
    before: '(?:\b(?:battery|play ?time|playback|plays?|run ?time|listening)\b|续航|播放|听歌)[^\d;；]{0,32}'
    after: '[^\d,;，；]{0,20}(?:\b(?:battery|play ?time|playback|play|run ?time|listening|(?:per|a|one|single|full) charge)\b|续航|播放)'
    unless: '\b(?:standby|charg(?:es|ed|ing)|recharg(?:es|ed|ing)|(?:to|quick|fast|minute) (?:re)?charge)\b|待机|充电|充满|快充'
  length:
    dimension: length
    before: '(?:^(?:total |overall )?length|(?:^|[，；全总衣])长度?)[^\d;，；]{0,10}'
    after: ' (?:long\b|in length)'
    unless: '\b(?:cable|cord|strap|handle|fits?|up to)\b|线'
  width:
    dimension: length
    before: '(?:^width|(?:^|[，；])宽度?)[^\d;，；]{0,10}'
    after: ' (?:wide\b|in width)'
    unless: '\b(?:strap|handle|waistband|fits?|up to)\b'
  height:
    dimension: length
    before: '(?:^height|(?:^|[，；])高度?)[^\d;，；]{0,10}'
    after: ' (?:tall\b|high(?![-\w]| \w{4})|in height)'
    unless: '\b(?:model|heel|fits?|up to|people|you)\b|模特'
  diameter:
    dimension: length
    before: '(?:^diameter|直径)[^\d;，；]{0,10}'
    after: ' (?:in )?diameter'
    unless: '\b(?:fits?|up to)\b'

patterns:
  approximately: '(?:\b(?:under|less than|over|more than|about|around|approx\.?|approximately|up to) |约|不到|不足|长达)$'
  made_of: '\b(?:made|crafted|built|constructed|cut|woven|knit|knitted|carved|forged|handmade|handcrafted)(?: entirely)? (?:of|from|with|in|out of)\b(?P<what>[^.;]{1,60})|(?:采用|选用|精选|材质为|面料为)(?P<what_zh>[^，。；]{1,20})'
  part: '\b(?:lining|lined|liner|filling|fill|insulation|trim|palm|sole|core)\b|里料|里布|填充|内衬'
  care: '\b(?:machine[- ]wash|hand[- ]wash|wash (?:it )?(?:by hand|cold|warm|at \d)|dry[- ]clean|tumble[- ]dry|line[- ]dry|wipe[- ]clean|spot[- ]clean|dishwasher[- ]safe)|机洗|手洗|干洗|洗碗机'
  made_in: '\b(?:(?:hand)?made|manufactured|(?:hand)?crafted|woven|grown|produced) in (?:the )?(?P<place>[a-z.]+(?: [a-z]+)?)|产自(?P<place_zh>[^，。；的\d]{2,8}(?=[，。；的]|$))|(?P<country>..)制造'
  warranty: '\b(?:(?:\d{1,2}|one|two|three|five|ten)[- ](?:year|month)s?|lifetime)(?: limited| manufacturer''?s?)? (?:warranty|guarantee)|(?:保修|质保)[\d一两二三五十]{1,2}(?:年|个月)|(?:[\d一两二三五十]{1,2}(?:年|个月)|终身)(?:保修|质保)'

# Beside the countries that Unicode's CLDR names.
places: USA, U.S.A., US, U.S., America, UK, Britain, Great Britain, England, Scotland, Wales, Europe,
  EU, Korea, California, New York
