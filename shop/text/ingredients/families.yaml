# Ingredients and their families, in English and Chinese. Plurals are implied. A * stands for any
# letters of a word, and ... for up to four words.
#
# names       What shoppers and labels call it. The first in each language is used in replies
# includes    The members of a family
# on_labels   Its other names, and what is made of it
# in_food     The same, for words that mean something else on a cosmetic
# doubtful    What often has it, unless the listing claims to be free of it
# lookalikes  Phrases that have one of those words, and are something else
# implied_by  The diets and conditions that rule it out
# found_in    Any of food, cosmetics and other. The default is food and cosmetics
# is_declared Labels may name only the family, as "may contain nuts" does

# Nuts
nut:
  names: nuts, 坚果, 果仁, 干果
  includes: tree nut, peanut
  lookalikes: tiger nut, shea nut, kola nut, coco nut, go nuts, goes nuts, going nuts, went nuts,
    driv* me nuts
  is_declared: yes
tree nut:
  names: tree nuts, 树坚果, 木本坚果, treenuts
  includes: almond, cashew, hazelnut, walnut, pecan, pistachio, macadamia, pine nut, brazil nut
  on_labels: argan, argania, chestnut, castanea, kukui, aleurites, marula, sclerocarya, 摩洛哥坚果,
    阿甘油, 刺阿干树, 板栗, 栗子
  in_food: praline, nougat, pesto, baklava, 五仁
  lookalikes: water chestnut, horse chestnut
  is_declared: yes
almond:
  names: almonds, 杏仁, 扁桃仁, 巴旦木, 扁桃, badam, 巴达木
  on_labels: prunus amygdalus, prunus dulcis, amygdalus, marzipan, frangipane, amaretti
cashew: {names: "cashews, 腰果, kaju", on_labels: anacardium}
hazelnut: {names: "hazelnuts, hazel nuts, cobnuts, 榛子, 榛果, 榛仁", on_labels: "corylus, filbert, gianduja, 欧洲榛"}
walnut: {names: "walnuts, 核桃, 胡桃, 合桃", on_labels: juglans, lookalikes: "walnut wood, 胡桃木, 核桃木"}
pecan: {names: "pecans, 碧根果, 山核桃, 长寿果", on_labels: carya}
pistachio: {names: "pistachios, 开心果", on_labels: pistacia vera}
macadamia: {names: "macadamias, 夏威夷果, 澳洲坚果, queensland nuts, 夏威夷豆"}
pine nut: {names: "pine nuts, 松子, 松仁, pinenuts, pignoli, 松籽", on_labels: "pine kernel, pinus ... seed"}
brazil nut: {names: "brazil nuts, 巴西坚果", on_labels: bertholletia}
peanut:
  names: peanuts, groundnuts, 花生, ground nuts, goober peas, 落花生, 长生果
  on_labels: arachis, monkey nut
  in_food: satay
  lookalikes: tree nut, pine nut, brazil nut, cashew nut, macadamia nut, 树坚果, 花生醇, 花生四烯酸

# Grains, seeds and other plants
gluten:
  names: gluten, 麸质, 面筋, 麸皮, gliadin, 麦胶蛋白, 谷朊
  includes: wheat, barley, rye
  on_labels: triticale
  doubtful: oat, oatmeal, soy sauce, 燕麦, 酱油
  lookalikes: my gf, your gf, his gf, her gf, new gf, ex gf, for gf, gf s, gf is, gf has, gf loves,
    gf likes, gf wants, gf birthday
  implied_by: gf, celiac, coeliac, celiac disease, coeliac disease, 乳糜泻, celiac sprue, ncgs,
    dermatitis herpetiformis, 麦胶性肠病, 疱疹样皮炎
  is_declared: yes
wheat:
  names: wheat, 小麦, 面粉
  on_labels: triticum, spelt, semolina, durum, couscous, bulgur, farro, kamut, einkorn, seitan,
    wholewheat, wheatgerm, 全麦, 麦粉
  in_food: enriched flour, plain flour, white flour, wholemeal, all purpose flour, bread flour,
    unbleached flour, breadcrumb, panko
  doubtful: flour
  lookalikes: rice flour, corn flour, maize flour, almond flour, coconut flour, chickpea flour,
    lentil flour, buckwheat flour, tapioca flour, cassava flour, potato flour, sorghum flour,
    pea flour, quinoa flour, millet flour, soy flour, oat flour, 荞麦粉, 燕麦粉, 藜麦粉
