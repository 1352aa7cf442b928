compared: "这是{titles}的对比。"
compared_first: "一次最多对比 {limit} 件，这里是前 {limit} 件。"
need_two: 请告诉我至少两件要对比的商品，比如“第一个和第三个”。
stands_out: "{title}{points}。"
stands_out_and_says: "{title}{points}：{text}"
product_quoted: "{title}：{text}"
differ_in: "另外，两者的{rows}也不同。"
against: "{own}，另一款 {other}"
each_own: "前者{own}，后者{other}"
value_of: "{title} {value}"
level_on: "它们的{name}一样，都是 {value}。"
not_given_for: "{titles}的商品信息没有提到这一点。"
listings_favour: "从商品信息看是{title}：{text}"
by_a_reviewer: "“{text}”（买家评价）"
whom_each_suits: "更看重{first}就选{title}，更看重{second}就选{other}。"
full_stop: "{text}。"
numbered: "{title}（第 {place} 个）"
unsettled: 单看商品信息分不出高下，它们是这样写的。
listings_silent: 商品信息没有提到这一点，我没法比较。

decided: "我会选{title}。{why}"
why_points: "它{points}。"
why_quoted: "商品介绍说：{text}"
why_reviewed: "有买家说：{text}"
why_despite_silence: "这几款的商品信息都没说能满足{what}这个要求，我是按其他方面选的。"
why_liked: 您说过喜欢它。
why_rated: "它有 {count} 条评价，平均 {rating} 分。"
why_size: "{size} 码有货。"
why_ranked: 它最贴近您的搜索。
close_call: "它和{title}相差不大。"
lacks_size: "{titles}目前没有 {size} 码。"
lacks_room: "{titles}容不下 {people} 个人。"
sizes_on_offer: "有货的尺码是 {sizes}。"
none_in_stock: "{titles}已售罄，没法推荐。"
not_for_listing: "需要留意：{text}"
not_listed_for: "它没有标明适合“{what}”，标注的是{text}"
not_for_review: "有买家提到：{text}"
not_for_rival: "不过，{title}{points}。"

# What a product has in its favour. These follow its name, or 它.
point_gap: ，
last_point_gap: ，
is_feature: "标有“{what}”"
is_marked: "标有“{what}”"
has_value: "{name}是{what}"
meant_for: "适合{what}"
meant_for_skin: "适合{what}"
meant_for_weather: "适合{what}的天气"
price_less: "{less}便宜"
price_more: "{more}贵"
weight_less: "{less}轻"
weight_more: "{more}重"
battery_more: "续航{more}长"
burning_more: "燃烧时间{more}长"
capacity_more: "容量{more}大"
screen_more: "屏幕{larger}"
screen_less: "屏幕{smaller}"
memory_more: "内存{more}大"
storage_more: "存储空间{more}大"
warmth_less: "{more}保暖"
size_more: "{larger}"
size_less: "{smaller}"
length_more: "{name}{larger}"
length_less: "{name}{smaller}"
rating_more: "评分{higher}"
other_more: "{name}{higher}"
other_less: "{name}{smaller}"
more_comparative: 更
more_superlative: 最
less_comparative: 更
less_superlative: 最
higher_comparative: 更高
higher_superlative: 最高
larger_comparative: 更大
larger_superlative: 最大
smaller_comparative: 更小
smaller_superlative: 最小

# The names of facts that the glossary lacks.
fact_dimensions: 尺寸
fact_care: 洗护
fact_origin: 产地
fact_length: 长度
fact_width: 宽度
fact_height: 高度
fact_diameter: 直径
