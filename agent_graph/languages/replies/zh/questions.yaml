# Price, stock and options
price_is: "{title}：{price}。"
stock_is: "{item}还有 {stock} 件。"
available: "{item}有货。"
sold_out: "{item}已售罄。"
comes_in: "{item}有货的是{available}。"
options_left: "有货的{name}：{available}。"
comes_only_in: "{item}只有{value}这一种。"
priced_option: "{value}（{price}）"
sold_out_in: "{values}已售罄。"
no_choice: "{title}只有页面上这一种，没有别的可选。"

# From the listing
answer_yes: 是的。
answer_no: ""  # no one word fits every question, and the next sentence says it
the_product: "{title}"
listing_for: "{title}的商品信息"
its_listing: 商品信息
whole_description: "商品介绍全文如下，供您参考：{text}"
listing_says: "{title}的商品信息写着：{text}"
description_says: "{listing}写着：{text}"
faq_says: "{listing}里有人问过{question}，回答是：{text}"
attribute_value: "{listing}标注的{name}是{value}。"
attribute_is: "{listing}标明{name}。"
attribute_is_not: "{listing}标明“{name}：否”。"
attribute_has: "{listing}标明“{name}：是”。"
attribute_has_not: "{listing}标明“{name}：否”。"
attribute_skin: "{listing}标明适合{name}肤质。"
attribute_skin_not: "{listing}没有标明适合{name}肤质。"
listing_silent: "{listing}里没有提到。"
listing_lacks: "{listing}里没有提到“{what}”。"
listing_leaves_open: "{listing}没有回答“{what}”"
closest_follows: 下面这条供您参考。
listing_unsure: 这一点我不太确定，下面这条供您参考。
shop_can_tell: 建议您直接问一下店家。
shop_can_tell_at: "您可以问问店家：{contact}"

# On several products
all_of_them: 这几款
which_yes: "{titles}符合。"
which_no: "{titles}不符合。"
which_in_stock: "有货的是：{titles}。"
which_sold_out: "已售罄的是：{titles}。"
which_silent: "{titles}的商品信息"
each_says: "{titles}的商品信息都写着：{text}"
offer_others: 要我再找找别的吗？

# Reviews
no_reviews: "{title}还没有评价。"
reviews_are: "{title}有 {count} 条评价，平均 {rating} 分（满分 5 分）。"
it_is_rated: "它有 {count} 条评价，平均 {rating} 分（满分 5 分）。"
reviews_unrated: "{title}有 {count} 条评价，都没有打分。其中一条说：{text}"
a_review_says: "有一条评价说：{text}"
review_of_says: "{title}有一条评价说：{text}"
another_review_says: "另一条说：{text}"
most_critical: "打分最低的一条说：{text}"
reviews_mention: "{count} 条评价中有 {some} 条提到这一点。"
complaints_are: "{count} 条评价中有 {some} 条不高于 2 分。"
no_complaints: 没有不高于 2 分的评价。
liked: "记下了，您喜欢{title}。想要的话，说“加入购物车”就行。"
