# Criteria
under: "{price} 以内"
over: "{price} 以上"
between: "{low} 至 {high}"
without: "不要{what}"
size: "{size} 码"
rated: "评分 {stars} 以上"
in_stock: 有货
rejected: 排除您不要的商品

# Searching
found: "按“{what}”为您找到这些。"
found_any: 为您找到这些。
found_by_photo: 这些和您的照片最像。
found_by_photo_and: "这些和您的照片最像：{what}。"
nothing_alike: 店里没有和您的照片很像的商品，这些是最接近的。
no_pictures: 符合条件的商品还没有可供比对的图片。
may_help: "这些可能帮得上忙：{what}。"
closest_to_need: 这些最接近您的描述。
found_no: "店里没有找到{what}。"
nothing_helps: 本店恐怕没有能帮上忙的商品。
ask_need: 我不太确定什么最合适，您想看看哪一类？
found_more: 再看看这些。
no_more: 符合条件的就这些了。
unmet: "无法确认这些是否符合“{what}”，但它们最接近。"
partly_met: "其中有些没有提到“{what}”。"
unlisted: "没有找到标为“{what}”的商品，这些是最接近的。"
unapplied: "商品信息里没有说明，所以没能按“{what}”筛选。"
remembered: "已按您之前告诉我的筛选：{what}。"
refine: "还可以按{what}缩小范围。"
not_sold: "本店不卖{what}。"
we_sell: "本店有{what}。"
shop_empty: 本店还没有上架商品。
blocked: "在“{rest}”中，没有符合“{blocker}”的。"
everything: 全部商品
sold_out_all: "本店有“{rest}”，但符合条件的都已售罄。"
cheapest_is: "最便宜的是 {price}。"
priciest_is: "最贵的是 {price}。"
offer_without: "去掉这个条件有 {count} 件，要看看吗？"
offer_instead: "另有 {count} 件可以考虑，要看看吗？"
ask_kind: 您想买哪一类商品？
ask_narrower: 具体想要哪一种？
ask_brand: 有想要的品牌吗？
dont_mind: 都可以
