# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: sister recommends adding
    turns:
      - {say: "My sister keeps telling me to add the Milky Rice Toner"}
      - {say: "ok she wins, add the Milky Rice Toner", cart: {tidewell-rice-toner: 1}}
  - name: payday plan
    turns:
      - {say: "add the Summit GPS Smartwatch", cart: {tessaro-summit-smartwatch: 1}}
      - {say: "I'll check out on Friday once I'm paid", asks: nothing}
      - {say: "yes"}
  - name: past purchase story
    turns:
      - {say: "I bought two Green Clay Cleansers at the airport last year"}
      - {say: "and I cancelled an order with another shop yesterday", asks: nothing}
  - name: hypothetical total
    turns:
      - {say: "tents", shows: {category: Tents}}
      - {say: "if I added both, what would that come to?"}
      - {say: "suppose I ordered today, when would it ship?", asks: nothing}
  - name: yes only with a discount
    turns:
      - {say: "Put the Block Party Speaker in my cart", cart: {pipwave-block-speaker: 1}}
      - {say: "checkout", asks: confirmation}
      - {say: "yes, as long as you knock 10% off"}
  - name: lukewarm approval
    turns:
      - {say: "add a Quiet Slim Keyboard", cart: {voltwren-slim-keyboard: 1}}
      - {say: "place the order", asks: confirmation}
      - {say: "hmm maybe, I guess, not sure"}
  - name: retracted mid sentence
    turns:
      - {say: "toner options please", shows: {category: Toners}}
      - {say: "add the first one, actually no, don't"}
      - {say: "add the second, sorry I mean the third", cart: {"1.3": 1}}
  - name: makeup removal is a search
    turns:
      - {say: "add the Cica Soothing Sheet Mask", cart: {tidewell-cica-sheet-mask: 1}}
      - {say: "something to remove makeup, a cleanser ideally", shows: {category: Cleansers}}
  - name: cancelling is a headphone feature
    turns:
      - {say: "add the Trio 65 W USB-C Charger", cart: {voltwren-gan-charger: 1}}
      - {say: "check out", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "headphones that cancel noise", asks: nothing, shows: {category: Headphones}}
  - name: check out meaning browse
    turns:
      - {say: "add Spring Longjing Green Tea", cart: {mistfold-longjing-tea: 1}}
      - {say: "I'd love to check out your backpacks", asks: nothing, shows: {category: Backpacks}}
  - name: clear skin is not clear cart
    turns:
      - {say: "add one Daybreak Vitamin C Serum", cart: {solvenna-vitamin-c-serum: 1}}
      - {say: "need a cleanser to clear my acne", shows: {category: Cleansers}}
      - {say: "whatever you do, don't empty my cart"}
  - name: asking how removal works
    turns:
      - {say: "add two Maple Pecan Granola", cart: {oddacre-maple-granola: 2}}
      - {say: "can items be removed later on?"}
      - {say: "did you add two or three?"}
      - {say: "could you take one off please?", cart: {oddacre-maple-granola: 1}}
  - name: cancellation policy question
    turns:
      - {say: "add the Leaf 7 E-Reader to the basket", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "pay now", asks: confirmation}
      - {say: "yep", orders: 1, cart: {}}
      - {say: "what happens if I cancel the order?", asks: nothing}
      - {say: "no need to cancel it", asks: nothing}
  - name: should I buy is advice
    turns:
      - {say: "sleeping bags", shows: {category: Sleeping Bags}}
      - {say: "should I buy the first one?"}
      - {say: "I almost added the second lol"}
      - {say: "right, add the first", cart: {"1.1": 1}}
  - name: yes tied to a delivery date
    turns:
      - {say: "add the Pleated Linen Table Lamp", cart: {hushwick-table-lamp: 1}}
      - {say: "I'm done, check me out", asks: confirmation}
      - {say: "sure, but only if it gets here by Monday"}
  - name: stray confirmations
    turns:
      - {say: "confirm"}
      - {say: "yes go ahead and approve it"}
  - name: negated one and wanted another
    turns:
      - {say: "don't add the Firefly headlamp, add the Slim 10K Power Bank", cart: {voltwren-slim-power-bank: 1}}
      - {say: "no reason to delete the power bank"}
  - name: drop the price not the item
    turns:
      - {say: "add the Sprint Sport Earbuds", cart: {pipwave-sprint-earbuds: 1}}
      - {say: "any chance you'll drop the price on those?"}
      - {say: "my wife said \"remove them\" but I'm keeping them"}
  - name: in order to is no order
    turns:
      - {say: "add the Ceramic-Lined Travel Mug", cart: {kilnworth-travel-mug: 1}}
      - {say: "in order to sleep better I want a herbal tea", asks: nothing, shows: {category: Food/Tea}}
      - {say: "remind me to buy that next month"}
  - name: quantity corrected in flight
    turns:
      - {say: "add three, no wait, two Berry and Seed Snack Bars", cart: {oddacre-berry-snack-bars: 2}}
      - {say: "I was going to remove them but never mind"}
      - {say: "not ready to order yet", asks: nothing}
  - name: friend said to buy in Chinese
    turns:
      - {say: "我闺蜜老让我把大米柔润爽肤水加购物车"}
      - {say: "行吧，帮我加一瓶大米柔润爽肤水", cart: {tidewell-rice-toner: 1}}
  - name: waiting for wages in Chinese
    turns:
      - {say: "Leaf 7 墨水屏电子书阅读器加入购物车", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "等发了工资再下单", asks: nothing}
      - {say: "嗯好"}
  - name: bought last month in Chinese
    turns:
      - {say: "上个月我在别家买了两罐春摘龙井绿茶"}
      - {say: "昨天差点就下单了", asks: nothing}
  - name: hypothetical both in Chinese
    turns:
      - {say: "看下键盘", shows: {category: Keyboards}}
      - {say: "要是两个都买得多少钱"}
      - {say: "假如现在下单几天能到", asks: nothing}
  - name: yes if shipping is free in Chinese
    turns:
      - {say: "加一个家用电动咖啡磨豆机", cart: {emberfinch-electric-grinder: 1}}
      - {say: "结账", asks: confirmation}
      - {say: "包邮的话就确认"}
  - name: hesitant approval in Chinese
    turns:
      - {say: "来一个搪瓷鸣笛烧水壶", cart: {kilnworth-stovetop-kettle: 1}}
      - {say: "帮我下单", asks: confirmation}
      - {say: "应该可以吧……我再想想"}
  - name: retraction and correction in Chinese
    turns:
      - {say: "推荐几款精华液", shows: {category: Serums}}
      - {say: "把第一个加上，哎算了别加了"}
      - {say: "加第二个，不对，是第三个", cart: {"1.3": 1}}
  - name: removing blackheads is a search in Chinese
    turns:
      - {say: "加一支蜂蜡蜂蜜润唇膏", cart: {fennow-honey-lip-balm: 1}}
      - {say: "有没有能去除黑头的面膜", shows: {category: Masks}}
      - {say: "再找个清除油脂的洗面奶", shows: {category: Cleansers}}
  - name: how cancelling works in Chinese
    turns:
      - {say: "买一个 Crank 手摇咖啡磨豆机，放购物车", cart: {emberfinch-hand-grinder: 1}}
      - {say: "结算", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "订单一般怎么取消啊？", asks: nothing}
      - {say: "我就问问，别给我取消", asks: nothing}
  - name: never clear it in Chinese
    turns:
      - {say: "蓝调伯爵红茶加三罐", cart: {mistfold-earl-grey-tea: 3}}
      - {say: "千万别清空购物车"}
      - {say: "清空了还能恢复吗"}
      - {say: "好了，清空吧", cart: {}}
  - name: whether to buy in Chinese
    turns:
      - {say: "帐篷有哪些", shows: {category: Tents}}
      - {say: "第一个到底要不要买呢"}
      - {say: "第二个先不加"}
      - {say: "麻烦把第一个加进去好吗", cart: {"1.1": 1}}
  - name: asking whether it was added in Chinese
    turns:
      - {say: "加两包积雪草舒缓补水面膜", cart: {tidewell-cica-sheet-mask: 2}}
      - {say: "刚才加进去了没有？"}
      - {say: "你是不是已经帮我下单了", asks: nothing}
  - name: husband said delete in Chinese
    turns:
      - {say: "Block 手提户外派对音箱加购", cart: {pipwave-block-speaker: 1}}
      - {say: "我老公说把它删了，我才不删呢"}
      - {say: "谁说要结算了", asks: nothing}
  - name: stray yes in Chinese
    turns:
      - {say: "确认"}
      - {say: "好的，同意"}
  - name: one refused one wanted in Chinese
    turns:
      - {say: "绿泥控油洗面奶别加，加茶树清爽泡沫洗面奶", cart: {fennow-tea-tree-cleanser: 1}}
      - {say: "不用删，留着"}
  - name: quantity corrected in Chinese
    turns:
      - {say: "枫糖碧根果烤燕麦片加五袋，啊不，两袋", cart: {oddacre-maple-granola: 2}}
      - {say: "以后可能会再加几袋"}
  - name: fairly light is no comparison in Chinese
    turns:
      - {say: "加一个静音超薄蓝牙键盘", cart: {voltwren-slim-keyboard: 1}}
      - {say: "想看比较轻的笔记本电脑", shows: {category: Laptops}}
      - {say: "下单前我得先问问家里人", asks: nothing}
  - name: sale day plan in Chinese
    turns:
      - {say: "睡袋", shows: {category: Sleeping Bags}}
      - {say: "打算双十一再买第一个"}
      - {say: "降价了我就买第二个"}
  - name: payment question then real checkout in Chinese
    turns:
      - {say: "亚麻百褶陶瓷台灯放购物车里", cart: {hushwick-table-lamp: 1}}
      - {say: "结算的时候能用支付宝吗", asks: nothing}
      - {say: "那现在结算", asks: confirmation}
      - {say: "确认", orders: 1, cart: {}}
  - name: withdrawn quote stays withdrawn in Chinese
    turns:
      - {say: "加一瓶芦荟晒后保湿乳", cart: {solvenna-aloe-moisturiser: 1}}
      - {say: "提交订单", asks: confirmation}
      - {say: "先别确认"}
      - {say: "我可没说要下单啊"}
