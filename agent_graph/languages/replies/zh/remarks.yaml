# In place of a model's sentence
only_these: "我能介绍的只有{titles}。"
only_when_asked: 只有您开口，我才会改动购物车或下单。
check_the_label: 我无法为商品的安全性作保证，请以标签为准。
leaning: "综合来看，我会选{title}。"

# Remarks
greeting: 您好！想找什么，告诉我就行。
thanks: 不客气。
goodbye: 再见！购物车已为您保存。
help: 我可以找商品、做对比、回答商品问题、管理购物车和下单。告诉我您的需求和预算吧。
how_to_order: 说“结算”即可。我会先给您看总价，您确认后才下单。
how_to_cancel: 说“取消订单”即可。我会先告诉您是哪一笔，您确认后才取消。
policy: 我没有本店配送、退换货或付款方面的信息，请向店家咨询。
haggling: 我不能改价或打折，以标价为准。
person: "人工客服的联系方式：{contact}"
no_person: 我是自动助手，店家没有留下人工客服的联系方式。
recap: "到目前为止：{what}。"
unchanged: 好的，我没有做任何改动，有需要随时找我。
not_ordering: 没有下单。准备好了说“结算”就行。
nothing_pending: 目前没有等待您确认的事项。接下来想做什么？
unclear: 我没听明白。告诉我您想买什么，或者说“帮助”。
chitchat: 好的，有需要随时叫我。
off_topic: 这个我帮不上忙，我只了解本店。想找点什么吗？
complaint: 很抱歉给您带来不便。
privacy: 我不能在聊天里删除或导出您的数据。您可以在账户菜单里下载或删除。
propose_forget: "要我忘掉您说过的关于{what}的内容吗？"

# When a message could mean two things
which_reading: 我不太确定您的意思。哪个更接近？
meant_search: 找商品
meant_ask: 了解这件商品
meant_rate: 只是觉得不错
meant_compare: 比较一下
meant_decide: 帮我选
meant_consult: 咨询店铺
meant_edit_cart: 修改购物车
meant_view_cart: 查看购物车
meant_make_plan: 配一整套
meant_edit_plan: 修改方案
meant_amend: 优惠码或地址
meant_check_out: 去结算
meant_list_orders: 查看订单
meant_cancel_order: 取消订单
meant_remember: 我保存的偏好
meant_chat: 别的事
