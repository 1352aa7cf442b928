# Criteria
under: "{price} 以内"
over: "{price} 以上"
between: "{low} 至 {high}"
without: "不要{what}"
size: "{size} 码"
rated: "评分 {stars} 以上"
in_stock: 有货
rejected: 排除您不要的商品
on_sale: 正在打折
new_in: 新品

# Naming the goods that are sought
products: 商品
word_gap: ""
qualifier_gap: 、
goods_that: "{that}的{goods}"
goods_in: "{what}"
goods_without: "不含{what}"
goods_aside: "{what}"
audience_men: 男士
audience_women: 女士
audience_kids: 儿童

# Searching
found: "为您找到这些{what}。"
found_one: "为您找到一款{what}。"
found_uncounted: "为您找到这些{what}。"
found_new: "这些是最新上架的{what}。"
found_one_new: "这是最新上架的{what}。"
found_by_price_asc: "为您找到这些{what}，价格从低到高。"
found_by_price_desc: "为您找到这些{what}，价格从高到低。"
found_by_rating: "这些是评分最高的{what}。"
found_by_popularity: "这些是最受欢迎的{what}。"
found_some_cheaper: "这些{what}更便宜。"
found_some_pricier: "这些{what}价位更高。"
found_any: 为您找到这些。
found_by_photo: 这些和您的照片最像。
found_by_photo_and: "这些和您的照片最像：{what}。"
nothing_alike: 店里没有和您的照片很像的商品，这些是最接近的。
no_pictures: 符合条件的商品还没有可供比对的图片。
closest_to_need: 这些最接近您的描述。
found_more: 再看看这些。
no_more: 符合条件的就这些了。
unmet: "这些最接近，但商品信息里没有提到{what}。"
partly_met: "其中有些没有提到{what}。"
unlisted: "没有找到标为“{what}”的商品，这些是最接近的。"
unapplied: "商品信息里没有说明，所以没能按“{what}”筛选。"
remembered: "已按您告诉我的筛选：{what}。"
refine: "还可以按{what}缩小范围。"
not_sold: "店里没有找到{what}。"
we_sell: "本店有{what}。"
shop_empty: 本店还没有上架商品。
cheapest_is: "最便宜的是 {price}。"
priciest_is: "最贵的是 {price}。"
offer_instead: "另有 {count} 件可以考虑，要看看吗？"
ask_kind: 您想买哪一类商品？
ask_narrower: 具体想要哪一种？
ask_brand: 有想要的品牌吗？
dont_mind: 都可以
overview: "本店有{what}。"
much_more: 更多品类
found_none: "没有找到{what}。"
found_no_other: "没有找到其他{what}。"
none_cheaper: "没有更便宜的{what}了。"
none_pricier: "没有价位更高的{what}了。"
blocked: "本店的{rest}中，没有符合“{blocker}”的。"
offer_without: "不过有其他{what}，要看看吗？"
offer_to_see: 要看看吗？
nothing_reduced: 目前没有打折的商品。
not_reduced: "{title}目前没有降价，售价 {price}。"
no_dates: 我无法确定哪些是最近上架的。

# Relative to one product
found_similar: "和{title}最接近的是这些。"
found_cheaper: "这些和{title}相近，价格更低。"
found_pricier: "这些比{title}更高一档。"
found_goes_with: "这些可以和{title}搭配。"
found_to_go_with: "要搭配{title}，可以看看这些{what}。"
found_unpaired: "本店的{what}不一定适合搭配{title}，这些是最接近的。"
found_no_similar: "目前没有其他和{title}类似的现货。"
found_no_cheaper: "有货的{what}里，没有比{title}更便宜的了。"
found_no_pricier: "有货的{what}里，没有比{title}更贵的了。"
found_no_goes_with: "没有找到适合搭配{title}的{what}。"

# Sold out
sold_out_all: "{what}已售罄。"
instead: "可以考虑{what}。"
priced: "{title}，{price}"
closest_in_stock: "现货里最接近的是：{what}。要看看吗？"
