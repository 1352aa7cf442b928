# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: commuter narrows down headphones
    turns:
      - {say: "my train is unbearably loud, got any noise cancelling headphones?", shows: {category: Headphones}}
      - {say: "can't really go past a hundred bucks", shows: {category: Headphones, max_price: 100, first: pipwave-metro-headphones}}
      - {say: "Metro ones in olive then please", cart: {pipwave-metro-headphones-olive: 1}}
      - {say: "that's everything, ring me up", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: student laptop with a k budget
    turns:
      - {say: "Daughter starts uni in Sept and needs a laptop. 1.3k tops", shows: {category: Laptops, max_price: 1300}}
      - {say: "how do the top two stack up against each other", compares: ["1.1", "1.2"]}
      - {say: "which would you go for?"}
      - {say: "ok we'll have the Campus 14", cart: {kelvane-campus-laptop: 1}}
  - name: peanut allergy in a lunchbox
    turns:
      - {say: "snack bars for a lunchbox, my kid's allergic to peanuts", shows: {category: Snack Bars, lacks: [peanuts]}}
      - {say: "they need to be gluten free too", shows: {category: Snack Bars, lacks: [peanuts, wheat], first: oddacre-berry-snack-bars}}
      - {say: "great, 3 of those", cart: {oddacre-berry-snack-bars: 3}}
  - name: sloppy sunscreen request then the rest
    turns:
      - {say: "need sunscren", shows: {category: Sunscreens}}
      - {say: "any others besides these?", shows: {category: Sunscreens, none_from: 1}}
  - name: wedding guest picks colour and size in steps
    turns:
      - {say: "I've got a wedding in June and no dress", shows: {category: Dresses}}
      - {say: "pop the Meadow Floral Wrap Dress in my basket", asks: clarification}
      - {say: "green, small", cart: {linnet-wrap-dress-green-s: 1}}
      - {say: "hmm could you switch it to the red", cart: {linnet-wrap-dress-red-s: 1}}
  - name: budget lifted after nothing fits
    turns:
      - {say: "tent, no more than $150", shows: nothing}
      - {say: "fine, forget the price limit", shows: {category: Tents}}
      - {say: "cheaper one of the two goes in the cart please", cart: {cairnhollow-kestrel-tent: 1}}
  - name: brand kept and brand refused
    turns:
      - {say: "What serums does Plainform make?", shows: {category: Serums, max_price: 17}}
      - {say: "nothing with retinol in it", shows: {category: Serums, lacks: [retinol]}}
      - {say: "now cleansers, any brand except Plainform", shows: {category: Cleansers, lacks: [salicylic, ceramides]}}
  - name: a weight limit is no budget
    turns:
      - {say: "laptop that weighs less than 1500 grams", shows: {category: Laptops, max_price: 1099}}
      - {say: "lowest price first", shows: {category: Laptops, first: kelvane-campus-laptop}}
  - name: going back to the tea list
    turns:
      - {say: "what teas have you got", shows: {category: Food/Tea}}
      - {say: "and toners?", shows: {category: Toners}}
      - {say: "grab me the second tea and the last toner", cart: {"1.2": 1, "2.last": 1}}
      - {say: "bump the tea up to four", cart: {"1.2": 4, "2.last": 1}}
  - name: wanting more decaf than there is
    turns:
      - {say: "I'd like 6 bags of the Lights Out Decaf added to my cart"}
      - {say: "ah ok. add 3 bags of it then", cart: {emberfinch-decaf-coffee: 3}}
  - name: runner gives a shoe size as a number
    turns:
      - {say: "RUNNING SHOES SIZE 43", shows: {category: Running Shoes, option: {size: "43"}}}
      - {say: "gimme the Longmile, white, 43", cart: {strydal-longmile-running-shoes-white-43: 1}}
      - {say: "sorry I'm really a 44, can you change that", cart: {strydal-longmile-running-shoes-white-44: 1}}
  - name: order placed and regretted
    turns:
      - {say: "One Firefly 400 headlamp into the cart, thanks", cart: {cairnhollow-headlamp: 1}}
      - {say: "ready to pay", asks: confirmation}
      - {say: "yep", orders: 1, cart: {}}
      - {say: "what have I ordered so far"}
      - {say: "turns out my brother has one. please cancel that order", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: lost shopper settles on a candle
    turns:
      - {say: "hi, not sure what I'm looking for tbh", asks: clarification}
      - {say: "maybe a scented candle", shows: {category: Candles}}
      - {say: "how long does it burn for"}
      - {say: "lovely, I'll have two", cart: {hushwick-cedar-candle: 2}}
  - name: neither wool nor silk
    turns:
      - {say: "a dress in neither silk nor cotton", shows: {category: Dresses, lacks: [silk, cotton]}}
      - {say: "different thing: do you stock a sweater that isn't wool", shows: nothing}
  - name: one power bank swapped for another
    turns:
      - {say: "Slim 10K Power Bank x2 please, and a Trio 65 W charger", cart: {voltwren-slim-power-bank: 2, voltwren-gan-charger: 1}}
      - {say: "replace the charger with the Quiet Slim Keyboard", cart: {voltwren-slim-power-bank: 2, voltwren-slim-keyboard: 1}}
      - {say: "ugh, scrap the lot, empty my basket", cart: {}, asks: nothing}
  - name: unsold goods then a real need
    turns:
      - {say: "Have you any trampolines?", shows: nothing}
      - {say: "Never mind. A kettle, somewhere between forty and sixty dollars", shows: {category: Kettle, min_price: 40, max_price: 60}}
      - {say: "That will do nicely, add it", cart: {kilnworth-stovetop-kettle: 1}}
  - name: both ends of the price list
    turns:
      - {say: "just curious, priciest thing in the whole store?", shows: {first: kelvane-atelier-laptop}}
      - {say: "lol no. least expensive smartwatch", shows: {category: Smartwatches, first_price: 54}}
  - name: dry skin and a fragrance ban
    turns:
      - {say: "my face gets so dry in winter, need a moisturizer", shows: {category: Moisturisers, has: [dry]}}
      - {say: "fragrance-free only", shows: {category: Moisturisers, lacks: [fragrance]}}
      - {say: "add the Barrier Repair one, the 200 ml", cart: {plainform-barrier-moisturiser-200ml: 1}}
  - name: named phones side by side
    turns:
      - {say: "Wren Compact vs Meridian Pro", compares: [tessaro-wren-phone, tessaro-meridian-phone]}
      - {say: "is the Wren ok in the rain?"}
      - {say: "sold. Wren in blue", cart: {tessaro-wren-phone-blue: 1}}
  - name: colour does not follow to keyboards
    turns:
      - {say: "looking 4 a yellow jacket", shows: {category: Jackets, option: {color: Yellow}}}
      - {say: "also need a keyboard", shows: {category: Keyboards}}
      - {say: "I'll take both", cart: {kelvane-mechanical-keyboard: 1, voltwren-slim-keyboard: 1}}
      - {say: "lose the mechanical one", cart: {voltwren-slim-keyboard: 1}}
      - {say: "no wait, I do want it, put it back in", cart: {kelvane-mechanical-keyboard: 1, voltwren-slim-keyboard: 1}}
  - name: oily face wash through to payment (Chinese)
    turns:
      - {say: "脸特别爱出油，想找个洗面奶", shows: {category: Cleansers, has: [oily]}}
      - {say: "二十块以下的有吗", shows: {category: Cleansers, has: [oily], max_price: 20}}
      - {say: "第二款来两支", cart: {"2.2": 2}}
      - {say: "就这些，买单吧", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
  - name: spoken thousands for a laptop (Chinese)
    turns:
      - {say: "想换台笔记本电脑，一千三以内", shows: {category: Laptops, max_price: 1300}}
      - {say: "主要拿来打游戏", shows: {category: Laptops, first: kelvane-vector-laptop}}
      - {say: "这台续航多久"}
      - {say: "行，就它了，放购物车", cart: {kelvane-vector-laptop: 1}}
  - name: traditional characters for a speaker (Chinese)
    turns:
      - {say: "請問有沒有藍牙音箱", shows: {category: Speakers}}
      - {say: "預算１５０以內", shows: {category: Speakers, max_price: 150}}
      - {say: "幫我比較一下這兩個", compares: [pipwave-splash-speaker, pipwave-block-speaker]}
  - name: alcohol allergy and sunscreen (Chinese)
    turns:
      - {say: "我对酒精过敏，防晒有哪些能用的", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "里面最便宜的是哪个", shows: {category: Sunscreens, first: plainform-matte-sunscreen}}
      - {say: "拿一支这个", cart: {plainform-matte-sunscreen: 1}}
  - name: tee shirt size is asked then changed (Chinese)
    turns:
      - {say: "日常有机棉圆领T恤，白色的给我加一件", asks: clarification}
      - {say: "M码", cart: {linnet-everyday-t-shirt-white-m: 1}}
      - {say: "怕小，换成L吧", cart: {linnet-everyday-t-shirt-white-l: 1}}
      - {say: "同款黑色L码也来一件", cart: {linnet-everyday-t-shirt-white-l: 1, linnet-everyday-t-shirt-black-l: 1}}
  - name: mixed language earphones (Chinese)
    turns:
      - {say: "有没有wireless的耳机 under 100", shows: {category: Headphones, max_price: 100, has: [wireless]}}
      - {say: "Sprint那个add to cart", cart: {pipwave-sprint-earbuds: 1}}
  - name: phone budget raised (Chinese)
    turns:
      - {say: "给我爸买个手机，两百块封顶", shows: nothing}
      - {say: "那加到三百呢", shows: {category: Electronics/Phones, max_price: 300}}
      - {say: "可以，要一台", cart: {tessaro-everyday-phone: 1}}
  - name: camping kit across lists (Chinese)
    turns:
      - {say: "下周去露营，先看看帐篷", shows: {category: Tents}}
      - {say: "睡袋呢", shows: {category: Sleeping Bags}}
      - {say: "便宜的那个睡袋要两个", cart: {cairnhollow-summer-sleeping-bag: 2}}
      - {say: "再把刚才第一个帐篷加上", cart: {cairnhollow-summer-sleeping-bag: 2, "1.1": 1}}
  - name: three serums weighed up (Chinese)
    turns:
      - {say: "精华液都有啥", shows: {category: Serums}}
      - {say: "前三个有什么区别，对比下", compares: ["1.1", "1.2", "1.3"]}
      - {say: "纠结，你帮我选一个吧"}
  - name: things not on the shelves (Chinese)
    turns:
      - {say: "你们家卖冰箱不", shows: nothing}
      - {say: "那自行车呢", shows: nothing}
      - {say: "算了看看台灯", shows: {category: Lighting}}
  - name: magnetic power bank runs short (Chinese)
    turns:
      - {say: "Snap磁吸无线充电宝加购五个"}
      - {say: "那就加两个", cart: {voltwren-snap-power-bank: 2}}
      - {say: "减掉一个", cart: {voltwren-snap-power-bank: 1}}
  - name: vague start ends in chocolate (Chinese)
    turns:
      - {say: "想买点东西，没想好买啥", asks: clarification}
      - {say: "巧克力吧", shows: {category: Chocolate}}
      - {say: "别带牛奶的", shows: {category: Chocolate, lacks: [milk]}}
      - {say: "这个来半打", cart: {oddacre-dark-chocolate: 6}}
  - name: jacket for a husband (Chinese)
    turns:
      - {say: "给老公挑件夹克", shows: {category: Jackets, lacks: [women]}}
      - {say: "得防水", shows: {category: Jackets, lacks: [women, canvas]}}
      - {say: "Ridge那件，蓝色XL，加购", cart: {cairnhollow-ridge-shell-jacket-blue-xl: 1}}
  - name: order looked up then cancelled (Chinese)
    turns:
      - {say: "春摘龙井绿茶帮我装两份进购物车", cart: {mistfold-longjing-tea: 2}}
      - {say: "提交订单", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "查下我买过的订单"}
      - {say: "刚下的那单帮我取消了", asks: confirmation}
      - {say: "确定", orders: 1, asks: nothing}
  - name: price floor then a range for watches (Chinese)
    turns:
      - {say: "智能手表，太便宜的不考虑，两百往上", shows: {category: Smartwatches, min_price: 200}}
      - {say: "200到300之间吧", shows: {category: Smartwatches, min_price: 200, max_price: 300}}
      - {say: "要这款的粉色", cart: {tessaro-halo-smartwatch-pink: 1}}
  - name: next page of cleansers (Chinese)
    turns:
      - {say: "洁面产品看一下", shows: {category: Cleansers}}
      - {say: "都不太喜欢，换一批", shows: {category: Cleansers, none_from: 1}}
      - {say: "最后一个加车里", cart: {"2.last": 1}}
  - name: breakfast edits in one breath (Chinese)
    turns:
      - {say: "蓝调伯爵红茶一盒，枫糖碧根果烤燕麦片两袋，都加购物车", cart: {mistfold-earl-grey-tea: 1, oddacre-maple-granola: 2}}
      - {say: "麦片不要了，红茶改成三盒", cart: {mistfold-earl-grey-tea: 3}}
      - {say: "车里的全清了吧", cart: {}, asks: nothing}
  - name: capacity is no price for a power bank (Chinese)
    turns:
      - {say: "20000毫安以上的充电宝", shows: {category: Power Banks, first: voltwren-max-power-bank}}
      - {say: "多重啊"}
      - {say: "好，买一个", cart: {voltwren-max-power-bank: 1}}
  - name: anything but dark roast (Chinese)
    turns:
      - {say: "咖啡豆，除了深烘的都行", shows: {category: Food/Coffee, lacks: [dark]}}
      - {say: "晨报拼配那款加入购物车", asks: clarification}
      - {say: "1kg的", cart: {emberfinch-house-coffee-1-kg: 1}}
  - name: too dear so something cheaper (Chinese)
    turns:
      - {say: "你们最贵的面霜是哪款", shows: {category: Moisturisers, first_price: 285}}
      - {say: "这也太贵了，有没有实惠点的", shows: {category: Moisturisers, max_price: 284}}
