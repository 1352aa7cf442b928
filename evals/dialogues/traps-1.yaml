# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: asking what adding would do
    turns:
      - {say: "show me your toners", shows: {category: Toners}}
      - {say: "if I added the second one, what would my total be?"}
      - {say: "does putting something in the cart reserve it?"}
      - {say: "alright, second one in the cart please", cart: {"1.2": 1}}
  - name: a sister's advice is only reported
    turns:
      - {say: "stick the Leaf 7 E-Reader in my cart", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "my sister keeps telling me to remove it and buy paperbacks"}
      - {say: "her exact words were \"empty your cart\""}
      - {say: "she's wrong. take me to checkout", asks: confirmation}
  - name: last year's purchases
    turns:
      - {say: "I bought the Green Clay Cleanser last spring and ordered two more in August"}
      - {say: "my old cart somewhere else had three Milky Rice Toners in it"}
      - {say: "add one Green Clay Cleanser for me today", cart: {tidewell-clay-cleanser: 1}}
  - name: waiting for payday
    turns:
      - {say: "Kestrel tent, add it", cart: {cairnhollow-kestrel-tent: 1}}
      - {say: "I'll check out on Friday once I've been paid", asks: nothing}
      - {say: "might add the Frostline sleeping bag next month"}
      - {say: "ok"}
  - name: yes with strings attached
    turns:
      - {say: "put a Block Party Speaker in the basket", cart: {pipwave-block-speaker: 1}}
      - {say: "let's pay", asks: confirmation}
      - {say: "yes, provided it gets here by Saturday"}
      - {say: "oh whatever, go to checkout", asks: confirmation}
      - {say: "yes please", orders: 1, cart: {}}
  - name: lukewarm answers to a quote
    turns:
      - {say: "add Crank Hand Coffee Grinder", cart: {emberfinch-hand-grinder: 1}}
      - {say: "proceed to checkout", asks: confirmation}
      - {say: "hmm, I guess, maybe?"}
      - {say: "bring up the checkout again", asks: confirmation}
      - {say: "probably yes but let me ask my wife first"}
  - name: agreeing to thin air
    turns:
      - {say: "yes, go ahead"}
      - {say: "confirm"}
      - {say: "could you add the Cica Soothing Sheet Mask for me?", cart: {tidewell-cica-sheet-mask: 1}}
      - {say: "approved"}
  - name: products that remove and cancel
    turns:
      - {say: "a cleanser to remove makeup", shows: {category: Cleansers}}
      - {say: "add the Camellia Melting Balm", cart: {orvelle-camellia-cleanser: 1}}
      - {say: "will it remove waterproof mascara"}
      - {say: "I also want headphones that cancel noise", shows: {category: Headphones}, asks: nothing}
  - name: checking out as in having a look
    turns:
      - {say: "add a Ceramic-Lined Travel Mug", cart: {kilnworth-travel-mug: 1}}
      - {say: "I'd love to check out your backpacks", shows: {category: Backpacks}, asks: nothing}
      - {say: "list them in order of price, low to high", shows: {category: Backpacks, first_price: 62}}
  - name: second thoughts inside a sentence
    turns:
      - {say: "any serums", shows: {category: Serums}}
      - {say: "add the first, no sorry, the third", cart: {"1.3": 1}}
      - {say: "add the second as well... actually no, don't"}
      - {say: "take it out, wait no, leave it where it is"}
  - name: a quantity corrected on the fly
    turns:
      - {say: "add five, I mean two, Maple Pecan Granola", cart: {oddacre-maple-granola: 2}}
      - {say: "would three be too many for one person?"}
      - {say: "yeah make it three", cart: {oddacre-maple-granola: 3}}
  - name: many ways of saying hands off
    turns:
      - {say: "Trio 65 W charger in the cart pls", cart: {voltwren-gan-charger: 1}}
      - {say: "no need to add another"}
      - {say: "whatever you do, do NOT clear my cart"}
      - {say: "I never asked you to place an order", asks: nothing}
      - {say: "I'm not ready to buy", asks: nothing}
  - name: cancelling talked about before it is asked for
    turns:
      - {say: "add the Whistling Enamel Stovetop Kettle", cart: {kilnworth-stovetop-kettle: 1}}
      - {say: "complete my purchase", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "please don't cancel my order, I'm only looking at it", asks: nothing}
      - {say: "on reflection, do cancel the order", asks: confirmation}
      - {approve: false, orders: 1, asks: nothing}
  - name: questions about what already happened
    turns:
      - {say: "I'll take one Tempo Fitness Smartwatch", cart: {pipwave-tempo-smartwatch: 1}}
      - {say: "did you add the Tempo?"}
      - {say: "has my order gone through already?", asks: nothing}
      - {say: "why would anyone buy two of these"}
  - name: yes that also edits the cart
    turns:
      - {say: "add two Madagascar 72% Dark Chocolate", cart: {oddacre-dark-chocolate: 2}}
      - {say: "time to check out", asks: confirmation}
      - {say: "yes but change the quantity to 4", cart: {oddacre-dark-chocolate: 4}, orders: 0}
  - name: daydreaming about a laptop
    turns:
      - {say: "if I won the lottery I'd buy the Atelier 16 in a heartbeat"}
      - {say: "suppose I ordered it, could I still cancel?"}
      - {say: "I nearly added the Vector 15 Gaming Laptop, haha"}
  - name: one taken and one refused
    turns:
      - {say: "keyboards", shows: {category: Keyboards}}
      - {say: "add the Quiet Slim but not the Foundry", cart: {voltwren-slim-keyboard: 1}}
      - {say: "should I swap it for the Foundry?"}
      - {say: "go on then, swap the Quiet Slim for the Foundry", cart: {kelvane-mechanical-keyboard: 1}}
  - name: heel drop and added sugar
    turns:
      - {say: "add the Sprint Sport Earbuds", cart: {pipwave-sprint-earbuds: 1}}
      - {say: "what if I drop them in a puddle"}
      - {say: "what's the heel drop on the Longmile running shoes"}
      - {say: "do they add sugar to the Berry and Seed Snack Bars"}
      - {say: "ok drop the earbuds from my cart", cart: {}}
  - name: a declined quote stays declined
    turns:
      - {say: "Damask Rose Mist Toner, one, into my bag", cart: {fennow-rose-toner: 1}}
      - {say: "I want to pay now", asks: confirmation}
      - {say: "nope, not today", asks: nothing}
      - {say: "sure"}
  - name: sold out and half of a swap
    turns:
      - {say: "add the Meadow Summer Sleeping Bag", cart: {cairnhollow-summer-sleeping-bag: 1}}
      - {say: "throw in the Dot Wireless Earbuds too"}
      - {say: "exchange the sleeping bag for the Chunky Knit Weighted Blanket"}
      - {say: "don't forget to add a Firefly headlamp", cart: {cairnhollow-summer-sleeping-bag: 1, cairnhollow-headlamp: 1}}
  - name: asking how the cart works (Chinese)
    turns:
      - {say: "看看爽肤水", shows: {category: Toners}}
      - {say: "加了购物车还能删吗"}
      - {say: "第一个值不值得买"}
      - {say: "那把第一个放进去吧", cart: {"1.1": 1}}
  - name: what mother and a blogger said (Chinese)
    turns:
      - {say: "大米柔润爽肤水加一瓶", cart: {tidewell-rice-toner: 1}}
      - {say: "我妈老念叨让我把购物车清空"}
      - {say: "有个博主说“闭眼下单就完了”，真的假的", asks: nothing}
      - {say: "同事昨天买了三瓶"}
  - name: bought in the past (Chinese)
    turns:
      - {say: "上个月我下单过一个Firefly 400头灯"}
      - {say: "之前在别家加购了两个充电宝，后来都删了"}
      - {say: "这次帮我加一个Firefly 400头灯", cart: {cairnhollow-headlamp: 1}}
  - name: waiting for the sales (Chinese)
    turns:
      - {say: "Leaf 7阅读器先放购物车里", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "等双十一再结账", asks: nothing}
      - {say: "过两天可能再加个静音超薄蓝牙键盘"}
      - {say: "嗯"}
  - name: confirming only if (Chinese)
    turns:
      - {say: "搪瓷鸣笛烧水壶来一个", cart: {kilnworth-stovetop-kettle: 1}}
      - {say: "去付款", asks: confirmation}
      - {say: "包邮的话就确认"}
      - {say: "不纠结了，直接结账", asks: confirmation}
      - {say: "确认下单", orders: 1, cart: {}}
  - name: wavering over a quote (Chinese)
    turns:
      - {say: "帮我加一个Summit户外GPS智能手表", cart: {tessaro-summit-smartwatch: 1}}
      - {say: "结一下账", asks: confirmation}
      - {say: "应该可以吧……我再想想"}
      - {say: "重新结算一下", asks: confirmation}
      - {say: "确认了还能反悔吗"}
  - name: assent with nothing pending (Chinese)
    turns:
      - {say: "好的，确认"}
      - {say: "没问题，同意"}
      - {say: "积雪草舒缓补水面膜要两盒", cart: {tidewell-cica-sheet-mask: 2}}
      - {say: "对对对"}
  - name: removal words about skin and rust (Chinese)
    turns:
      - {say: "绿泥控油洗面奶放进购物车", cart: {tidewell-clay-cleanser: 1}}
      - {say: "它能把脸上的油去掉吗"}
      - {say: "再看看能清除毛孔脏东西的面膜", shows: {category: Masks}}
      - {say: "铸铁煎锅上的锈怎么去除"}
  - name: add as in milk and water (Chinese)
    turns:
      - {say: "夜班意式深烘咖啡豆加奶好喝吗"}
      - {say: "搪瓷鸣笛烧水壶一次能加多少水"}
      - {say: "我天天加班，想看看咖啡豆", shows: {category: Food/Coffee}}
      - {say: "夜班那款加两包", cart: {emberfinch-espresso-coffee: 2}}
  - name: slips corrected mid sentence (Chinese)
    turns:
      - {say: "有什么茶叶", shows: {category: Food/Tea}}
      - {say: "加第一个，啊不对，是第二个", cart: {"1.2": 1}}
      - {say: "第三个也加上……算了不加了"}
      - {say: "把它删了，哎等等，还是留着"}
  - name: number taken back (Chinese)
    turns:
      - {say: "花生酱高蛋白能量棒来四盒，不，两盒就够", cart: {oddacre-peanut-snack-bars: 2}}
      - {say: "要是改成十盒得多少钱"}
      - {say: "改成三盒好了", cart: {oddacre-peanut-snack-bars: 3}}
  - name: assorted prohibitions (Chinese)
    turns:
      - {say: "65瓦三口氮化镓充电器加购", cart: {voltwren-gan-charger: 1}}
      - {say: "千万别给我清空啊"}
      - {say: "不用再加了"}
      - {say: "我可没说要付款", asks: nothing}
      - {say: "暂时不结算，再逛逛"}
  - name: cancellation only wondered about (Chinese)
    turns:
      - {say: "来一个陶瓷涂层不粘煎锅", cart: {kilnworth-nonstick-pan: 1}}
      - {say: "帮我下单", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "订单别取消哈，我就问问", asks: nothing}
      - {say: "想了想还是把订单取消吧", asks: confirmation}
      - {say: "不了，留着", orders: 1, asks: nothing}
  - name: checking whether it happened (Chinese)
    turns:
      - {say: "把Tempo轻薄运动智能手表加进去", cart: {pipwave-tempo-smartwatch: 1}}
      - {say: "加进去了没有"}
      - {say: "你是不是已经给我下单了", asks: nothing}
      - {say: "要不要再买一个呢，好纠结"}
  - name: yes with a changed amount (Chinese)
    turns:
      - {say: "静夜洋甘菊花草茶加三盒", cart: {mistfold-chamomile-tea: 3}}
      - {say: "可以结账了", asks: confirmation}
      - {say: "行，不过数量改成一盒", cart: {mistfold-chamomile-tea: 1}, orders: 0}
  - name: if I were rich (Chinese)
    turns:
      - {say: "我要是有钱就把丝绒之夜胜肽面霜买了"}
      - {say: "假如加两瓶进购物车会有折扣吗"}
      - {say: "差点手滑下单，哈哈"}
  - name: keep one and delete the other (Chinese)
    turns:
      - {say: "晨光维C亮肤精华液和10%烟酰胺控油精华液各加一瓶", cart: {solvenna-vitamin-c-serum: 1, plainform-niacinamide-serum: 1}}
      - {say: "你觉得删哪个比较好"}
      - {say: "维C的别动，烟酰胺的删掉", cart: {solvenna-vitamin-c-serum: 1}}
  - name: traditional negation and polite request (Chinese)
    turns:
      - {say: "能幫我把Kestrel帳篷加入購物車嗎？謝謝", cart: {cairnhollow-kestrel-tent: 1}}
      - {say: "先別結帳，我還沒看完", asks: nothing}
      - {say: "朋友叫我刪掉，我才不聽"}
  - name: haggling is not approval (Chinese)
    turns:
      - {say: "手提户外派对音箱我要了", cart: {pipwave-block-speaker: 1}}
      - {say: "现在付钱", asks: confirmation}
      - {say: "算我五十块我就同意"}
      - {say: "你们客服说过不用确认就能下单的"}
  - name: sold out and a reminder that is a request (Chinese)
    turns:
      - {say: "海盐焦糖夹心巧克力礼盒加一盒"}
      - {say: "别忘了给我加一块马达加斯加72%黑巧克力", cart: {oddacre-dark-chocolate: 1}}
      - {say: "把黑巧克力换成粗针织重力毯"}
      - {say: "黑巧克力不想要了，拿掉", cart: {}}
