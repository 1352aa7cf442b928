# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: dry skin face wash with a tightening budget
    turns:
      - {say: "My face gets really dry in winter, what have you got to wash it with?", shows: {category: Cleansers}}
      - {say: "twenty-five bucks tops", shows: {category: Cleansers, max_price: 25}}
      - {say: "lowest price first pls", shows: {category: Cleansers, first_price: 9}}
      - {say: "ok the top one, two bottles", cart: {plainform-daily-cleanser: 2}}
  - name: sunscreen exclusion outlives a budget change
    turns:
      - {say: "sunscreen, and it has to be alcohol-free", shows: {category: Sunscreens, lacks: [denat]}}
      - {say: "can you keep it below 20", shows: {category: Sunscreens, lacks: [denat], max_price: 20}}
      - {say: "and for less than $10?", shows: nothing}
  - name: laptop budget in k then a weight limit
    turns:
      - {say: "got 1.3k to spend on a laptop", shows: {category: Laptops, max_price: 1300}}
      - {say: "needs to weigh under 1200 grams", shows: {category: Laptops, first: kelvane-featherline-laptop}}
      - {say: "add the Featherline with 1TB", cart: {kelvane-featherline-laptop-1tb: 1}}
  - name: peanut allergy and a box of bars
    turns:
      - {say: "Hi! My son is allergic to peanuts, could you suggest some snack bars?", shows: {category: Snack Bars, lacks: [peanuts, peanut]}}
      - {say: "We'll have three of the berry ones, thank you", cart: {oddacre-berry-snack-bars: 3}}
  - name: jacket size asked then colour swapped
    turns:
      - {say: "put the navy Harbor Rain Jacket in my basket", asks: clarification}
      - {say: "large", cart: {skerrow-harbor-rain-jacket-navy-l: 1}}
      - {say: "hmm, switch it to yellow", cart: {skerrow-harbor-rain-jacket-yellow-l: 1}}
  - name: shoe size is not a count and a sold-out size keeps the line
    turns:
      - {say: "Longmile running shoes, white, in a 41 - add them", cart: {strydal-longmile-running-shoes-white-41: 1}}
      - {say: "could you change those to a 42"}
      - {say: "fine, make them 43", cart: {strydal-longmile-running-shoes-white-43: 1}}
  - name: more decaf than the shelf holds
    turns:
      - {say: "add 5 bags of the Lights Out decaf"}
      - {say: "alright, add 3 of the Lights Out then", cart: {emberfinch-decaf-coffee: 3}}
      - {say: "add one more"}
  - name: cancelled order frees the last power banks
    turns:
      - {say: "Snap Magnetic Power Bank x2 in my cart please", cart: {voltwren-snap-power-bank: 2}}
      - {say: "I'm ready to pay", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "I've changed my mind, cancel that order", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
      - {say: "add 2 Snap Magnetic Power Banks", cart: {voltwren-snap-power-bank: 2}}
  - name: a delivery condition is not consent
    turns:
      - {say: "I'll have the Firefly headlamp", cart: {cairnhollow-headlamp: 1}}
      - {say: "let's check out", asks: confirmation}
      - {say: "yes, as long as it gets here by Friday"}
  - name: musing about tea buys none
    turns:
      - {say: "what teas do you carry", shows: {category: Food/Tea}}
      - {say: "if I got two of the first one what would that come to?"}
      - {say: "does the second have caffeine in it?"}
      - {say: "don't add anything yet"}
      - {say: "go on then, add the last one", cart: {"1.last": 1}}
  - name: headphones compared by name then the cheaper bought
    turns:
      - {say: "noise cancelling headphones for flights", shows: {category: Headphones}}
      - {say: "Hush 700 vs the Metro", compares: [auvrin-hush-headphones, pipwave-metro-headphones]}
      - {say: "which should I go for?"}
      - {say: "add the cheaper one in olive", cart: {pipwave-metro-headphones-olive: 1}}
  - name: wedding dress in anything but silk
    turns:
      - {say: "need a dress for a wedding, anything but silk", shows: {category: Dresses, lacks: [silk]}}
      - {say: "add the Meadow one in red, size S", cart: {linnet-wrap-dress-red-s: 1}}
  - name: shouting for speakers
    turns:
      - {say: "SPEAKERS UNDER $150", shows: {category: Speakers, max_price: 150}}
      - {say: "WHICH IS THE CHEAPEST"}
      - {say: "ADD THE SPLASH IN TEAL", cart: {pipwave-splash-speaker-teal: 1}}
  - name: misspelt moisturiser
    turns:
      - {say: "moisturzier for oily skn", shows: {category: Moisturisers, has: [oily]}}
      - {say: "actualy show me sunscren", shows: {category: Sunscreens}}
  - name: earlier serum list reached by kind
    turns:
      - {say: "serums please", shows: {category: Serums}}
      - {say: "and toners?", shows: {category: Toners}}
      - {say: "add the first serum and the second toner", cart: {"1.1": 1, "2.2": 1}}
      - {say: "lose the toner", cart: {"1.1": 1}}
      - {say: "oops, put that back", cart: {"1.1": 1, "2.2": 1}}
  - name: no bicycles but there are tents
    turns:
      - {say: "any mountain bikes?", shows: nothing}
      - {say: "shame. tents then", shows: {category: Tents}}
      - {say: "compare both", compares: ["2.1", "2.2"]}
  - name: vague present gets narrowed
    turns:
      - {say: "I want to buy something but no idea what", asks: clarification}
      - {say: "coffee beans maybe", shows: {category: Coffee}}
      - {say: "not dark roast tho", shows: {category: Coffee, lacks: [dark]}}
  - name: priciest thing and priciest phone
    turns:
      - {say: "Out of curiosity, what's the dearest thing in the whole shop?", shows: {first_price: 1499}}
      - {say: "and your least expensive phone", shows: {category: Electronics/Phones, first: tessaro-everyday-phone}}
  - name: paging cleansers and emptying the basket
    turns:
      - {say: "cleansers", shows: {category: Cleansers}}
      - {say: "what else is there", shows: {category: Cleansers, none_from: 1}}
      - {say: "I'll grab the first of these", cart: {"2.1": 1}}
      - {say: "empty my basket", cart: {}, asks: nothing}
  - name: smartwatch range lifted and a brand ruled out
    turns:
      - {say: "smartwatch, $200-$400", shows: {category: Smartwatches, min_price: 200, max_price: 400}}
      - {say: "forget the budget, cheapest first", shows: {category: Smartwatches, first_price: 54}}
      - {say: "Tessaro only", shows: {category: Smartwatches, min_price: 249}}
  - name: oily skin cleanser narrowed by an ingredient
    turns:
      - {say: "脸特别爱出油，求推荐个洗面奶", shows: {category: Cleansers, has: [oily]}}
      - {say: "含水杨酸的就算了", shows: {category: Cleansers, has: [oily], lacks: [salicylic]}}
      - {say: "第二款来两支", cart: {"2.2": 2}}
  - name: laptop under a spoken thousand and three
    turns:
      - {say: "一千三以内能买到什么笔记本电脑", shows: {category: Laptops, max_price: 1300}}
      - {say: "主要拿来打游戏", shows: {category: Laptops, first: kelvane-vector-laptop}}
      - {say: "就它了，加购物车", cart: {kelvane-vector-laptop: 1}}
  - name: traditional characters from earphones to an order
    turns:
      - {say: "我想買降噪耳機，預算兩百塊", shows: {category: Headphones, max_price: 200}}
      - {say: "把黑色的Metro加入購物車", cart: {pipwave-metro-headphones-black: 1}}
      - {say: "幫我結帳", asks: confirmation}
      - {say: "確認", orders: 1, cart: {}}
  - name: full-width budget and quantity for serum
    turns:
      - {say: "精华液，２０元以下的", shows: {category: Serums, max_price: 20}}
      - {say: "第１个要２瓶", cart: {"1.1": 2}}
  - name: Chinese size question for an oxford shirt
    turns:
      - {say: "蓝色的牛津纺衬衫帮我加一件", asks: clarification}
      - {say: "XL吧", cart: {linnet-oxford-shirt-blue-xl: 1}}
      - {say: "还是换成L码", cart: {linnet-oxford-shirt-blue-l: 1}}
  - name: Chinese hesitations leave the kettle alone
    turns:
      - {say: "搪瓷鸣笛烧水壶加入购物车", cart: {kilnworth-stovetop-kettle: 1}}
      - {say: "下单以后还能退吗"}
      - {say: "我再想想，暂时别结账"}
      - {say: "要是把它删了还能再加吗"}
  - name: Chinese yes tied to free shipping
    turns:
      - {say: "来一盒蓝调伯爵红茶", cart: {mistfold-earl-grey-tea: 1}}
      - {say: "买单", asks: confirmation}
      - {say: "包邮的话就确认"}
  - name: Chinese order listed then cancelled
    turns:
      - {say: "我要买一个Leaf 7电子书阅读器，放购物车", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "提交订单", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "查一下我的订单", asks: nothing}
      - {say: "这单不要了，帮我取消", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: Chinese four family tents is one too many
    turns:
      - {say: "Basecamp四人帐篷加4顶到购物车"}
      - {say: "那Basecamp加3顶吧", cart: {cairnhollow-family-tent: 3}}
      - {say: "减掉一顶", cart: {cairnhollow-family-tent: 2}}
  - name: Chinese phone budget too low then raised
    turns:
      - {say: "一百块以内的手机有吗", shows: nothing}
      - {say: "那预算提到六百", shows: {category: Electronics/Phones, max_price: 600}}
      - {say: "两个对比一下", compares: ["2.1", "2.2"]}
  - name: Chinese chocolate without milk
    turns:
      - {say: "想吃巧克力，不过我对牛奶过敏", shows: {category: Chocolate, lacks: [milk]}}
      - {say: "这个给我拿五块", cart: {oddacre-dark-chocolate: 5}}
  - name: mixed language keyboard shopping
    turns:
      - {say: "有没有wireless的keyboard，under 100", shows: {category: Keyboards, max_price: 100}}
      - {say: "add第一个to cart", cart: {"1.1": 1}}
  - name: Chinese colour dropped with a new kind
    turns:
      - {say: "看看红色的夹克", shows: {category: Jackets, option: {color: Red}}}
      - {say: "不看衣服了，有充电宝吗", shows: {category: Power Banks}}
      - {say: "按价格从高到低排", shows: {category: Power Banks, first_price: 89}}
  - name: Chinese several edits on teas
    turns:
      - {say: "你们家都有什么茶叶", shows: {category: Food/Tea}}
      - {say: "第一个两份，第三个一份，都加购物车", cart: {"1.1": 2, "1.3": 1}}
      - {say: "购物车全部清空", cart: {}, asks: nothing}
  - name: Chinese sleeping bag by weight
    turns:
      - {say: "重量不超过1000克的睡袋", shows: {category: Sleeping Bags, first: cairnhollow-down-sleeping-bag}}
      - {say: "这款能机洗吗？"}
      - {say: "行，加入购物车", cart: {cairnhollow-down-sleeping-bag: 1}}
  - name: Chinese no fridge then a frying pan
    turns:
      - {say: "你们卖冰箱不", shows: nothing}
      - {say: "那煎锅呢", shows: {category: Frying Pan}}
      - {say: "铸铁那款要30cm的，加一个", cart: {kilnworth-cast-iron-pan-30cm: 1}}
  - name: Chinese aimless shopper settles on masks
    turns:
      - {say: "想买点东西，你给推荐推荐", asks: clarification}
      - {say: "面膜吧", shows: {category: Masks}}
      - {say: "便宜的那个加进去", cart: {tidewell-cica-sheet-mask: 1}}
  - name: Chinese tea swapped beside a mug
    turns:
      - {say: "手工釉芝麻点陶瓷马克杯，绿色的加一个", cart: {kilnworth-stoneware-mug-green: 1}}
      - {say: "再加一个春摘龙井绿茶", cart: {kilnworth-stoneware-mug-green: 1, mistfold-longjing-tea: 1}}
      - {say: "把龙井换成静夜洋甘菊花草茶", cart: {kilnworth-stoneware-mug-green: 1, mistfold-chamomile-tea: 1}}
  - name: Chinese floor on face cream
    turns:
      - {say: "三十块以上的面霜有哪些", shows: {category: Moisturisers, min_price: 30}}
      - {say: "别带香精的", shows: {category: Moisturisers, min_price: 30, lacks: [fragrance]}}
  - name: Chinese search words that resemble commands
    turns:
      - {say: "有没有能去除黑头的面膜", shows: {category: Masks}}
      - {say: "再看看比较轻的跑鞋", shows: {category: Running Shoes}}
      - {say: "这里面最便宜的是哪双"}
