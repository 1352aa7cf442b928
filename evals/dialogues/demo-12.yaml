# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: shiny forehead on a budget
    turns:
      - {say: "my skin gets really oily by noon, got a face wash for that?", shows: {category: Cleansers, has: [oily]}}
      - {say: "trying to stay below sixteen bucks", shows: {category: Cleansers, has: [oily], max_price: 16}}
      - {say: "top one looks fine, I'll have it", cart: {"2.1": 1}}
  - name: camping pair side by side
    turns:
      - {say: "we're going camping in june and still have no tent", shows: {category: Tents}}
      - {say: "how do those two stack up against each other", compares: ["1.1", "1.2"]}
      - {say: "which would you go for?"}
      - {say: "ok the cheaper one please", cart: {cairnhollow-kestrel-tent: 1}}
  - name: headphone budget goes up
    turns:
      - {say: "headphones, 60 dollars tops", shows: {category: Headphones, max_price: 60}}
      - {say: "eh I can stretch to 200", shows: {category: Headphones, max_price: 200}}
      - {say: "nothing from Pipwave though", shows: {category: Headphones, min_price: 160, max_price: 200}}
  - name: rain jacket size supplied later
    turns:
      - {say: "Could you pop the navy Harbor Rain Jacket in my basket?", asks: clarification}
      - {say: "I'm a large", cart: {skerrow-harbor-rain-jacket-navy-l: 1}}
      - {say: "swap it for the red, same size", cart: {skerrow-harbor-rain-jacket-red-l: 1}}
  - name: lunchbox without peanuts
    turns:
      - {say: "snack bars for my kid, she's allergic to peanuts", shows: {category: Snack Bars, lacks: [peanuts]}}
      - {say: "gimme 3 of the berry ones", cart: {oddacre-berry-snack-bars: 3}}
      - {say: "thats everything, ring me up", asks: confirmation}
      - {say: "yep", orders: 1, cart: {}}
  - name: laptop with k budget then mouse
    turns:
      - {say: "need a new laptop, no more than 1.3k", shows: {category: Laptops, max_price: 1300}}
      - {say: "sort them cheapest first", shows: {category: Laptops, first_price: 529}}
      - {say: "I'll want a mouse too, what have you got", shows: {category: Mice}}
  - name: more decaf than the shelf holds
    turns:
      - {say: "6 bags of the Lights Out decaf please"}
      - {say: "fine, add 3 bags of Lights Out then", cart: {emberfinch-decaf-coffee: 3}}
  - name: sloppy sunscreen request
    turns:
      - {say: "SUNSCREEEN without alcohol pls", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "add teh second one", cart: {"1.2": 1}}
  - name: phone out of reach
    turns:
      - {say: "any phones for under a hundred dollars?", shows: nothing}
      - {say: "alright, up to 250", shows: {category: Phones, max_price: 250}}
  - name: no pet food here
    turns:
      - {say: "I'm out of kitty litter, do you carry it", shows: nothing}
      - {say: "never mind. herbal tea?", shows: {category: Tea}}
  - name: serum from an earlier list
    turns:
      - {say: "what serums are there", shows: {category: Serums}}
      - {say: "and toners?", shows: {category: Toners}}
      - {say: "I'd like the second serum and the first toner", cart: {"1.2": 1, "2.1": 1}}
  - name: order regretted right away
    turns:
      - {say: "one Firefly headlamp into the cart please", cart: {cairnhollow-headlamp: 1}}
      - {say: "I'm ready to pay", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "ugh, my brother has a spare. Please cancel that order", asks: confirmation}
      - {approve: true, asks: nothing}
  - name: undecided gift buyer
    turns:
      - {say: "hiya, no idea what to get, help me out", asks: clarification}
      - {say: "maybe a speaker", shows: {category: Speakers}}
      - {say: "what's the priciest speaker you stock", shows: {category: Speakers, first_price: 329}}
  - name: paging through face washes
    turns:
      - {say: "let me browse your cleansers", shows: {category: Cleansers}}
      - {say: "any others?", shows: {category: Cleansers, none_from: 1}}
      - {say: "the first of these will do", cart: {"2.1": 1}}
  - name: pantry list trimmed
    turns:
      - {say: "add two Blue Hour Earl Grey and a Maple Pecan Granola", cart: {mistfold-earl-grey-tea: 2, oddacre-maple-granola: 1}}
      - {say: "bump the granola to 4", cart: {mistfold-earl-grey-tea: 2, oddacre-maple-granola: 4}}
      - {say: "lose the tea", cart: {oddacre-maple-granola: 4}}
      - {say: "oops, put that back", cart: {mistfold-earl-grey-tea: 2, oddacre-maple-granola: 4}}
  - name: shoe size is no count
    turns:
      - {say: "Flint Carbon running shoes, size 43, add to bag", cart: {strydal-flint-running-shoes-43: 1}}
      - {say: "they run big apparently, change to 42", cart: {strydal-flint-running-shoes-42: 1}}
  - name: dress without silk then boots
    turns:
      - {say: "looking for a dress, anything but silk", shows: {category: Dresses, lacks: [silk]}}
      - {say: "is the first one machine washable?"}
      - {say: "now some hiking boots in a 44", shows: {category: Hiking Boots, option: {size: "44"}}}
  - name: three power banks weighed up
    turns:
      - {say: "portable charger / power bank for a trip", shows: {category: Power Banks}}
      - {say: "put 1, 2 and 3 side by side", compares: ["1.1", "1.2", "1.3"]}
      - {say: "I'll go with the last one", cart: {"1.3": 1}}
  - name: moisturiser range and a fresh start
    turns:
      - {say: "moisturizer in the $20-$40 range", shows: {category: Moisturisers, min_price: 20, max_price: 40}}
      - {say: "add the Rockpool and the Rosehip", cart: {tidewell-water-gel-moisturiser: 1, fennow-rosehip-moisturiser: 1}}
      - {say: "wipe my basket, I'm starting over", cart: {}}
  - name: litres are not dollars
    turns:
      - {say: "is there a 55 L backpack", shows: {category: Backpacks}}
      - {say: "great, I'll take the Traverse", cart: {cairnhollow-traverse-backpack: 1}}
      - {say: "make it a pair, my wife needs one too", cart: {cairnhollow-traverse-backpack: 2}}
  - name: dry skin cream in Chinese
    turns:
      - {say: "换季脸干得起皮，有啥面霜推荐", shows: {category: Moisturisers}}
      - {say: "别超过三十块", shows: {category: Moisturisers, max_price: 30}}
  - name: student laptop in Chinese
    turns:
      - {say: "孩子上大学要用笔记本电脑，预算一千三", shows: {category: Laptops, max_price: 1300}}
      - {say: "前两款帮我比比", compares: ["1.1", "1.2"]}
      - {say: "你觉得买哪台合适"}
      - {say: "那就要 Campus 14 吧", cart: {kelvane-campus-laptop: 1}}
  - name: traditional characters for earphones
    turns:
      - {say: "請問有沒有降噪耳機", shows: {category: Headphones}}
      - {say: "價格１００以內的", shows: {category: Headphones, max_price: 100}}
  - name: tea for father ordered in Chinese
    turns:
      - {say: "想给我爸买点茶叶", shows: {category: Tea}}
      - {say: "龙井来两份", cart: {mistfold-longjing-tea: 2}}
      - {say: "就这些，买单", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
      - {say: "查一下我的订单"}
  - name: down jacket size changed in Chinese
    turns:
      - {say: "Ember 羽绒服黑色的帮我加购", asks: clarification}
      - {say: "M码", cart: {skerrow-ember-down-jacket-black-m: 1}}
      - {say: "怕小了，换成L吧", cart: {skerrow-ember-down-jacket-black-l: 1}}
  - name: sunscreen exclusions in Chinese
    turns:
      - {say: "我对酒精过敏，防晒有能用的吗", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "20以下的呢", shows: {category: Sunscreens, lacks: [alcohol], max_price: 20}}
      - {say: "头一个放购物车", cart: {"2.1": 1}}
  - name: impossible tent budget in Chinese
    turns:
      - {say: "五十块能买到帐篷不", shows: nothing}
      - {say: "那不限价格了", shows: {category: Tents}}
  - name: no fridges in Chinese
    turns:
      - {say: "你家卖冰箱吗", shows: nothing}
      - {say: "那看下烧水壶", shows: {category: kettle}}
  - name: watch extremes in Chinese
    turns:
      - {say: "智能手表里最贵的是哪款", shows: {category: Smartwatches, first_price: 399}}
      - {say: "最便宜的呢", shows: {category: Smartwatches, first_price: 54}}
      - {say: "行，这块我要了", cart: {pipwave-tempo-smartwatch: 1}}
  - name: several serums edited in Chinese
    turns:
      - {say: "精华液都有哪些", shows: {category: Serums}}
      - {say: "第二个要三瓶，第四个要一瓶", cart: {"1.2": 3, "1.4": 1}}
      - {say: "购物车全部清掉", cart: {}}
  - name: mixed language keyboard
    turns:
      - {say: "想入一把keyboard，under 50刀", shows: {category: Keyboards, max_price: 50}}
      - {say: "ok就它了，加到cart", cart: {voltwren-slim-keyboard: 1}}
  - name: family tent stock limit in Chinese
    turns:
      - {say: "Basecamp 四人帐篷给我加五顶"}
      - {say: "那就加两顶 Basecamp 好了", cart: {cairnhollow-family-tent: 2}}
  - name: another batch of cleansers in Chinese
    turns:
      - {say: "洗面奶", shows: {category: Cleansers}}
      - {say: "没看上，换一批", shows: {category: Cleansers, none_from: 1}}
  - name: vague shopper in Chinese
    turns:
      - {say: "想买点东西，还没想好买啥", asks: clarification}
      - {say: "要不看看巧克力", shows: {category: Chocolate}}
      - {say: "不要含牛奶的", shows: {category: Chocolate, lacks: [milk]}}
  - name: budget dropped with the topic in Chinese
    turns:
      - {say: "十五块以下的爽肤水", shows: {category: Toners, max_price: 15}}
      - {say: "再瞅瞅睡袋", shows: {category: Sleeping Bags}}
      - {say: "这俩有啥区别", compares: ["2.1", "2.2"]}
  - name: cancelling a lamp order in Chinese
    turns:
      - {say: "亚麻百褶陶瓷台灯来一盏", cart: {hushwick-table-lamp: 1}}
      - {say: "去结账", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "刚下的那单不想要了，帮我取消", asks: confirmation}
      - {approve: true, asks: nothing}
  - name: coffee swapped in Chinese
    turns:
      - {say: "夜班意式深烘咖啡豆加一袋", cart: {emberfinch-espresso-coffee: 1}}
      - {say: "把它换成晚安低因咖啡豆", cart: {emberfinch-decaf-coffee: 1}}
      - {say: "数量改成2", cart: {emberfinch-decaf-coffee: 2}}
  - name: phone price range in Chinese
    turns:
      - {say: "五百到九百之间的手机", shows: {category: Phones, min_price: 500, max_price: 900}}
      - {say: "Wren 拍照咋样"}
      - {say: "Wren 要一台蓝色的", cart: {tessaro-wren-phone-blue: 1}}
  - name: running shoes by size in Chinese
    turns:
      - {say: "有45码的跑鞋么", shows: {category: Running Shoes, option: {size: "45"}}}
      - {say: "Longmile 蓝色45码来一双", cart: {strydal-longmile-running-shoes-blue-45: 1}}
  - name: mask from the earlier list in Chinese
    turns:
      - {say: "有面膜卖吗", shows: {category: Masks}}
      - {say: "充电宝也给我看看", shows: {category: Power Banks}}
      - {say: "刚才第一款面膜加两份", cart: {"1.1": 2}}
      - {say: "面膜还是拿掉吧", cart: {}}
      - {say: "不对，给我加回去", cart: {"1.1": 2}}
