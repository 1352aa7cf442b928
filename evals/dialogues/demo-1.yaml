# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  # English
  - name: a commuter narrows headphones and buys by colour
    turns:
      - {say: "hiya, my train is so loud, got any noise cancelling headphones?", shows: {category: Headphones, has: [Cancelling]}, asks: nothing}
      - {say: "can't really go past a hundred bucks tho", shows: {category: Headphones, max_price: 100, first: pipwave-metro-headphones}}
      - {say: "the Metro in olive will do nicely, pop it in my basket", cart: {pipwave-metro-headphones-olive: 1}}
      - {say: "ok I'm ready to pay", asks: confirmation}
      - {say: "yes please", orders: 1, cart: {}}
  - name: a laptop budget in k and a weight in grams
    turns:
      - {say: "need a laptop, 1.3k tops", shows: {category: Laptops, max_price: 1300}}
      - {say: "and it has to weigh less than 1000 grams", shows: {category: Laptops, first: kelvane-featherline-laptop}}
      - {say: "I'll have that with 1TB storage", cart: {kelvane-featherline-laptop-1tb: 1}}
  - name: a range and a floor and a rough figure
    turns:
      - {say: "speakers in the $100-$200 range", shows: {category: Speakers, min_price: 100, max_price: 200}}
      - {say: "What about smartwatches that cost at least two hundred?", shows: {category: Smartwatches, min_price: 200}}
      - {say: "also a backpack, somewhere around 80", shows: {category: Backpacks, min_price: 50, max_price: 120}}
  - name: superlatives skip what is sold out
    turns:
      - {say: "least expensive headphones you've got", shows: {category: Headphones, first_price: 34}}
      - {say: "which laptop has the longest battery life?", shows: {category: Laptops, first: kelvane-featherline-laptop}}
      - {say: "just curious, what's the priciest thing in the whole store", shows: {first_price: 1499}}
  - name: an allergy and a free-from request
    turns:
      - {say: "Could you suggest some snack bars? My son is allergic to peanuts.", shows: {category: Snack Bars, lacks: [peanuts, peanut]}}
      - {say: "They'd need to be gluten-free as well, sorry.", shows: {category: Snack Bars, first: oddacre-berry-snack-bars, lacks: [peanuts, wheat]}}
      - {say: "Lovely. Three of those, please.", cart: {oddacre-berry-snack-bars: 3}}
  - name: neither material and anything but a roast
    turns:
      - {say: "jacket that's neither down nor cotton", shows: {category: Jackets, lacks: [down, cotton]}}
      - {say: "different thing: coffee beans, anything but dark roast", shows: {category: Food/Coffee, lacks: [dark]}}
  - name: a budget blocks and is then lifted
    turns:
      - {say: "tent for 100 or less", shows: nothing}
      - {say: "ugh fine, forget the budget", shows: {category: Tents}}
      - {say: "it has to sleep 4 people", shows: {category: Tents, first: cairnhollow-family-tent}}
  - name: paging through cleansers and reaching back to an earlier list
    turns:
      - {say: "face wash", shows: {category: Cleansers}, asks: nothing}
      - {say: "any others?", shows: {category: Cleansers, none_from: 1}}
      - {say: "gimme the top one from these", cart: {"2.1": 1}}
      - {say: "what teas do you carry", shows: {category: Food/Tea}}
      - {say: "the last tea too pls", cart: {"2.1": 1, "4.last": 1}}
  - name: comparing serums and deciding buys nothing
    turns:
      - {say: "I'd love to see your serums", shows: {category: Serums}}
      - {say: "how does number 1 stack up against number 3?", compares: ["1.1", "1.3"]}
      - {say: "which would you go for if you were me?"}
      - {say: "alright, add both", cart: {"1.1": 1, "1.3": 1}}
  - name: several edits and a swap then a fresh start
    turns:
      - {say: "put 2 Earl Grey teas and a Maple Pecan Granola in the cart", cart: {mistfold-earl-grey-tea: 2, oddacre-maple-granola: 1}}
      - {say: "lose the granola and bump the tea up to 5", cart: {mistfold-earl-grey-tea: 5}}
      - {say: "swap the earl grey for one Spring Longjing Green Tea", cart: {mistfold-longjing-tea: 1}}
      - {say: "you know what, empty the whole basket", cart: {}, asks: nothing}
  - name: a shoe size is asked for and then changed
    turns:
      - {say: "Add the Longmile running shoes in blue", asks: clarification}
      - {say: "I'm a 42", cart: {strydal-longmile-running-shoes-blue-42: 1}}
      - {say: "hm can you switch them to white"}
      - {say: "then make them white in a 43", cart: {strydal-longmile-running-shoes-white-43: 1}}
  - name: more magnetic power banks than there are
    turns:
      - {say: "add five Snap Magnetic Power Banks"}
      - {say: "oh well, add two of them then", cart: {voltwren-snap-power-bank: 2}}
      - {say: "squeeze in one more"}
  - name: musing about the cart leaves it alone
    turns:
      - {say: "one Firefly headlamp into the cart please", cart: {cairnhollow-headlamp: 1}}
      - {say: "if I added a second one what would the total be?"}
      - {say: "can I still remove it later on?"}
      - {say: "my wife says I should buy the Kestrel tent but I'm not convinced"}
      - {say: "please do NOT place the order yet", asks: nothing}
  - name: a yes with a string attached
    turns:
      - {say: "I'll take the Leaf 7 e-reader", cart: {tessaro-leaf-e-reader: 1}}
      - {say: "let's go to checkout", asks: confirmation}
      - {say: "yes, provided it gets here by Friday"}
  - name: cancelling an order frees its stock
    turns:
      - {say: "add 3 bags of the Lights Out decaf", cart: {emberfinch-decaf-coffee: 3}}
      - {say: "that's everything, ring me up", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "oops, I need to cancel that order", asks: confirmation}
      - {approve: true, orders: 1}
      - {say: "add 2 Lights Out decaf", cart: {emberfinch-decaf-coffee: 2}}
  - name: shouting and slipping fingers
    turns:
      - {say: "WIRELESS KEYBAORD UNDER 50", shows: {category: Keyboards, max_price: 50}}
      - {say: "n a moisturizer for sensitve skin", shows: {category: Moisturisers, has: [Sensitive]}}
  - name: an undecided shopper and a thing not sold
    turns:
      - {say: "not sure what I want really, can you help me pick something", asks: clarification}
      - {say: "maybe a scented candle", shows: {category: Candles}}
      - {say: "you wouldn't happen to stock car tyres?", shows: nothing}
  - name: a wedding guest changes her mind on colour
    turns:
      - {say: "my cousin's getting married and I have no dress to wear to the wedding", shows: {category: Dresses, has: [Wedding]}}
      - {say: "got one in green, size M?", shows: {category: Dresses, option: {color: Green, size: M}}}
      - {say: "on second thoughts, black instead", shows: {category: Dresses, option: {color: Black}}}
  - name: an ambiguous removal then putting it back
    turns:
      - {say: "add the Milky Rice Toner plus the Damask Rose Mist Toner", cart: {tidewell-rice-toner: 1, fennow-rose-toner: 1}}
      - {say: "get rid of the toner", asks: clarification}
      - {say: "the rose one", cart: {tidewell-rice-toner: 1}}
      - {say: "no wait, put it back in", cart: {tidewell-rice-toner: 1, fennow-rose-toner: 1}}
  - name: a brand then a rating then the cheaper of two
    turns:
      - {say: "Auvrin speakers?", shows: {category: Speakers, first: auvrin-shelf-speaker}}
      - {say: "show me coffee beans rated 4.5 stars or better", shows: {category: Food/Coffee, first: emberfinch-decaf-coffee}}
      - {say: "compare the Frostline sleeping bag with the Meadow Summer sleeping bag", compares: [cairnhollow-down-sleeping-bag, cairnhollow-summer-sleeping-bag]}
      - {say: "I'll go with the cheaper one, add it", cart: {cairnhollow-summer-sleeping-bag: 1}}
  # Chinese
  - name: an oily skin cleanser from search to order
    turns:
      - {say: "推荐适合油皮的洗面奶，200元以内", shows: {category: Cleansers, has: [Oily], max_price: 200}, asks: nothing}
      - {say: "前两款有啥区别", compares: ["1.1", "1.2"]}
      - {say: "第二款给我来两支", cart: {"1.2": 2}}
      - {say: "就这些，买单吧", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
  - name: an alcohol exclusion survives a lower budget
    turns:
      - {say: "不要含酒精的防晒霜", shows: {category: Sunscreens, lacks: [alcohol]}}
      - {say: "预算降到200", shows: {category: Sunscreens, lacks: [alcohol], max_price: 200}}
      - {say: "还必须是防水的", shows: {category: Sunscreens, lacks: [alcohol], first: solvenna-stick-sunscreen}}
  - name: Chinese number words for a laptop and a phone
    turns:
      - {say: "想换台笔记本电脑，手头就一千三", shows: {category: Laptops, max_price: 1300}}
      - {say: "主要拿来打游戏", shows: {category: Laptops, max_price: 1300, first: kelvane-vector-laptop}}
      - {say: "再看看手机，五百到八百之间的", shows: {category: Phones, min_price: 500, max_price: 800}}
  - name: capacity and weight in Chinese are not prices
    turns:
      - {say: "有没有20000毫安以上的充电宝", shows: {category: Power Banks, first: voltwren-max-power-bank}}
      - {say: "帐篷呢，重量别超过2公斤", shows: {category: Tents, first: cairnhollow-kestrel-tent}}
  - name: sorting and superlatives in Chinese
    turns:
      - {say: "精华液按价格从低到高排一下", shows: {category: Serums, first_price: 8.5}}
      - {say: "反过来，贵的排前面", shows: {category: Serums, first_price: 39}}
      - {say: "你家耳机哪款最轻", shows: {category: Headphones, first: auvrin-pebble-earbuds}}
  - name: a milk allergy and a tea exception in Chinese
    turns:
      - {say: "我对牛奶过敏，有能吃的巧克力吗", shows: {category: Chocolate, lacks: [milk]}}
      - {say: "茶叶也看看，除了绿茶都行", shows: {category: Food/Tea, lacks: [green]}}
  - name: a dry skin cream gains limits that a speaker drops
    turns:
      - {say: "一到冬天脸就起皮，求推荐干皮用的面霜", shows: {category: Moisturisers, has: [Dry]}}
      - {say: "不能有香精", shows: {category: Moisturisers, has: [Dry], lacks: [fragrance]}}
      - {say: "三十块封顶", shows: {category: Moisturisers, has: [Dry], lacks: [fragrance], max_price: 30}}
      - {say: "对了，音箱有哪些", shows: {category: Speakers}}
  - name: another batch of headphones then cheaper than a named pair
    turns:
      - {say: "耳机", shows: {category: Headphones}, asks: nothing}
      - {say: "都没看上，换一批", shows: {category: Headphones, none_from: 1}}
      - {say: "Hush 700 续航多久啊"}
      - {say: "有比它便宜点的吗", shows: {category: Headphones, max_price: 278}}
  - name: Chinese ordinals and quantities in one breath
    turns:
      - {say: "爽肤水都有什么", shows: {category: Toners}}
      - {say: "第3个要两瓶，第1个要一瓶", cart: {"1.3": 2, "1.1": 1}}
      - {say: "面膜也给我瞅瞅", shows: {category: Masks}}
      - {say: "刚才第二款爽肤水也加上", cart: {"1.3": 2, "1.1": 1, "1.2": 1}}
      - {say: "购物车全部清空吧", cart: {}, asks: nothing}
  - name: a rain jacket size asked and changed in Chinese
    turns:
      - {say: "Harbor 防雨夹克黄色的帮我加购", asks: clarification}
      - {say: "M码", cart: {skerrow-harbor-rain-jacket-yellow-m: 1}}
      - {say: "怕小了，改成L", cart: {skerrow-harbor-rain-jacket-yellow-l: 1}}
      - {say: "要不还是换XL的吧"}
  - name: retinol beyond its stock and a sold out gift box
    turns:
      - {say: "视黄醇夜间精华液加10瓶到购物车"}
      - {say: "那就加3瓶", cart: {plainform-retinol-serum: 3}}
      - {say: "海盐焦糖夹心巧克力礼盒也来一盒"}
  - name: Chinese questions and suppositions about the cart
    turns:
      - {say: "春摘龙井绿茶来一份", cart: {mistfold-longjing-tea: 1}}
      - {say: "要是买三份能便宜不"}
      - {say: "龙井可千万别给我删了"}
      - {say: "下单之后还能退吗"}
      - {say: "我再想想，暂时不结账", asks: nothing}
  - name: a Chinese yes that depends on free delivery
    turns:
      - {say: "把手摇咖啡磨豆机放购物车里", cart: {emberfinch-hand-grinder: 1}}
      - {say: "去结账", asks: confirmation}
      - {say: "可以，不过得包邮才行"}
      - {say: "算了不讲价了，重新结账", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: listing and cancelling an order in Chinese
    turns:
      - {say: "麻烦加一个65瓦三口氮化镓充电器", cart: {voltwren-gan-charger: 1}}
      - {say: "提交订单", asks: confirmation}
      - {say: "确定", orders: 1, cart: {}}
      - {say: "查一下我的订单", asks: nothing}
      - {say: "那单不想要了，帮我取消掉", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: traditional characters with full-width digits
    turns:
      - {say: "請問有沒有１００塊以內的藍牙耳機？", shows: {category: Headphones, max_price: 100}}
      - {say: "我想看看行動電源", shows: {category: Power Banks}}
      - {say: "幫我把第２個放進購物車，謝謝", cart: {"2.2": 1}}
  - name: English words inside Chinese requests
    turns:
      - {say: "想买双running shoes，budget 150以下", shows: {category: Running Shoes, max_price: 150}}
      - {say: "要blue的，size 41", shows: {category: Running Shoes, max_price: 150, option: {color: Blue, size: "41"}}}
      - {say: "OK就这双，add to cart", cart: {strydal-longmile-running-shoes-blue-41: 1}}
  - name: a vague Chinese gift becomes a blanket
    turns:
      - {say: "想买点东西，但没想好买啥", asks: clarification}
      - {say: "送妈妈的，毛毯吧", shows: {category: Blankets}}
      - {say: "灰色那条加购物车", cart: {hushwick-wool-blanket-grey: 1}}
  - name: no fridge and no phone that cheap
    turns:
      - {say: "你们这儿卖冰箱不", shows: nothing}
      - {say: "那一百块以下的手机有吗", shows: nothing}
      - {say: "加到三百呢", shows: {category: Phones, max_price: 300}}
  - name: Chinese product words that resemble commands
    turns:
      - {say: "哪款洗面奶可以去除黑头", shows: {category: Cleansers, first: plainform-salicylic-cleanser}}
      - {say: "我想买件比较正式、上班穿的男士衬衫", shows: {category: Clothing/Shirts, first: linnet-oxford-shirt}}
  - name: two grinders compared then swapped in Chinese
    turns:
      - {say: "手摇咖啡磨豆机和家用电动咖啡磨豆机帮我比一比", compares: [emberfinch-hand-grinder, emberfinch-electric-grinder]}
      - {say: "你觉得我该买哪个"}
      - {say: "便宜的那个加购物车", cart: {emberfinch-hand-grinder: 1}}
      - {say: "把手摇的换成家用电动咖啡磨豆机", cart: {emberfinch-electric-grinder: 1}}
      - {say: "磨豆机不要了", cart: {}}
      - {say: "哎还是给我放回去吧", cart: {emberfinch-electric-grinder: 1}}