barley: {names: "barley, 大麦", on_labels: "hordeum, malt, malted, 麦芽, 青稞", lookalikes: "麦芽糊精, 麦芽糖"}
rye: {names: "rye, 黑麦", on_labels: secale}
oat: {names: "oats, oatmeal, 燕麦", on_labels: avena}
soy:
  names: soy, soya, soybeans, 大豆, 黄豆, 豆制品, soja, soyabeans
  on_labels: glycine soja, glycine max, tofu, edamame, miso, tempeh, tamari, shoyu, 豆腐, 酱油, 豆浆,
    豆奶, 豆瓣, 毛豆
  doubtful: lecithin, 卵磷脂
  lookalikes: sunflower lecithin, rapeseed lecithin, 葵花卵磷脂
sesame:
  names: sesame, 芝麻, simsim
  on_labels: sesamum, tahini, benne, gingelly, 麻酱, 香油, 麻油
  in_food: halva, hummus
  lookalikes: 蓖麻油, 亚麻油, 芝麻菜
coconut:
  names: coconut, 椰子
  on_labels: cocos nucifera, 椰浆, 椰蓉, 椰奶, 椰油, 椰汁, 椰丝
  doubtful: coco, cocamid*, cocoyl, cocoate
shea: {names: "shea, 乳木果, karite, 乳油木", on_labels: "butyrospermum, vitellaria, 牛油果树"}
mustard: {names: "mustard, 芥末", on_labels: "sinapis, 芥菜籽"}
celery: {names: "celery, 芹菜", on_labels: "celeriac, apium, 西芹"}
lupin: {names: "lupin, 羽扇豆", on_labels: "lupine, lupinus"}
corn: {names: "corn, maize, 玉米, sweetcorn, 苞米, 苞谷, 玉蜀黍", on_labels: "zea mays, cornstarch, cornmeal, polenta"}
palm oil: {names: "palm oil, 棕榈油", on_labels: "palm fat, palm kernel, elaeis"}
aloe: {names: "aloe, aloe vera, 芦荟"}
sulfite:
  names: sulfites, sulphites, 亚硫酸盐
  on_labels: "*bisulfite, *bisulphite, sulfur dioxide, sulphur dioxide, 二氧化硫, 亚硫酸"
sugar:
  names: sugar, 糖, 蔗糖
  on_labels: syrup, sucrose, glucose, fructose, dextrose, molasses, honey, 蜂蜜
  lookalikes: sugar alcohol, sugar snap, 糖醇, 代糖, 糖尿病
  found_in: food
caffeine:
  names: caffeine, 咖啡因
  on_labels: guarana, yerba mate, kola nut, 瓜拉纳
  doubtful: cocoa, cacao, chocolate, matcha, green tea, black tea, oolong, 可可, 巧克力, 抹茶, 绿茶, 红茶, 乌龙
  lookalikes: cocoa butter, 可可脂
  found_in: food

# From animals
animal product:
  names: animal products, animal ingredients, animal derived, animal based, from animals,
    from an animal, animal origin, animal byproducts, animal stuff, animal things, animal anything,
    动物成分, 动物制品, 动物来源, 动物性, 动物源
  includes: meat or fish, dairy, egg, honey, beeswax, lanolin, animal extract, animal fibre
  implied_by: vegan, veganism, veganuary, plant based, 纯素, 全素, 纯植物, 严格素食, wfpb, 维根, 純素
meat or fish:
  names: meat or fish, animals, 荤食, 荤, 荤腥
  includes: meat, seafood, slaughter product
  lookalikes: on animals, stuffed animal, animal print, animal cracker
  implied_by: vegetarian, vegetarianism, veggie, meatless, 素食, 吃素, 蛋奶素, 食素, 吃斋, 食斋, 素食主义,
    lacto ovo, eggetarian, pure veg, 奶蛋素, 茹素, 吃长斋
