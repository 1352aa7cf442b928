# Model-written and model-labelled, without sight of the reader.
catalog: ../../shop/demo
dialogues:
  - name: teenager's face wash from search to order
    turns:
      - {say: "my teenager has really oily skin, got a face wash that would suit?", shows: {category: Cleansers, has: [oily]}}
      - {say: "I'd rather not go past twenty bucks", shows: {category: Cleansers, has: [oily], max_price: 20}}
      - {say: "number two looks fine, pop it in the basket", cart: {"2.2": 1}}
      - {say: "that's everything, ready to pay", asks: confirmation}
      - {say: "yes please", orders: 1, cart: {}}
  - name: student laptop budget is raised
    turns:
      - {say: "Starting uni next month and need a laptop. 400 is all I have", shows: nothing}
      - {say: "ugh ok, I could stretch to 600", shows: {category: Laptops, max_price: 600, first: kelvane-campus-laptop}}
      - {say: "how heavy is it"}
      - {say: "sold. I'll have it", cart: {kelvane-campus-laptop: 1}}
  - name: wedding guest dress needs a size
    turns:
      - {say: "Going to my cousin's wedding and have no dress yet", shows: {category: Dresses, has: [wedding]}}
      - {say: "silk is too much faff, so no silk", shows: {category: Dresses, lacks: [silk]}}
      - {say: "I'll go for that one in green", asks: clarification}
      - {say: "I'm a medium", cart: {linnet-wrap-dress-green-m: 1}}
  - name: peanut allergy in a lunchbox
    turns:
      - {say: "snack bars for lunchboxes pls, my daughter's allergic to peanuts", shows: {category: Snack Bars, lacks: [peanuts]}}
      - {say: "3 packs of the berry ones", cart: {oddacre-berry-snack-bars: 3}}
      - {say: "hm, 2 will do", cart: {oddacre-berry-snack-bars: 2}}
  - name: commuter weighs two headphones
    turns:
      - {say: "noise canceling headphnes for the train", shows: {category: Headphones, has: [cancelling]}}
      - {say: "Hush 700 vs the Metro?", compares: [auvrin-hush-headphones, pipwave-metro-headphones]}
      - {say: "which would you pick for me"}
      - {say: "go on then, Metro in olive, into the cart", cart: {pipwave-metro-headphones-olive: 1}}
  - name: grams first and dollars second for a laptop
    turns:
      - {say: "any laptops lighter than 1000 grams?", shows: {category: Laptops, first: kelvane-featherline-laptop}}
      - {say: "forget the weight, just keep it below 1.3k", shows: {category: Laptops, max_price: 1300}}
      - {say: "priciest of those first", shows: {category: Laptops, max_price: 1300, first_price: 1249}}
  - name: tea then toner then back to the tea list
    turns:
      - {say: "what teas do you carry", shows: {category: Food/Tea}}
      - {say: "and toners?", shows: {category: Toners}}
      - {say: "grab me the second tea and the first toner", cart: {"1.2": 1, "2.1": 1}}
      - {say: "lose the toner", cart: {"1.2": 1}}
  - name: runner changes shoe size then colour
    turns:
      - {say: "Longmile running shoes, white, size 41. One pair in my cart please.", cart: {strydal-longmile-running-shoes-white-41: 1}}
      - {say: "people say they come up small so switch to a 43", cart: {strydal-longmile-running-shoes-white-43: 1}}
      - {say: "and blue instead of white", cart: {strydal-longmile-running-shoes-blue-43: 1}}
  - name: office wants more decaf than there is
    turns:
      - {say: "Please add six bags of the Lights Out Decaf for our office."}
      - {say: "Fine, add three bags of it.", cart: {emberfinch-decaf-coffee: 3}}
      - {say: "Proceed to checkout.", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: sunscreen with two ingredients ruled out
    turns:
      - {say: "sunblock w/ neither alcohol nor avobenzone", shows: {category: Sunscreens, lacks: [alcohol, avobenzone], first: tidewell-mineral-sunscreen}}
      - {say: "does it leave a white cast?"}
      - {say: "ok gimme two", cart: {tidewell-mineral-sunscreen: 2}}
  - name: undecided browser ends up at speakers
    turns:
      - {say: "help me find something nice", asks: clarification}
      - {say: "maybe a speaker", shows: {category: Speakers}}
      - {say: "somewhere in the 100-200 bracket", shows: {category: Speakers, min_price: 100, max_price: 200}}
  - name: no bicycles but a pack for cycling
    turns:
      - {say: "Have you got any bicycles?", shows: nothing}
      - {say: "shame. a waterproof backpack then", shows: {category: Backpacks, first: skerrow-rolltop-backpack}}
      - {say: "the Dockside in yellow, I'll take it", cart: {skerrow-rolltop-backpack-yellow: 1}}
  - name: paging through cleansers
    turns:
      - {say: "CLEANSERS", shows: {category: Cleansers}}
      - {say: "none of these grab me, what else is there", shows: {category: Cleansers, none_from: 1}}
      - {say: "stick the top one in my bag", cart: {"2.1": 1}}
  - name: camper orders and then calls it off
    turns:
      - {say: "I'll take the Kestrel tent plus a Firefly headlamp", cart: {cairnhollow-kestrel-tent: 1, cairnhollow-headlamp: 1}}
      - {say: "ring it up", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "what have I ordered so far?", orders: 1}
      - {say: "trip's off, please cancel that order", asks: confirmation}
      - {approve: true, orders: 1, asks: nothing}
  - name: one pan is swapped for another
    turns:
      - {say: "add the ceramic non-stick frying pan", cart: {kilnworth-nonstick-pan: 1}}
      - {say: "on reflection, replace it with the cast iron one, 30cm", cart: {kilnworth-cast-iron-pan-30cm: 1}}
      - {say: "what's my total now"}
  - name: phone budget does not follow to the laptop
    turns:
      - {say: "basic phone for my dad, three hundred tops", shows: {category: Electronics/Phones, max_price: 300}}
      - {say: "separate thing, for me: a gaming laptop", shows: {category: Laptops, first: kelvane-vector-laptop}}
  - name: a brand is shunned and the rest compared
    turns:
      - {say: "serums, any brand but Plainform", shows: {category: Serums, lacks: [niacinamide, retinol]}}
      - {say: "put those two side by side", compares: [solvenna-vitamin-c-serum, tidewell-hyaluronic-serum]}
      - {say: "I'll buy whichever is cheaper, add it", cart: {tidewell-hyaluronic-serum: 1}}
  - name: two lamps make the request ambiguous
    turns:
      - {say: "looking at lamps for the house", shows: {category: lamp}}
      - {say: "add a lamp to my basket", asks: clarification}
      - {say: "the pleated linen one", cart: {hushwick-table-lamp: 1}}
  - name: pantry list is wiped and restarted
    turns:
      - {say: "add 2x Maple Pecan Granola, 1x Earl Grey, 4x Madagascar dark chocolate", cart: {oddacre-maple-granola: 2, mistfold-earl-grey-tea: 1, oddacre-dark-chocolate: 4}}
      - {say: "drop the tea and bump the chocolate up to half a dozen", cart: {oddacre-maple-granola: 2, oddacre-dark-chocolate: 6}}
      - {say: "you know what, wipe the whole basket", cart: {}, asks: nothing}
  - name: husband's jacket by gender colour and price
    turns:
      - {say: "my husband could do with a new jacket", shows: {category: Jackets, lacks: [women]}}
      - {say: "he likes olive", shows: {category: Jackets, option: {color: Olive}}}
      - {say: "get him the Workshop one, olive, extra large", cart: {linnet-chore-jacket-olive-xl: 1}}
  - name: oily skin cleanser bought in Chinese
    turns:
      - {say: "最近脸老出油，有啥适合油皮的洁面吗", shows: {category: Cleansers, has: [oily]}}
      - {say: "别超过二十块", shows: {category: Cleansers, has: [oily], max_price: 20}}
      - {say: "第二款给我来两支", cart: {"2.2": 2}}
      - {say: "就这些，买单", asks: confirmation}
      - {say: "好的", orders: 1, cart: {}}
  - name: laptop for a thousand three in Chinese numerals
    turns:
      - {say: "想换台笔记本，手头只有一千三", shows: {category: Laptops, max_price: 1300}}
      - {say: "主要拿来打游戏", shows: {category: Laptops, max_price: 1300, first: kelvane-vector-laptop}}
      - {say: "Vector续航咋样"}
      - {say: "行，就Vector了，放购物车", cart: {kelvane-vector-laptop: 1}}
  - name: traditional characters buy a power bank
    turns:
      - {say: "請問有沒有行動電源？", shows: {category: Power Banks}}
      - {say: "前兩個幫我比較一下", compares: ["1.1", "1.2"]}
      - {say: "麻煩把第一個放進購物車", cart: {"1.1": 1}}
  - name: full width budget for headphones is lifted
    turns:
      - {say: "耳机　２０元以下", shows: nothing}
      - {say: "那放宽到８０吧", shows: {category: Headphones, max_price: 80}}
      - {say: "算了不限价格，看看最贵的", shows: {category: Headphones, first_price: 279}}
  - name: down jacket colour and size arrive late
    turns:
      - {say: "天冷了，给我妈挑件羽绒服", shows: {category: Jackets, first: skerrow-ember-down-jacket}}
      - {say: "Ember这件要红色的，加购", asks: clarification}
      - {say: "她穿L", cart: {skerrow-ember-down-jacket-red-l: 1}}
      - {say: "红的太艳了，改黑色吧", cart: {skerrow-ember-down-jacket-black-l: 1}}
  - name: milk allergy narrows the chocolate
    turns:
      - {say: "想吃巧克力，不过我对牛奶过敏", shows: {category: Food/Chocolate, lacks: [milk]}}
      - {say: "这个来五个", cart: {oddacre-dark-chocolate: 5}}
      - {say: "有点多，减掉两个", cart: {oddacre-dark-chocolate: 3}}
  - name: mixed language smartwatch hunt
    turns:
      - {say: "有没有smartwatch，budget 300以内", shows: {category: Smartwatches, max_price: 300}}
      - {say: "Halo跟Tempo差在哪儿", compares: [tessaro-halo-smartwatch, pipwave-tempo-smartwatch]}
      - {say: "你觉得我该选哪个"}
      - {say: "Halo要pink的，帮我add to cart", cart: {tessaro-halo-smartwatch-pink: 1}}
  - name: camping gear picked from two Chinese lists
    turns:
      - {say: "国庆去露营，先看看帐篷", shows: {category: Tents}}
      - {say: "睡袋呢", shows: {category: Sleeping Bags}}
      - {say: "便宜的那个睡袋要两个，再加一顶四人的帐篷", cart: {cairnhollow-summer-sleeping-bag: 2, cairnhollow-family-tent: 1}}
  - name: no fridges so a kettle instead
    turns:
      - {say: "你家卖冰箱不", shows: nothing}
      - {say: "烧水壶总有吧", shows: {category: kettle}}
      - {say: "搪瓷那款给我拿一个", cart: {kilnworth-stovetop-kettle: 1}}
  - name: a vague Chinese opener becomes face masks
    turns:
      - {say: "想买点东西，没想好买啥", asks: clarification}
      - {say: "面膜吧", shows: {category: Masks}}
      - {say: "这俩我都要了", cart: {fennow-charcoal-mask: 1, tidewell-cica-sheet-mask: 1}}
  - name: hiking boots size is not a count in Chinese
    turns:
      - {say: "Fern徒步鞋，绿色38码，来一双", cart: {cairnhollow-fern-hiking-boots-green-38: 1}}
      - {say: "要穿厚袜子，换成39的", cart: {cairnhollow-fern-hiking-boots-green-39: 1}}
      - {say: "同款灰色40码也加一双，给我姐", cart: {cairnhollow-fern-hiking-boots-green-39: 1, cairnhollow-fern-hiking-boots-grey-40: 1}}
  - name: hoarding a sunscreen stick beyond stock
    turns:
      - {say: "便携透明防晒棒帮我加十支，囤着"}
      - {say: "那就加两支好了", cart: {solvenna-stick-sunscreen: 2}}
      - {say: "再加一支"}
  - name: coffee order is listed and cancelled in Chinese
    turns:
      - {say: "夜班意式深烘咖啡豆来三袋", cart: {emberfinch-espresso-coffee: 3}}
      - {say: "去付款", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
      - {say: "查下我的订单", orders: 1}
      - {say: "买重了，刚才那单给我取消掉", asks: confirmation}
      - {say: "确定", orders: 1, asks: nothing}
  - name: dry skin cream without fragrance
    turns:
      - {say: "干皮，求推荐面霜", shows: {category: Moisturisers, has: [dry]}}
      - {say: "含香精的就算了", shows: {category: Moisturisers, has: [dry], lacks: [fragrance]}}
      - {say: "屏障修护那款，200ml的加一个", cart: {plainform-barrier-moisturiser-200ml: 1}}
  - name: another batch of cleansers in Chinese
    turns:
      - {say: "洗面奶都有哪些呀", shows: {category: Cleansers}}
      - {say: "换一批", shows: {category: Cleansers, none_from: 1}}
      - {say: "最后那个我要了", cart: {"2.last": 1}}
  - name: tea is taken out and restored in Chinese
    turns:
      - {say: "龙井绿茶两罐，伯爵红茶一罐，都加购物车", cart: {mistfold-longjing-tea: 2, mistfold-earl-grey-tea: 1}}
      - {say: "红茶不要了", cart: {mistfold-longjing-tea: 2}}
      - {say: "唉，还是把它放回去吧", cart: {mistfold-longjing-tea: 2, mistfold-earl-grey-tea: 1}}
      - {say: "购物车全清了", cart: {}, asks: nothing}
  - name: phone range then the dearest thing in the shop
    turns:
      - {say: "五百到六百之间的手机", shows: {category: Electronics/Phones, min_price: 500, max_price: 600}}
      - {say: "好奇问一句，你们全店最贵的商品是啥", shows: {first_price: 1499}}
  - name: dress in anything except black in Chinese
    turns:
      - {say: "年会要穿的连衣裙，除了黑色都行", shows: {category: Dresses}}
      - {say: "最好是真丝的", shows: {category: Dresses, first: linnet-evening-dress}}
      - {say: "真丝那条，酒红色M码，加到购物车里", cart: {linnet-evening-dress-burgundy-m: 1}}
  - name: keyboard swap withdraws the Chinese quote
    turns:
      - {say: "静音超薄蓝牙键盘 加购", cart: {voltwren-slim-keyboard: 1}}
      - {say: "提交订单", asks: confirmation}
      - {say: "慢着，把它换成Foundry 75机械键盘", cart: {kelvane-mechanical-keyboard: 1}, asks: nothing}
      - {say: "现在可以结账了", asks: confirmation}
      - {approve: true, orders: 1, cart: {}}
  - name: one brand of serum sorted by price in Chinese
    turns:
      - {say: "Plainform家的精华有吗", shows: {category: Serums, max_price: 17}}
      - {say: "按价格从低到高排", shows: {category: Serums, first: plainform-niacinamide-serum}}
      - {say: "第1个要4瓶", cart: {plainform-niacinamide-serum: 4}}
