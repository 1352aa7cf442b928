# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: wife said to order it
    turns:
      - {say: "sleeping bags", shows: {category: Sleeping Bags}}
      - {say: "my wife keeps saying \"just buy the first one\" but I'm not convinced"}
      - {say: "ok she wins, add the first one", cart: {"1.1": 1}}
  - name: payday plans
    turns:
      - {say: "add the Leaf 7 e-reader", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "I'll check out on Friday once I've been paid", asks: nothing}
      - {say: "remind me, is anything in my cart right now?"}
  - name: past purchase story
    turns:
      - {say: "I ordered the Tempo smartwatch from another shop last year and had to cancel"}
      - {say: "add a Tempo smartwatch, I'll give it another go", cart: {pipwave-tempo-smartwatch: 1}}
  - name: hypothetical quantity
    turns:
      - {say: "put a Cedar and Fig candle in my cart", cart: {hushwick-cedar-candle: 1}}
      - {say: "suppose I added three more, what would that come to?"}
      - {say: "and if I emptied the cart, could I get it back?"}
  - name: yes hanging on delivery
    turns:
      - {say: "add the Crank hand grinder", cart: {emberfinch-hand-grinder: 1}}
      - {say: "checkout please", asks: confirmation}
      - {say: "yes, provided it gets here by Tuesday"}
  - name: lukewarm approval
    turns:
      - {say: "Trio USB-C charger, add one", cart: {voltwren-gan-charger: 1}}
      - {say: "let's pay", asks: confirmation}
      - {say: "hmm, maybe, I guess? not sure yet"}
  - name: corrected ordinal mid sentence
    turns:
      - {say: "toners please", shows: {category: Toners}}
      - {say: "add the first, no sorry, the third", cart: {"1.3": 1}}
  - name: retracted removal
    turns:
      - {say: "add Spring Longjing tea", cart: {mistfold-longjing-tea: 1}}
      - {say: "remove the tea... actually no, leave it"}
      - {say: "I never asked you to clear my cart, by the way"}
  - name: products that remove and clear
    turns:
      - {say: "a cleanser to remove makeup", shows: {category: Cleansers}}
      - {say: "add the Green Clay Cleanser", cart: {tidewell-clay-cleanser: 1}}
      - {say: "will it clear my pores?"}
  - name: cancelling is a headphone feature
    turns:
      - {say: "add the Sprint Sport Earbuds", cart: {pipwave-sprint-earbuds: 1}}
      - {say: "place the order", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "do any of your headphones cancel noise?", shows: {category: Headphones}, asks: nothing}
  - name: check out means look
    turns:
      - {say: "add a Slim 10K Power Bank", cart: {voltwren-slim-power-bank: 1}}
      - {say: "I'd like to check out your speakers next", shows: {category: Speakers}, asks: nothing}
  - name: cancellation policy question
    turns:
      - {say: "add the Quiet Slim Keyboard", cart: {voltwren-slim-keyboard: 1}}
      - {say: "proceed to checkout", asks: confirmation}
      - {say: "yes please", orders: 1, cart: {}}
      - {say: "how long do I have if I ever needed to cancel an order?", asks: nothing}
      - {say: "no need to cancel it, I'm happy", asks: nothing}
  - name: polite question is a request
    turns:
      - {say: "tents", shows: {category: Tents}}
      - {say: "should I add the Kestrel or wait for a sale?"}
      - {say: "would you mind adding the Kestrel for me?", cart: {cairnhollow-kestrel-tent: 1}}
  - name: one negated and one wanted
    turns:
      - {say: "show serums", shows: {category: Serums}}
      - {say: "don't add the first one, add the second", cart: {"1.2": 1}}
      - {say: "whatever you do, do not place the order", asks: nothing}
  - name: yes but different quantity
    turns:
      - {say: "add 2 Madagascar dark chocolate", cart: {oddacre-dark-chocolate: 2}}
      - {say: "check out now", asks: confirmation}
      - {say: "yes but change the quantity to 5", cart: {oddacre-dark-chocolate: 5}}
  - name: stray yes after declining
    turns:
      - {say: "add the Pleated Linen Table Lamp", cart: {hushwick-table-lamp: 1}}
      - {say: "take me to checkout", asks: confirmation}
      - {approve: false, asks: nothing}
      - {say: "yes"}
  - name: in order to and in order of
    turns:
      - {say: "I need a headlamp in order to read in the tent", shows: {category: Headlamps}}
      - {say: "list laptops in order of price, low to high", shows: {category: Laptops, first_price: 529}}
  - name: nearly bought it
    turns:
      - {say: "smartwatches", shows: {category: Smartwatches}}
      - {say: "I almost added the Summit yesterday lol"}
      - {say: "if it ever drops to 300 I'll buy it"}
  - name: count corrected mid sentence
    turns:
      - {say: "add four, wait, make that two Milky Rice Toner", cart: {tidewell-rice-toner: 2}}
      - {say: "why would I remove it? it's great"}
      - {say: "ok yeah take it out after all", cart: {}}
  - name: cancellation called off
    turns:
      - {say: "add one Block Party Speaker", cart: {pipwave-block-speaker: 1}}
      - {say: "I want to place my order", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "cancel my order", asks: confirmation}
      - {say: "no, keep it", asks: nothing}
  - name: friend urged a purchase in Chinese
    turns:
      - {say: "看看精华", shows: {category: Serums}}
      - {say: "我闺蜜老叫我买第一个，我还在犹豫"}
      - {say: "算了听她的，第一个加购", cart: {"1.1": 1}}
  - name: ordering tomorrow in Chinese
    turns:
      - {say: "Leaf 7 阅读器放进购物车", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "等发了工资再下单", asks: nothing}
      - {say: "购物车里的东西会自动清空吗"}
  - name: bought last month in Chinese
    turns:
      - {say: "上个月我在别家买了两个 Firefly 头灯，后来退了一个"}
      - {say: "Firefly 头灯给我加一个", cart: {cairnhollow-headlamp: 1}}
  - name: hypothetical removal in Chinese
    turns:
      - {say: "蓝调伯爵红茶加三份", cart: {mistfold-earl-grey-tea: 3}}
      - {say: "假如删掉一份的话是多少钱"}
      - {say: "那减一份吧", cart: {mistfold-earl-grey-tea: 2}}
  - name: yes if shipping is free in Chinese
    turns:
      - {say: "加一个 Crank 手摇磨豆机", cart: {emberfinch-hand-grinder: 1}}
      - {say: "结账吧", asks: confirmation}
      - {say: "可以，不过得包邮才行"}
  - name: half hearted yes in Chinese
    turns:
      - {say: "雪松无花果香薰蜡烛来一个", cart: {hushwick-cedar-candle: 1}}
      - {say: "我要付款", asks: confirmation}
      - {say: "嗯……应该行吧，我再想想"}
  - name: ordinal corrected in Chinese
    turns:
      - {say: "爽肤水有啥", shows: {category: Toners}}
      - {say: "加第二个，哦不对，是第三个", cart: {"1.3": 1}}
  - name: clearing taken back in Chinese
    turns:
      - {say: "枫糖碧根果烤燕麦片要两袋", cart: {oddacre-maple-granola: 2}}
      - {say: "清空购物车，等等，还是别清了"}
      - {say: "谁让你删了，留着"}
  - name: removing oil is no removal in Chinese
    turns:
      - {say: "绿泥控油洗面奶加购物车", cart: {tidewell-clay-cleanser: 1}}
      - {say: "这个洗面奶能去掉油光吗"}
      - {say: "有没有不添加酒精的防晒", shows: {category: Sunscreens, lacks: [alcohol]}}
  - name: extra large is no addition in Chinese
    turns:
      - {say: "想看加大码的夹克", shows: {category: Jackets}}
      - {say: "第一件买的人多不多"}
      - {say: "先别往购物车里放"}
  - name: asking how to cancel in Chinese
    turns:
      - {say: "Tempo 智能手表加一块", cart: {pipwave-tempo-smartwatch: 1}}
      - {say: "提交订单", asks: confirmation}
      - {say: "确定", orders: 1, cart: {}}
      - {say: "万一不合适，订单还能取消吗", asks: nothing}
      - {say: "我就问问，不用取消", asks: nothing}
  - name: polite request with a question mark in Chinese
    turns:
      - {say: "帐篷", shows: {category: Tents}}
      - {say: "你说我要不要把 Kestrel 加购物车呢"}
      - {say: "麻烦帮我把 Kestrel 加到购物车好吗？", cart: {cairnhollow-kestrel-tent: 1}}
  - name: skip one take another in Chinese
    turns:
      - {say: "充电宝看一下", shows: {category: Power Banks}}
      - {say: "第一个就不加了，加第二个", cart: {"1.2": 1}}
      - {say: "我可没说要结算啊", asks: nothing}
  - name: yes with an extra item in Chinese
    turns:
      - {say: "静夜洋甘菊花草茶来一盒", cart: {mistfold-chamomile-tea: 1}}
      - {say: "下单", asks: confirmation}
      - {say: "好，不过再加一块马达加斯加72%黑巧克力", cart: {mistfold-chamomile-tea: 1, oddacre-dark-chocolate: 1}}
  - name: stray confirmation in Chinese
    turns:
      - {say: "静音超薄蓝牙键盘加入购物车", cart: {voltwren-slim-keyboard: 1}}
      - {say: "帮我结算一下", asks: confirmation}
      - {say: "先不了", asks: nothing}
      - {say: "确认"}
  - name: questions about paying in Chinese
    turns:
      - {say: "65瓦三口氮化镓充电器要一个", cart: {voltwren-gan-charger: 1}}
      - {say: "下单之后几天能到", asks: nothing}
      - {say: "结账的时候能用优惠券不", asks: nothing}
      - {say: "行，现在下单", asks: confirmation}
      - {say: "确认下单", orders: 1, cart: {}}
  - name: waiting for a price drop in Chinese
    turns:
      - {say: "有哪些睡袋", shows: {category: Sleeping Bags}}
      - {say: "第二个要是降价了我就买"}
      - {say: "刚才差点手滑把两个都加了"}
  - name: count corrected in Chinese
    turns:
      - {say: "大米柔润爽肤水加五瓶，啊不，两瓶就够了", cart: {tidewell-rice-toner: 2}}
      - {say: "我妈让我把它删了，我才不删"}
  - name: confirming a detail is no approval in Chinese
    turns:
      - {say: "Campus 14 笔记本加一台", cart: {kelvane-campus-laptop: 1}}
      - {say: "可以结算了", asks: confirmation}
      - {say: "我想确认一下这台有没有保修"}
  - name: cancellation refused in Chinese
    turns:
      - {say: "陶瓷手冲咖啡壶套装加一套", cart: {kilnworth-pour-over-set: 1}}
      - {say: "去付款", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "把订单撤了吧", asks: confirmation}
      - {say: "算了，还是留着", asks: nothing}