meat:
  names: meat, 肉, 肉类
  includes: pork, beef, chicken, gelatin
  in_food: lamb, mutton, turkey, duck, veal, venison, sausage, bone broth, animal fat, 羊, 鸭, 骨汤
  lookalikes: coconut meat, 果肉, 肉桂, 肉豆蔻, 椰肉, 多肉, 羊奶
  implied_by: pescatarian, pescetarian, pescatarianism, pescetarianism
  found_in: food
pork:
  names: pork, 猪肉, pig meat, 豬肉
  implied_by: halal, kosher, kashrut, 清真, 犹太洁食
  on_labels: bacon, ham, lard, pancetta, prosciutto, salami, chorizo, pepperoni, guanciale, 猪, 培根,
    火腿
  doubtful: gelatin, gelatine, 明胶
  found_in: food
beef: {names: "beef, 牛肉", on_labels: "suet, steak, 牛骨, 牛腩", found_in: food}
chicken: {names: "chicken, 鸡肉", on_labels: "poultry, 鸡汤, 鸡精, 鸡粉, 鸡胸", found_in: food}
gelatin: {names: "gelatin, gelatine, 明胶, 吉利丁"}
slaughter product:
  on_labels: collagen, tallow, tallowate, carmine, cochineal, ci 75470, e120, rennet, isinglass,
    elastin, placenta, 胶原, 胭脂虫, 牛脂
  in_food: parmesan, parmigiano, grana padano, pecorino, gorgonzola
  lookalikes: vegetarian rennet, microbial rennet, vegetable rennet
seafood:
  names: seafood, 海鲜, 海产, 海货, 水产
  includes: fish, shellfish
  is_declared: yes
fish:
  names: fish, 鱼, 鱼类
  on_labels: salmon, tuna, cod, anchovy, sardine, mackerel, bonito, haddock, trout, herring, pollock,
    tilapia, caviar, marine collagen, worcestershire, dashi
  lookalikes: 鱼腥草, 钓鱼
shellfish:
  names: shellfish, crustaceans, molluscs, mollusks, 贝类, 虾蟹, 甲壳类, shell fish, crustacea
  includes: shrimp, crab
  on_labels: lobster, crayfish, krill, oyster, mussel, clam, scallop, squid, octopus, chitosan,
    chitin, 蚝, 牡蛎, 扇贝, 干贝, 蛤, 鱿鱼, 壳聚糖
  lookalikes: oyster mushroom
  is_declared: yes
shrimp:
  names: shrimp, prawns, 虾, 蝦
  doubtful: crab, lobster, crayfish, krill, oyster, mussel, clam, scallop, 蟹, 蚝
crab:
  names: crab, 蟹, 螃蟹
  doubtful: shrimp, prawn, lobster, crayfish, krill, oyster, mussel, clam, scallop, 虾, 蚝
dairy:
  names: dairy, milk, cows milk, 乳制品, 奶制品, 牛奶, 奶
  on_labels: lactose, whey, casein, caseinate, buttermilk, butterfat, milkfat, ghee, lactalbumin,
    lactoferrin, lactis proteinum, colostrum, yogurt, yoghurt, 乳糖, 奶粉, 乳清, 乳粉, 牛乳, 酪蛋白, 炼乳
  in_food: butter, cream, cheese, parmesan, parmigiano, pecorino, cheddar, mozzarella, ricotta,
    mascarpone, curd, kefir, custard, 黄油, 芝士, 干酪, 乳酪
  lookalikes: coconut milk, oat milk, almond milk, soy milk, soya milk, rice milk, cashew milk,
    plant milk, milk thistle, cleansing milk, body milk, cocoa butter, cacao butter, shea butter,
    peanut butter, almond butter, cashew butter, nut butter, seed butter, sunflower butter,
    butter bean, coconut cream, cream of tartar, bean curd, 洗面奶, 椰奶, 豆奶, 燕麦奶, 杏仁奶, 奶蓟,
    奶奶, 乳糖酸
  implied_by: df, cmpa, cmpi, lactase, hypolactasia, alactasia,
    galactosemia, galactosaemia, 乳糖酶缺乏, 半乳糖血症
