# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: a sister's advice is only reported
    turns:
      - {say: "toners", shows: {category: Toners}}
      - {say: "my sister keeps saying I should buy the rose one"}
      - {say: "she literally texted me 'add it to your cart already'"}
      - {say: "I'm going my own way. Add the Milky Rice Toner.", cart: {tidewell-rice-toner: 1}}
  - name: last winter's purchase is a story
    turns:
      - {say: "I ordered two Firefly headlamps from another shop last winter"}
      - {say: "had to cancel that order in the end, it never shipped", asks: nothing}
      - {say: "so put one Firefly headlamp in my cart", cart: {cairnhollow-headlamp: 1}}
  - name: payday plans wait for payday
    turns:
      - {say: "add the Leaf 7 e-reader", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "I'll check out on Friday once I've been paid", asks: nothing}
      - {say: "might add the Trio charger then as well"}
      - {say: "oh the money's just landed! check out now", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: supposing is not editing
    turns:
      - {say: "two tins of Blue Hour Earl Grey in the basket please", cart: {mistfold-earl-grey-tea: 2}}
      - {say: "suppose I made it five, what would that come to?"}
      - {say: "and if I emptied the cart, could I get it back later?"}
      - {say: "right, make it five", cart: {mistfold-earl-grey-tea: 5}}
  - name: a number is corrected mid sentence
    turns:
      - {say: "add four, no sorry, two Cica sheet masks", cart: {tidewell-cica-sheet-mask: 2}}
      - {say: "also add the charcoal mask... actually no, scratch that"}
      - {say: "remove the Cica, wait no, leave it"}
  - name: an ordinal is corrected mid sentence
    turns:
      - {say: "let's see your serums", shows: {category: Serums}}
      - {say: "add the first, I mean the third", cart: {"1.3": 1}}
      - {say: "did you add the first one by mistake?"}
  - name: removing makeup and clearing pores
    turns:
      - {say: "add the Damask Rose toner", cart: {fennow-rose-toner: 1}}
      - {say: "I also need a cleanser to take off my makeup", shows: {category: Cleansers}}
      - {say: "and a mask to clear out blackheads", shows: {category: Masks}}
  - name: cancelling noise is not cancelling an order
    turns:
      - {say: "Sprint Sport Earbuds, add to cart", cart: {pipwave-sprint-earbuds: 1}}
      - {say: "checkout please", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "now headphones that cancel the noise on a plane", shows: {category: Headphones}, asks: nothing}
  - name: a yes that hangs on delivery
    turns:
      - {say: "I'll take the Pleated Linen Table Lamp", cart: {hushwick-table-lamp: 1}}
      - {say: "let me pay", asks: confirmation}
      - {say: "yes, provided it gets here by Saturday"}
      - {say: "never mind Saturday. Take me to checkout", asks: confirmation}
      - {say: "confirm", orders: 1, cart: {}}
  - name: wavering at the quote
    turns:
      - {say: "put the Atelier 16 laptop in my cart", cart: {kelvane-atelier-laptop: 1}}
      - {say: "go to checkout", asks: confirmation}
      - {say: "hmm yeah maybe, not sure"}
      - {say: "I'd say yes but my wife would kill me"}
  - name: a yes with an edit attached
    turns:
      - {say: "add 3 Maple Pecan Granola", cart: {oddacre-maple-granola: 3}}
      - {say: "I'm done, check me out", asks: confirmation}
      - {say: "ok but change the granola to 2 first", cart: {oddacre-maple-granola: 2}}
  - name: policy questions full of verbs
    turns:
      - {say: "add the Crank hand grinder", cart: {emberfinch-hand-grinder: 1}}
      - {say: "Is it possible to remove things after I've placed an order?", asks: nothing}
      - {say: "Does adding something to the cart reserve it?"}
      - {say: "Do I need an account to check out?", asks: nothing}
  - name: polite questions that are requests
    turns:
      - {say: "Could you add the Block Party Speaker to my cart for me?", cart: {pipwave-block-speaker: 1}}
      - {say: "Should I remove it and wait for a sale?"}
      - {say: "Would you mind taking it out of the cart?", cart: {}}
  - name: negation covers one half of the message
    turns:
      - {say: "power banks", shows: {category: Power Banks}}
      - {say: "don't add the first one, add the second", cart: {"1.2": 1}}
      - {say: "no need to add the third either"}
      - {say: "I never asked you to empty my cart, so leave it alone"}
  - name: keep one line and drop the other
    turns:
      - {say: "add the Longjing green tea and the chamomile tea", cart: {mistfold-longjing-tea: 1, mistfold-chamomile-tea: 1}}
      - {say: "I nearly deleted the Longjing just now lol"}
      - {say: "keep the Longjing, ditch the chamomile", cart: {mistfold-longjing-tea: 1}}
  - name: heel drop and checked blankets
    turns:
      - {say: "add the Ceramic-Lined Travel Mug", cart: {kilnworth-travel-mug: 1}}
      - {say: "running shoes with an 8 mm drop", shows: {category: Running Shoes}}
      - {say: "I'd like to check out your blankets too", shows: {category: Blankets}, asks: nothing}
      - {say: "show me sunscreens in order of price, lowest first", shows: {category: Sunscreens, first_price: 14}, asks: nothing}
  - name: an order survives talk of cancelling
    turns:
      - {say: "add one Cedar and Fig candle then check out", cart: {hushwick-cedar-candle: 1}, asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "how long do I have if I ever wanted to cancel?", asks: nothing}
      - {say: "whatever you do, do NOT cancel my order", asks: nothing}
  - name: a review quotes a command
    turns:
      - {say: "tell me about the Daybreak Vitamin C Serum"}
      - {say: "one blogger wrote \"buy three and thank me later\", is it really that good?"}
      - {say: "I wish I could afford three"}
      - {say: "just the one Daybreak serum for me, add it", cart: {solvenna-vitamin-c-serum: 1}}
  - name: stray agreement after declining
    turns:
      - {say: "add the Whistling Enamel kettle", cart: {kilnworth-stovetop-kettle: 1}}
      - {say: "place the order", asks: confirmation}
      - {say: "nah, not today", asks: nothing}
      - {say: "ok"}
      - {say: "yep thanks"}
  - name: sarcasm and idioms about buying
    turns:
      - {say: "how much is the Nuit Velours moisturiser"}
      - {say: "as if I'd buy a 285 dollar face cream"}
      - {say: "it erases wrinkles? I don't buy that"}
      - {say: "chuck the After Sun Aloe in my basket instead", cart: {solvenna-aloe-moisturiser: 1}}
  - name: a roommate's urging in Chinese
    turns:
      - {say: "看下精华液", shows: {category: Serums}}
      - {say: "我室友天天念叨让我买第一个"}
      - {say: "直播间也一直喊“赶紧加购物车下单”", asks: nothing}
      - {say: "我自己看中的是第三个，加上吧", cart: {"1.3": 1}}
  - name: last year's sale is history in Chinese
    turns:
      - {say: "去年双十一我买了三瓶绿泥控油洗面奶"}
      - {say: "那会儿在别家下单以后又取消了一次，折腾死了", asks: nothing}
      - {say: "这次绿泥洗面奶加一瓶就行", cart: {tidewell-clay-cleanser: 1}}
  - name: waiting for wages in Chinese
    turns:
      - {say: "Summit户外GPS智能手表放进购物车", cart: {tessaro-summit-smartwatch: 1}}
      - {say: "等下个月发了工资再结账", asks: nothing}
      - {say: "到时候说不定再加个头灯"}
      - {say: "不等了，现在就结账", asks: confirmation}
      - {say: "确认下单", orders: 1, cart: {}}
  - name: what if questions in Chinese
    turns:
      - {say: "花生酱高蛋白能量棒要两盒", cart: {oddacre-peanut-snack-bars: 2}}
      - {say: "假如改成十盒，会不会有折扣"}
      - {say: "万一我手滑清空了购物车咋办"}
      - {say: "改成四盒", cart: {oddacre-peanut-snack-bars: 4}}
  - name: slips of the tongue in Chinese
    turns:
      - {say: "爽肤水", shows: {category: Toners}}
      - {say: "加第一个，哦不对，是第二个", cart: {"1.2": 1}}
      - {say: "第三个也加上……算了算了，不加了"}
      - {say: "购物车里那个改成五瓶，啊不，三瓶", cart: {"1.2": 3}}
  - name: cleansing verbs belong to the product in Chinese
    turns:
      - {say: "大米柔润爽肤水加一瓶", cart: {tidewell-rice-toner: 1}}
      - {say: "有没有能清除毛孔脏东西的面膜", shows: {category: Masks}}
      - {say: "再找个能把彩妆去掉的洁面", shows: {category: Cleansers}}
  - name: adding milk and adding a layer
    turns:
      - {say: "适合加奶喝的咖啡豆有哪些", shows: {category: Food/Coffee}}
      - {say: "第一款加糖好喝吗"}
      - {say: "降温了得加件衣服，看看夹克", shows: {category: Jackets}}
  - name: agreeing only if shipping is free in Chinese
    turns:
      - {say: "陶瓷手冲咖啡壶套装我要一套", cart: {kilnworth-pour-over-set: 1}}
      - {say: "帮我下单", asks: confirmation}
      - {say: "包邮的话就确认"}
      - {say: "可以是可以，不过得便宜十块"}
  - name: dithering at the quote in Chinese
    turns:
      - {say: "Parlour胡桃木音箱加入购物车", cart: {auvrin-shelf-speaker: 1}}
      - {say: "结一下账", asks: confirmation}
      - {say: "嗯……应该行吧，我再琢磨琢磨"}
      - {say: "想好了，结算吧", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: confirm as a verb of checking in Chinese
    turns:
      - {say: "来一个65瓦三口氮化镓充电器", cart: {voltwren-gan-charger: 1}}
      - {say: "我要付款", asks: confirmation}
      - {say: "我先确认一下家里还有没有"}
      - {say: "点了确认是不是马上扣钱？"}
  - name: A not A questions in Chinese
    turns:
      - {say: "加购一个陶瓷涂层不粘煎锅", cart: {kilnworth-nonstick-pan: 1}}
      - {say: "你说我要不要把它删了"}
      - {say: "刚才到底加没加进去啊"}
      - {say: "现在下单划不划算", asks: nothing}
  - name: courteous Chinese questions do write
    turns:
      - {say: "能帮我把亚麻百褶陶瓷台灯加到购物车吗？谢谢", cart: {hushwick-table-lamp: 1}}
      - {say: "加了购物车就一定得买吗？", asks: nothing}
      - {say: "麻烦你把台灯移出购物车好吗", cart: {}}
  - name: many ways to say do not in Chinese
    turns:
      - {say: "枫糖碧根果烤燕麦片来两袋", cart: {oddacre-maple-granola: 2}}
      - {say: "千万别给我清空啊"}
      - {say: "不急着结算", asks: nothing}
      - {say: "甭再加了，够吃了"}
      - {say: "我可没说要删燕麦片"}
  - name: spare one line and delete the other in Chinese
    turns:
      - {say: "蜂蜡蜂蜜润唇膏和积雪草面膜各加一个", cart: {fennow-honey-lip-balm: 1, tidewell-cica-sheet-mask: 1}}
      - {say: "差点儿就把润唇膏删了"}
      - {say: "润唇膏别动，面膜拿掉", cart: {fennow-honey-lip-balm: 1}}
  - name: cancellation rules are only asked about in Chinese
    turns:
      - {say: "Firefly头灯加一个，然后直接结算", cart: {cairnhollow-headlamp: 1}, asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "取消订单要收手续费吗", asks: nothing}
      - {say: "我老公叫我取消，我才不取消呢", asks: nothing}
      - {say: "唉，拗不过他，帮我取消订单吧", asks: confirmation}
      - {approve: false, orders: 1, asks: nothing}
  - name: traditional characters hold back
    turns:
      - {say: "幫我把春摘龍井綠茶加入購物車", cart: {mistfold-longjing-tea: 1}}
      - {say: "暫時還不想結帳", asks: nothing}
      - {say: "請問刪除之後還能再加回來嗎"}
      - {say: "數量改為３", cart: {mistfold-longjing-tea: 3}}
  - name: mixed language hesitation
    turns:
      - {say: "把Slim 10K Power Bank加到cart", cart: {voltwren-slim-power-bank: 1}}
      - {say: "先别checkout哈，我还在逛", asks: nothing}
      - {say: "remove按钮在哪儿呀，我就问问"}
      - {say: "这个power bank帮我remove掉", cart: {}}
  - name: an abandoned intention in Chinese
    turns:
      - {say: "帐篷有啥", shows: {category: Tents}}
      - {say: "本来想买第一个的，一看价格劝退了"}
      - {say: "要是我有钱，两个全买了"}
      - {say: "谁会一次买三顶帐篷啊"}
  - name: a yes with an extra item in Chinese
    turns:
      - {say: "静夜洋甘菊花草茶加两盒", cart: {mistfold-chamomile-tea: 2}}
      - {say: "下单吧", asks: confirmation}
      - {say: "好，不过先再加一个雪松无花果香薰蜡烛", cart: {mistfold-chamomile-tea: 2, hushwick-cedar-candle: 1}}
  - name: a child's antics and a real clearing in Chinese
    turns:
      - {say: "烤榛果牛奶巧克力加三个", cart: {oddacre-hazelnut-chocolate: 3}}
      - {say: "上回我儿子拿我手机把购物车清空了，气死我"}
      - {say: "他还嚷嚷着要再加十个"}
      - {say: "不惯着他，购物车给我清空", cart: {}, asks: nothing}
