# How listings speak of ingredients, in English and Chinese. Plurals are implied.

# Headings and attribute names
list: ingredients, ingredient list, inci, 成分, 成分表, 全成分, 配料, 配料表, 原料
partial: key, active, main, hero, star, featured, highlighted, 主要, 核心, 功效
allergens: allergens, allergy, contains, 过敏原, 致敏
free_from: free from, free of, without, does not contain, 不含, 无添加
# What stands in place of a list
placeholder: no info, no information, not available, not provided, not listed, unavailable, unknown,
  n a, na, none, null, tbd, tbc, coming soon, visit, see, refer, check, contact, ask, packaging,
  label, website, vary, varies, various, proprietary, 见包装, 详见, 见瓶身, 暂无, 未知, 不详, 咨询
# What names no ingredient, so that "All natural" is no list
vague: all, only, 100, and, the, of, with, made, from, our, natural, naturally, organic, pure, real,
  fresh, clean, simple, safe, wholesome, premium, finest, best, high, quality, secret, special, family,
  local, locally, sourced, imported, plant, based, herbal, botanical, vegan, ingredient, blend, recipe,
  formula, extract, other, 纯, 全, 天然, 有机, 植物, 草本, 优质, 精选, 进口, 秘制, 配方, 成分, 原料, 提取物
# What a listing says only of something to eat or to put on the skin
edible: delicious, tasty, taste, flavour, flavor, flavoured, flavored, calorie, kcal, nutrition, baked,
  roasted, crunchy, chewy, savoury, savory, edible, best before, shelf life, skin type, massage into,
  apply to ... skin, 美味, 好吃, 口味, 口感, 酥脆, 保质期, 即食, 肤质, 涂抹

# Before an ingredient, in a sentence
contains: contain, containing, made with, made from, made of, baked with, topped with, filled with,
  enriched with, infused with, formulated with, scented with, sweetened with, allergens, 含
# Anywhere in its sentence
may_contain: may contain, may also contain, trace, facility, factory, equipment, same line, handles,
  processes, not suitable, unsuitable, cross contamination, 可能含, 微量, 生产线, 同一设备, 车间, 工厂

# After an ingredient, these name the same thing: "almond oil"
forms: oil, butter, extract, milk, flour, protein, seed, powder, product, ingredient, derivative, based,
  油, 酱, 粉, 类, 制品, 成分, 提取物

# In a shopper's question
allergy: allergy, allergies, allergic, intolerance, intolerant, anaphyla*, epipen, 过敏, 不耐受, 忌口
illness: diabet*, blood sugar, blood pressure, cholesterol levels, kidney disease, gout, 糖尿病, 血糖,
  高血压, 高血脂, 痛风, 肾病
pregnancy: pregnant, pregnancy, expecting, breastfeeding, breast feeding, nursing, trimester,
  trying for a baby, trying to conceive, 怀孕, 孕妇, 孕期, 备孕, 哺乳
suitability: safe for me, safe for my, safe for him, safe for her, safe to eat, ok for me, okay for me,
  can i eat, can he eat, can she eat, can we eat, i can eat, my ... allergy, allergic, my diet, 能吃,
  能不能吃, 可以吃, 我能喝, 我能用, 我可以用, 对我安全, 过敏

# Kinds of goods, in categories and titles
food: food, grocery, groceries, pantry, snack, drink, beverage, bakery, confectionery, deli, dairy,
  breakfast, dessert, supplement, vitamin, coffee, coffee beans, tea, tea bags, juice, soda, smoothie,
  wine, beer, chocolate, candy, sweets, gummies, fudge, cookie, biscuit, cracker, crisps, chips,
  popcorn, pretzel, granola, muesli, cereal, porridge, snack bar, protein bar, energy bar, bread, cake,
  cupcake, brownie, muffin, pastry, pie, cheese, yogurt, yoghurt, ice cream, jam, spread, sauce,
  condiment, dressing, seasoning, soup, broth, pasta, noodles, pizza, sandwich, ready meal,
  protein powder, treats, 食品, 零食, 饮料, 饮品, 糕点, 烘焙, 保健品, 咖啡, 咖啡豆, 茶, 茶叶, 果汁, 巧克力,
  糖果, 饼干, 曲奇, 薯片, 麦片, 能量棒, 面包, 蛋糕, 月饼, 酸奶, 酱, 调味品, 汤, 面条, 意面
cosmetics: beauty, cosmetics, makeup, make up, skin care, skincare, hair care, haircare, body care,
  personal care, lip care, eye care, sun care, toiletries, cleanser, face wash, body wash, shower gel,
  soap, scrub, exfoliator, moisturizer, moisturiser, face cream, eye cream, hand cream, night cream,
  day cream, body butter, lotion, serum, essence, face oil, face mask, sheet mask, sunscreen, sunblock,
  balm, lipstick, lip gloss, mascara, eyeliner, eyeshadow, concealer, blush, nail polish, perfume,
  cologne, shampoo, conditioner, deodorant, toothpaste, 美妆, 化妆品, 彩妆, 护肤, 护肤品, 个护, 洗面奶, 洁面,
  面霜, 眼霜, 护手霜, 乳液, 身体乳, 精华, 精华液, 爽肤水, 面膜, 防晒, 防晒霜, 唇膏, 口红, 粉底, 香水, 洗发水,
  护发素, 沐浴露, 香皂, 牙膏
# Foods that are sold as they grow, with no label
fresh: fruit, vegetable, produce, herbs, meat, seafood, 水果, 蔬菜, 生鲜
# Goods that may be a cosmetic, or only the wrapping or the shape of a food
ambiguous: cream, mask, toner, foundation, bag, tote, case, bottle, flask, cup, glass, bowl, pot, plate, ball, ring, 袋, 瓶, 碗
# What is filed with food or cosmetics, and is neither
equipment: accessory, tool, equipment, appliance, device, storage, container, brush, toothbrush, comb,
  razor, shaver, trimmer, clipper, scissors, tweezers, mirror, dryer, straightener, curler, sponge,
  towel, robe, dispenser, holder, mug, teapot, kettle, grinder, maker, machine, dripper, press, book,
  cookbook, air conditioner, 工具, 刷, 梳, 杯, 壶, 机, 仪