egg:
  names: eggs, 鸡蛋, 蛋, 蛋类, 雞蛋, 鸡子儿
  on_labels: albumen, albumin, ovalbumin, ovum, lysozyme, yolk, 蛋黄, 蛋清, 全蛋
  in_food: mayonnaise, mayo, meringue, aioli
  lookalikes: 蛋白质, 胶原蛋白, 乳清蛋白, 大豆蛋白, 豌豆蛋白, 植物蛋白, 小麦蛋白, 酪蛋白, 蛋白棒, 高蛋白
honey: {names: "honey, 蜂蜜", on_labels: "mel, royal jelly, propolis, bee product, 蜂产品, 蜂王浆, 蜂胶"}
beeswax: {names: "beeswax, bees wax, 蜂蜡", on_labels: "cera alba, cera flava"}
lanolin: {names: "lanolin, 羊毛脂", on_labels: "wool wax, wool fat, wool grease, wool alcohol, adeps lanae, laneth", found_in: cosmetics}
animal extract:
  on_labels: keratin, snail, shellac, confectioners glaze, silk, sericin, pearl powder, guanine,
    squalene, cholesterol, emu oil, mink oil, 角蛋白, 蜗牛, 蚕丝, 珍珠粉, 虫胶, 马油, 燕窝
animal fibre:
  on_labels: leather, suede, nubuck, wool, merino, cashmere, mohair, alpaca, angora, silk, fur,
    shearling, goose down, duck down, down fill, down jacket, feather, 真皮, 牛皮, 羊皮, 羊毛, 羊绒,
    真丝, 羽绒, 皮草
  lookalikes: vegan leather, faux leather, synthetic leather, pu leather, faux suede, faux fur
  found_in: other

# In cosmetics
silicone:
  names: silicones, silicons, 硅油, 硅, 硅酮, 有机硅
  on_labels: "*methicone*, *methiconol, *siloxane*, *siloxy*, *silsesquioxane, *silane, polysilicone,
    硅氧烷, 硅胶, 矽灵"
  lookalikes: 二氧化硅, 硅石, 硅酸, 硅藻
  found_in: cosmetics, other
paraben:
  names: parabens, 对羟基苯甲酸酯, 尼泊金酯, 羟苯酯
  on_labels: "*paraben, *hydroxybenzoate, 羟苯甲酯, 羟苯乙酯, 羟苯丙酯, 羟苯丁酯, 尼泊金"
  found_in: cosmetics
sulfate:
  names: sulfates, sulphates, 硫酸盐
  on_labels: sls, sles, sodium lauryl sulfate, sodium laureth sulfate, 硫酸酯, 硫酸钠, 硫酸铵
  lookalikes: magnesium sulfate, zinc sulfate, copper sulfate, barium sulfate, calcium sulfate
  found_in: cosmetics
fragrance:
  names: fragrance, perfume, scent, 香精, 香料, 香味, 香氛
  on_labels: parfum, fragranced, perfumed, scented,
    linalool, limonene, citronellol, geraniol, citral, eugenol, coumarin, cinnamal,
    farnesol, hydroxycitronellal, benzyl salicylate, isomethyl ionone, 芳樟醇, 柠檬烯, 香叶醇
  doubtful: essential oil, aroma
  implied_by: unscented, unperfumed, unfragranced, 无香
  found_in: cosmetics, other
essential oil:
  names: essential oils, 精油, aromatherapy oils
  includes: tea tree, lavender
  on_labels: citrus ... oil, mentha ... oil, rosmarinus ... oil, eucalyptus ... oil,
    pelargonium ... oil, cananga ... oil, cymbopogon ... oil, rosa damascena ... oil,
    santalum ... oil, anthemis ... oil, salvia sclarea ... oil, cedrus ... oil, boswellia ... oil,
    pogostemon ... oil, peppermint oil, spearmint oil, rosemary oil, bergamot oil, lemon oil,
    orange oil, peel oil, geranium oil, ylang, lemongrass oil, rose oil, clove oil, 薄荷油, 桉叶油,
    迷迭香叶油, 果皮油
  found_in: cosmetics, other
  is_declared: yes
