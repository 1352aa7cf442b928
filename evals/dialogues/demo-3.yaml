# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: a skin complaint leads to a cleanser and an order
    turns:
      - {say: "my face is an oil slick by noon, got a cleanser for oily skin?", shows: {category: Cleansers, has: [oily]}}
      - {say: "keep it below twenty bucks", shows: {category: Cleansers, has: [oily], max_price: 20}}
      - {say: "number two looks good, I'll have that", cart: {"2.2": 1}}
      - {say: "ok ring me up", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: a k budget on laptops survives a new wish
    turns:
      - {say: "laptop, 1.3k tops", shows: {category: Laptops, max_price: 1300}}
      - {say: "needs to be for gaming", shows: {category: Laptops, max_price: 1300, has: [gaming]}}
  - name: grams and hours are not dollars
    turns:
      - {say: "Is there a tent that weighs less than 2000 grams?", shows: {category: Tents, first: cairnhollow-kestrel-tent, lacks: [family]}}
      - {say: "also headphones with at least 45 hours of battery", shows: {category: Headphones, first: pipwave-metro-headphones}}
  - name: a peanut allergy filters snack bars
    turns:
      - {say: "snack bars for my kid's lunchbox, she's allergic to peanuts", shows: {category: Snack Bars, lacks: [peanuts, peanut]}}
      - {say: "no almonds either", shows: {category: Snack Bars, lacks: [peanuts, almonds]}}
      - {say: "great, 3 boxes of those please", cart: {oddacre-berry-snack-bars: 3}}
  - name: neither nor on jacket materials
    turns:
      - {say: "I'd like a jacket that's neither down nor cotton", shows: {category: Jackets, lacks: [down, cotton]}}
      - {say: "only yellow ones now", shows: {category: Jackets, lacks: [down, cotton], option: {color: Yellow}}}
  - name: a brand is required and then lifted
    turns:
      - {say: "what headphones does Auvrin make", shows: {category: Headphones, min_price: 169}}
      - {say: "brand doesn't matter actually, just stay under $70", shows: {category: Headphones, max_price: 70}}
  - name: dearest and cheapest across departments
    turns:
      - {say: "Out of curiosity, what's the priciest thing in the whole store?", shows: {first: kelvane-atelier-laptop}}
      - {say: "lol ok. least expensive phone?", shows: {category: Phones, first: tessaro-everyday-phone}}
  - name: colour and size are collected before a jacket is added
    turns:
      - {say: "put a Harbor Rain Jacket in my basket, navy", asks: clarification}
      - {say: "medium", cart: {skerrow-harbor-rain-jacket-navy-m: 1}}
      - {say: "hmm can you switch it to the yellow one", cart: {skerrow-harbor-rain-jacket-yellow-m: 1}}
  - name: a swap to a sold-out shoe size keeps the old pair
    turns:
      - {say: "I'll take the Longmile running shoes in white, 41", cart: {strydal-longmile-running-shoes-white-41: 1}}
      - {say: "swap those for a 42"}
      - {say: "fine, go with 43 instead", cart: {strydal-longmile-running-shoes-white-43: 1}}
  - name: five bags of decaf exceed the shelf
    turns:
      - {say: "add 5 bags of the Lights Out Decaf", cart: {}}
      - {say: "alright add three of them then", cart: {emberfinch-decaf-coffee: 3}}
      - {say: "one more pls"}
  - name: musing about a charger writes nothing
    turns:
      - {say: "chuck the Trio 65 W charger in the cart", cart: {voltwren-gan-charger: 1}}
      - {say: "what would the total be if I got two?"}
      - {say: "can things be removed from the cart later on?"}
      - {say: "I'm not ready to pay just yet", asks: nothing}
  - name: a yes that depends on delivery approves nothing
    turns:
      - {say: "one Firefly 400 headlamp please, add it", cart: {cairnhollow-headlamp: 1}}
      - {say: "proceed to checkout", asks: confirmation}
      - {say: "yes, as long as it gets here by Friday", orders: 0}
  - name: a cancelled tent order frees its stock
    turns:
      - {say: "add 3 Basecamp Four-Person Family Tents", cart: {cairnhollow-family-tent: 3}}
      - {say: "I'm ready to pay", asks: confirmation}
      - {say: "yep", orders: 1, cart: {}}
      - {say: "the trip's off, please cancel that order", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
      - {say: "trip's back on! add 2 Basecamp Four-Person Family Tents", cart: {cairnhollow-family-tent: 2}}
  - name: serums are compared and one is recommended
    turns:
      - {say: "serums", shows: {category: Serums}}
      - {say: "how does the first stack up against the third?", compares: ["1.1", "1.3"]}
      - {say: "which would you go for?"}
  - name: shouted and misspelt sunscreen
    turns:
      - {say: "SUNSCREN UNDER 20 DOLLERS", shows: {category: Sunscreens, max_price: 20}}
      - {say: "ALCOHOL-FREE ONLY", shows: {category: Sunscreens, max_price: 20, lacks: [alcohol]}}
  - name: a hopeless laptop budget is relaxed
    turns:
      - {say: "any laptops for three hundred dollars or less", shows: nothing}
      - {say: "ugh. I could stretch to 600", shows: {category: Laptops, max_price: 600, first: kelvane-campus-laptop}}
  - name: car parts are not sold but kettles are
    turns:
      - {say: "looking for windshield wipers", shows: nothing}
      - {say: "never mind, got a kettle?", shows: {category: kettle}}
  - name: an aimless shopper is asked and then settles on tea
    turns:
      - {say: "hey, can you help me find something to buy?", asks: clarification}
      - {say: "some tea I guess", shows: {category: Food/Tea}}
      - {say: "grab me the last one, two packs", cart: {"2.last": 2}}
  - name: an earlier list is reached by its kind
    turns:
      - {say: "show toners", shows: {category: Toners}}
      - {say: "and what power banks are there", shows: {category: Power Banks}}
      - {say: "add the second toner and the first power bank", cart: {"1.2": 1, "2.1": 1}}
      - {say: "lose the toner", cart: {"2.1": 1}}
      - {say: "oops, no, put it back", cart: {"1.2": 1, "2.1": 1}}
  - name: the cheaper of two named sleeping bags
    turns:
      - {say: "Frostline Down Sleeping Bag vs Meadow Summer Sleeping Bag", compares: [cairnhollow-down-sleeping-bag, cairnhollow-summer-sleeping-bag]}
      - {say: "the cheaper one will do, add it", cart: {cairnhollow-summer-sleeping-bag: 1}}
      - {say: "on second thought wipe my whole cart", cart: {}, asks: nothing}
  - name: Chinese dry skin cream with a spoken budget
    turns:
      - {say: "最近脸干得起皮，有没有干皮用的面霜", shows: {category: Moisturisers, has: [dry]}}
      - {say: "别超过三十块", shows: {category: Moisturisers, has: [dry], max_price: 30}}
  - name: Chinese abbreviated thousands for a laptop
    turns:
      - {say: "想换台笔记本电脑，手头就一千三", shows: {category: Laptops, max_price: 1300}}
      - {say: "按价格从高到低排一下", shows: {category: Laptops, max_price: 1300, first: kelvane-vector-laptop}}
  - name: Chinese range then floor for headphones
    turns:
      - {say: "耳机，五十到一百之间的", shows: {category: Headphones, min_price: 50, max_price: 100}}
      - {say: "算了，买就买好的，看看150往上的", shows: {category: Headphones, min_price: 150}}
  - name: Chinese battery capacity is not a price
    turns:
      - {say: "充电宝要20000毫安以上的", shows: {category: Power Banks, first: voltwren-max-power-bank, min_price: 89}}
      - {say: "行，就它了，放购物车", cart: {voltwren-max-power-bank: 1}}
  - name: Chinese milk allergy and chocolate
    turns:
      - {say: "我对牛奶过敏，巧克力有能吃的吗", shows: {category: Food/Chocolate, lacks: [milk]}}
      - {say: "那给我加四份到购物车", cart: {oddacre-dark-chocolate: 4}}
  - name: Chinese anything but silk for a dress
    turns:
      - {say: "下个月参加婚礼，想看看连衣裙", shows: {category: Dresses, has: [wedding]}}
      - {say: "除了真丝的都行", shows: {category: Dresses, lacks: [silk]}}
  - name: Chinese new kind drops the old colour
    turns:
      - {say: "有红色的夹克吗", shows: {category: Jackets, option: {color: Red}}}
      - {say: "再瞅瞅键盘", shows: {category: Keyboards}}
      - {say: "便宜的那个给我加上", cart: {voltwren-slim-keyboard: 1}}
  - name: Chinese ordinal and count in one breath
    turns:
      - {say: "洗面奶，25块以下", shows: {category: Cleansers, max_price: 25}}
      - {say: "第四个要两支，第一个要一支", cart: {"1.4": 2, "1.1": 1}}
      - {say: "购物车全清了吧", cart: {}, asks: nothing}
  - name: Chinese shoe size is asked and not counted
    turns:
      - {say: "Flint 男款碳板竞速跑鞋帮我加一双", asks: clarification}
      - {say: "43码", cart: {strydal-flint-running-shoes-43: 1}}
      - {say: "有点大，换成42的", cart: {strydal-flint-running-shoes-42: 1}}
  - name: Chinese request beyond the sunscreen stick stock
    turns:
      - {say: "便携透明防晒棒给我来六支", cart: {}}
      - {say: "那就加两支吧", cart: {solvenna-stick-sunscreen: 2}}
  - name: Chinese hesitation never writes
    turns:
      - {say: "春摘龙井绿茶加购一份", cart: {mistfold-longjing-tea: 1}}
      - {say: "要是再买两份会不会便宜点"}
      - {say: "千万别清空购物车啊"}
      - {say: "下单以后还能取消吗", asks: nothing}
  - name: Chinese yes on condition of a discount
    turns:
      - {say: "我要一个家用电动咖啡磨豆机，放进购物车", cart: {emberfinch-electric-grinder: 1}}
      - {say: "去付款", asks: confirmation}
      - {say: "可以，前提是给我打八折", orders: 0}
  - name: Chinese order is listed and cancelled
    turns:
      - {say: "雪松无花果香薰蜡烛加两个", cart: {hushwick-cedar-candle: 2}}
      - {say: "买单", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
      - {say: "查一下我的订单", orders: 1, asks: nothing}
      - {say: "刚才那单不想要了，帮我取消", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: traditional characters for noise cancelling
    turns:
      - {say: "請問有沒有降噪耳機？預算兩百以內", shows: {category: Headphones, max_price: 200, has: [cancelling]}}
      - {say: "幫我比較前兩個", compares: ["1.1", "1.2"]}
  - name: full-width digits for serums
    turns:
      - {say: "精华液　３０元以下", shows: {category: Serums, max_price: 30}}
      - {say: "第２个加１瓶", cart: {"1.2": 1}}
  - name: mixed Chinese and English for a speaker
    turns:
      - {say: "想买个speaker，budget 150以内", shows: {category: Speakers, max_price: 150}}
      - {say: "要waterproof的", shows: {category: Speakers, max_price: 150}}
      - {say: "Splash那个black的add to cart", cart: {pipwave-splash-speaker-black: 1}}
  - name: Chinese phone too cheap and fridge not sold
    turns:
      - {say: "一百块以内能买到手机不", shows: nothing}
      - {say: "那你们卖冰箱吗", shows: nothing}
      - {say: "好吧，智能手表最便宜的是哪款", shows: {category: Smartwatches, first: pipwave-tempo-smartwatch}}
  - name: Chinese vague wish then a tent
    turns:
      - {say: "想买点东西，不知道买啥", asks: clarification}
      - {say: "帐篷吧", shows: {category: Tents}}
      - {say: "这两个有啥区别", compares: [cairnhollow-kestrel-tent, cairnhollow-family-tent]}
      - {say: "你觉得我该选哪个"}
  - name: Chinese next page of cleansers
    turns:
      - {say: "都有哪些洗面奶呀", shows: {category: Cleansers}}
      - {say: "换一批", shows: {category: Cleansers, none_from: 1}}
      - {say: "最后那个我要了", cart: {"2.last": 1}}
  - name: Chinese swap of one tea for another
    turns:
      - {say: "蓝调伯爵红茶放一盒到购物车", cart: {mistfold-earl-grey-tea: 1}}
      - {say: "怕晚上睡不着，把它换成静夜洋甘菊花草茶", cart: {mistfold-chamomile-tea: 1}}
      - {say: "数量改成三", cart: {mistfold-chamomile-tea: 3}}
