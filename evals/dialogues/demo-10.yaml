# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: shiny forehead to paid order
    turns:
      - {say: "My face gets super oily by noon, what cleansers have you got?", shows: {category: Cleansers, has: [oily]}}
      - {say: "nothing over twenty bucks tho", shows: {category: Cleansers, max_price: 20}}
      - {say: "top one looks fine, I'll have that", cart: {"2.1": 1}}
      - {say: "ok ready to pay", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: student laptop budget stretched
    turns:
      - {say: "daughter needs a laptop for uni, 600 tops", shows: {category: Laptops, max_price: 600}}
      - {say: "hmm what if I stretched to 1k", shows: {category: Laptops, max_price: 1000}}
  - name: headphones weighed and decided
    turns:
      - {say: "noise cancelling headphones pls", shows: {category: Headphones}}
      - {say: "how do the first two stack up against each other?", compares: ["1.1", "1.2"]}
      - {say: "which would you go for?"}
  - name: rain jacket options given one at a time
    turns:
      - {say: "Could you put a navy Harbor Rain Jacket in my basket?", asks: clarification}
      - {say: "large", cart: {skerrow-harbor-rain-jacket-navy-l: 1}}
      - {say: "sorry, I meant the yellow", cart: {skerrow-harbor-rain-jacket-yellow-l: 1}}
  - name: nut allergy snack run
    turns:
      - {say: "snack bars for my son, he's allergic to peanuts", shows: {category: Snack Bars, lacks: [peanuts]}}
      - {say: "almonds are out too", shows: {category: Snack Bars, lacks: [peanuts, almonds]}}
      - {say: "great, 3 boxes of those", cart: {oddacre-berry-snack-bars: 3}}
  - name: tent budget too low then lifted
    turns:
      - {say: "any tents for less than a hundred dollars", shows: nothing}
      - {say: "fine, forget the budget", shows: {category: Tents}}
  - name: cheapest then priciest serum
    turns:
      - {say: "whats the least expensive serum u have", shows: {category: Serums, first_price: 8.5}}
      - {say: "and the priciest?", shows: {category: Serums, first_price: 39}}
  - name: wedding guest avoids black
    turns:
      - {say: "Going to a wedding in June and need a dress. Anything but silk.", shows: {category: Dresses, lacks: [silk]}}
      - {say: "I'd like the Meadow Floral in green, size small", cart: {linnet-wrap-dress-green-s: 1}}
  - name: two pantry items in one go
    turns:
      - {say: "2 Blue Hour Earl Grey and a Maple Pecan Granola please", cart: {mistfold-earl-grey-tea: 2, oddacre-maple-granola: 1}}
      - {say: "bump the granola up to 4", cart: {mistfold-earl-grey-tea: 2, oddacre-maple-granola: 4}}
      - {say: "lose the tea", cart: {oddacre-maple-granola: 4}}
  - name: misspelt moisturiser search
    turns:
      - {say: "moisturzer for dry skin", shows: {category: Moisturisers, has: [dry]}}
      - {say: "between 20 and 40", shows: {category: Moisturisers, min_price: 20, max_price: 40}}
  - name: decaf beyond the stock
    turns:
      - {say: "add five bags of the Lights Out Decaf"}
      - {say: "alright, add 3 Lights Out Decaf then", cart: {emberfinch-decaf-coffee: 3}}
  - name: paging through cleansers
    turns:
      - {say: "lemme see your face washes", shows: {category: Cleansers}}
      - {say: "what else is there", shows: {category: Cleansers, none_from: 1}}
      - {say: "stick the first of these in my cart", cart: {"2.1": 1}}
  - name: topic change drops the ceiling
    turns:
      - {say: "speaker, max $60", shows: {category: Speakers, max_price: 60}}
      - {say: "I also need to look at sleeping bags, a down one", shows: {category: Sleeping Bags, has: [down]}}
  - name: unsold goods then a real need
    turns:
      - {say: "Do you carry trampolines?", shows: nothing}
      - {say: "No worries. Yoga mats?", shows: {category: Yoga}}
  - name: order placed then regretted
    turns:
      - {say: "Add the Leaf 7 E-Reader.", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "Proceed to checkout.", asks: confirmation}
      - {say: "yes please", orders: 1, cart: {}}
      - {say: "I've changed my mind, please cancel that order", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: shoe number is a size
    turns:
      - {say: "get me the blue Longmile running shoes in a 42", cart: {strydal-longmile-running-shoes-blue-42: 1}}
      - {say: "could you swap those for a 41", cart: {strydal-longmile-running-shoes-blue-41: 1}}
  - name: power bank weight is not a price
    turns:
      - {say: "power bank that weighs under 200 grams", shows: {category: Power Banks, lacks: [longhaul]}}
      - {say: "add whichever is cheaper", cart: {voltwren-slim-power-bank: 1}}
  - name: toner from an earlier list
    turns:
      - {say: "toners", shows: {category: Toners}}
      - {say: "now keyboards", shows: {category: Keyboards}}
      - {say: "go back and add the second toner", cart: {"1.2": 1}}
  - name: vague opener becomes coffee
    turns:
      - {say: "hiya, not really sure what I'm looking for", asks: clarification}
      - {say: "coffee beans I guess, dark roast", shows: {category: Coffee, has: [dark]}}
  - name: cleared basket and fresh start
    turns:
      - {say: "throw in a Milky Rice Toner and the Firefly headlamp", cart: {tidewell-rice-toner: 1, cairnhollow-headlamp: 1}}
      - {say: "ugh, empty the whole basket", cart: {}}
      - {say: "just the Quiet Slim Keyboard, add that", cart: {voltwren-slim-keyboard: 1}}
  - name: oily skin wash to order in Chinese
    turns:
      - {say: "脸上老出油，有没有合适的洗面奶", shows: {category: Cleansers, has: [oily]}}
      - {say: "二十块以下的吧", shows: {category: Cleansers, max_price: 20}}
      - {say: "就要第二款了", cart: {"2.2": 1}}
      - {say: "去结账", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
  - name: alcohol free sunscreen then budget in Chinese
    turns:
      - {say: "想买支防晒，不能有酒精", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "价格控制在20以内", shows: {category: Sunscreens, lacks: [alcohol], max_price: 20}}
  - name: laptop with spoken budget in Chinese
    turns:
      - {say: "笔记本电脑，预算一千三", shows: {category: Laptops, max_price: 1300}}
      - {say: "前两台有啥区别", compares: ["1.1", "1.2"]}
      - {say: "你觉得我该买哪台"}
  - name: tee size asked then changed in Chinese
    turns:
      - {say: "来一件白色的日常有机棉圆领T恤", asks: clarification}
      - {say: "M码", cart: {linnet-everyday-t-shirt-white-m: 1}}
      - {say: "换成L的吧", cart: {linnet-everyday-t-shirt-white-l: 1}}
  - name: tea quantity apart from ordinal in Chinese
    turns:
      - {say: "看看茶叶", shows: {category: Food/Tea}}
      - {say: "第一个给我来三份", cart: {"1.1": 3}}
      - {say: "太多了，改成两份", cart: {"1.1": 2}}
  - name: phone too cheap then raised in Chinese
    turns:
      - {say: "一百块以内的手机有吗", shows: nothing}
      - {say: "那加到六百呢", shows: {category: Phones, max_price: 600}}
  - name: traditional characters speaker in Chinese
    turns:
      - {say: "請推薦藍牙音箱", shows: {category: Speakers}}
      - {say: "預算１５０以內", shows: {category: Speakers, max_price: 150}}
  - name: watch superlatives in Chinese
    turns:
      - {say: "你们家最贵的智能手表是哪块", shows: {category: Smartwatches, first_price: 399}}
      - {say: "最便宜的呢", shows: {category: Smartwatches, first_price: 54}}
  - name: two named goods and a removal in Chinese
    turns:
      - {say: "春摘龙井绿茶两罐，再加一个陶瓷内胆随行咖啡杯", cart: {mistfold-longjing-tea: 2, kilnworth-travel-mug: 1}}
      - {say: "杯子不要了", cart: {mistfold-longjing-tea: 2}}
      - {say: "算了还是加回来吧", cart: {mistfold-longjing-tea: 2, kilnworth-travel-mug: 1}}
  - name: boots without leather in Chinese
    turns:
      - {say: "周末爬山，想看看登山鞋", shows: {category: Hiking Boots}}
      - {say: "不要真皮的", shows: nothing}  # the only others are suede
  - name: mixed language headphones in Chinese
    turns:
      - {say: "有没有wireless耳机，under 100的", shows: {category: Headphones, max_price: 100}}
      - {say: "只看Pipwave的", shows: {category: Headphones, max_price: 100}}
  - name: another page of cleansers in Chinese
    turns:
      - {say: "洗面奶都有哪些", shows: {category: Cleansers}}
      - {say: "换一批看看", shows: {category: Cleansers, none_from: 1}}
  - name: unsold fridge then pans in Chinese
    turns:
      - {say: "你们卖冰箱吗", shows: nothing}
      - {say: "那煎锅有吧", shows: {category: Pan}}
  - name: order listed and cancelled in Chinese
    turns:
      - {say: "帮我把65瓦三口氮化镓充电器放进购物车", cart: {voltwren-gan-charger: 1}}
      - {say: "下单吧", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "查下我的订单"}
      - {say: "这单帮我取消掉", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: stock shortage of power banks in Chinese
    turns:
      - {say: "Snap 磁吸无线充电宝给我加四个"}
      - {say: "那Snap 磁吸无线充电宝加两个好了", cart: {voltwren-snap-power-bank: 2}}
  - name: both sleeping bags in Chinese
    turns:
      - {say: "露营用的睡袋", shows: {category: Sleeping Bags}}
      - {say: "两个都加购物车", cart: {cairnhollow-down-sleeping-bag: 1, cairnhollow-summer-sleeping-bag: 1}}
      - {say: "把贵的那个去掉", cart: {cairnhollow-summer-sleeping-bag: 1}}
  - name: range of serums and a new topic in Chinese
    turns:
      - {say: "15到30块的精华液", shows: {category: Serums, min_price: 15, max_price: 30}}
      - {say: "再看看帐篷", shows: {category: Tents}}
  - name: vague start becomes a lamp in Chinese
    turns:
      - {say: "想买点东西", asks: clarification}
      - {say: "台灯吧", shows: {category: Lamp}}
  - name: swap one toner for another in Chinese
    turns:
      - {say: "加一瓶大米柔润爽肤水", cart: {tidewell-rice-toner: 1}}
      - {say: "把它换成大马士革玫瑰喷雾爽肤水", cart: {fennow-rose-toner: 1}}
      - {say: "购物车全清了吧", cart: {}}
  - name: milk allergy chocolate in Chinese
    turns:
      - {say: "我对牛奶过敏，有能吃的巧克力吗", shows: {category: Chocolate, lacks: [milk]}}
      - {say: "这个给我加五份", cart: {oddacre-dark-chocolate: 5}}