tea tree: {names: "tea tree, 茶树", on_labels: "melaleuca, 互生叶白千层", found_in: "cosmetics, other"}
lavender: {names: "lavender, 薰衣草", on_labels: lavandula}
alcohol:
  names: alcohol, drying alcohol, 酒精
  on_labels: ethanol, alcohol denat, denatured alcohol, sd alcohol, isopropanol, 乙醇, 异丙醇
  in_food: wine, rum, brandy, whisky, whiskey, bourbon, liqueur, beer, vodka, sherry, mirin, sake,
    booze, 酒
  lookalikes: cetyl alcohol, cetearyl alcohol, cetostearyl alcohol, stearyl alcohol,
    isostearyl alcohol, behenyl alcohol, myristyl alcohol, lauryl alcohol, oleyl alcohol,
    arachidyl alcohol, batyl alcohol, brassica alcohol, coconut alcohol, lanolin alcohol,
    benzyl alcohol, phenethyl alcohol, cinnamyl alcohol, polyvinyl alcohol, 22 alcohol,
    fatty alcohol, sugar alcohol, wine vinegar, 苯氧乙醇, 苯乙醇, 乙醇胺, 乙醇酸, 酒石酸
  implied_by: teetotal, teetotaller, teetotaler, teetotalism
retinoid:
  names: retinoids, retinol, vitamin a, 视黄醇, a醇, 维a, 维a醇, vit a, 维生素a
  on_labels: retinal, retinaldehyde, retinyl, retinoate, retinoic, tretinoin, adapalene, tazarotene,
    视黄, a醛, a酯
  found_in: cosmetics
salicylic acid:
  names: salicylic acid, salicylic, salicylates, 水杨酸
  on_labels: bha, beta hydroxy
  doubtful: willow bark, salix
  found_in: cosmetics
aha:
  names: ahas, alpha hydroxy acids, 果酸
  on_labels: glycolic acid, glycolic, lactic acid, mandelic acid, 乙醇酸, 羟基乙酸, 杏仁酸
  found_in: cosmetics
mineral oil:
  names: mineral oil, petroleum, 矿物油, 矿油
  on_labels: paraffinum liquidum, paraffin, petrolatum, petroleum jelly, vaseline,
    cera microcristallina, microcrystalline wax, 凡士林, 石油, 矿脂, 石蜡
  found_in: cosmetics
chemical filter:
  names: chemical filters, chemical uv filters, 化学防晒剂
  includes: oxybenzone
  on_labels: avobenzone, octinoxate, octisalate, octocrylene, homosalate, methoxycinnamate,
    methoxydibenzoylmethane, ethylhexyl salicylate, ethylhexyl triazone, 阿伏苯宗, 奥克立林
  found_in: cosmetics
oxybenzone: {names: "oxybenzone, 氧苯酮", on_labels: "benzophenone 3, 二苯酮", found_in: cosmetics}
preservative:
  names: preservatives, 防腐剂
  includes: paraben, formaldehyde, isothiazolinone, phenoxyethanol, sulfite
  on_labels: sodium benzoate, potassium sorbate, sorbic acid, benzoic acid, 苯甲酸钠, 山梨酸
phthalate: {names: "phthalates, 邻苯二甲酸酯", found_in: "cosmetics, other"}
formaldehyde:
  names: formaldehyde, 甲醛, formalin, 福尔马林
  on_labels: dmdm hydantoin, imidazolidinyl urea, diazolidinyl urea, quaternium 15, bronopol
  found_in: cosmetics, other
isothiazolinone: {names: "isothiazolinones, 异噻唑啉酮, kathon", on_labels: "*isothiazolinone, 卡松", found_in: cosmetics}
phenoxyethanol: {names: "phenoxyethanol, 苯氧乙醇", found_in: cosmetics}
propylene glycol: {names: "propylene glycol, 丙二醇", found_in: cosmetics}
niacinamide: {names: "niacinamide, 烟酰胺, 烟碱酰胺, 尼克酰胺", on_labels: nicotinamide, found_in: cosmetics}
talc: {names: "talc, 滑石粉, talcum", found_in: cosmetics}

# In other goods
latex:
  names: latex, 乳胶
  on_labels: hevea
  doubtful: rubber, 橡胶
  lookalikes: synthetic rubber, silicone rubber, nitrile rubber, rubber wood, 合成橡胶, 橡胶木
  found_in: cosmetics, other
