# Model-written and model-labelled, without sight of the code that reads requests and makes plans.
catalog: ../../../shared/data/general-store/products.jsonl
dialogues:
  - name: a first toolbox
    turns:
      - {say: "Just moved out and have zero tools. I need a hammer, a drill and a screwdriver, $170 for everything", plans: {max_total: 170, has: [hammer, drill, screwdriver], unmet: 0}}
      - {say: "neighbour says I can borrow his drill, so scrap that and put in a wrench", plans: {max_total: 170, has: [hammer, screwdriver, wrench], lacks: [drill]}}
      - {say: "great, add the lot to my cart", cart: {"2.1": 1, "2.2": 1, "2.3": 1}}
  - name: a living room on a falling budget
    turns:
      - {say: "Help me furnish a living room: sofa, coffee table, floor lamp. I've got $2,000 in total.", plans: {max_total: 2000, has: [sofa, table, lamp], unmet: 0}}
      - {say: "Car broke down. Make that $1,000.", plans: {max_total: 1000, has: [sofa, table, lamp]}}
      - {say: "list the lamp first", plans: {max_total: 1000, first: lamp}}
  - name: camping where little is sold for it
    turns:
      - {say: "sort me out with camping gear for a weekend, 450 dollars max, I already own a backpack", plans: {max_total: 450, has: [tent], lacks: [accessories/backpack]}}
      - {say: "I'll think about buying it all after payday"}
  - name: an outfit, and something not sold
    turns:
      - {say: "Put together a jacket, a scarf, boots and a treadmill for under $500", plans: {max_total: 500, has: [jacket, scarf, boot], unmet: 1}}
      - {say: "drop the scarf", plans: {has: [jacket, boot], lacks: [apparel/scarf], cheaper_than: 1}}
  - name: a set that is one product
    turns:
      - {say: "show me wrench sets under $60", shows: {category: wrench, max_price: 60}}
      - {say: "would the first one be enough for a whole bike repair kit?"}
  - name: 咖啡礼物
    turns:
      - {say: "同事是个咖啡迷，帮我搭一套礼物，150美元以内", plans: {max_total: 150, has: [coffee]}}
      - {say: "预算砍到80", plans: {max_total: 80}}
  - name: 一身穿搭
    turns:
      - {say: "给我配一身：衬衫、皮带、运动鞋，总共250美元以内", plans: {max_total: 250, has: [shirt, belt, sneaker], unmet: 0}}
      - {say: "皮带不要了，换成围巾", plans: {max_total: 250, has: [shirt, scarf, sneaker], lacks: [accessories/belt]}}
      - {say: "行，全部加入购物车", cart: {"2.1": 1, "2.2": 1, "2.3": 1}}
  - name: 书房
    turns:
      - {say: "想布置一个家庭办公区，预算800美元，键盘我已经有了", plans: {max_total: 800, lacks: [electronics/keyboard]}}
      - {say: "再添个音箱", plans: {max_total: 800, has: [speaker], lacks: [electronics/keyboard]}}
      - {say: "音箱放到最前面", plans: {first: speaker}}
  - name: 首饰，先不买
    turns:
      - {say: "结婚纪念日想送老婆项链、耳环加手链，三样一共300美元，帮我挑挑", plans: {max_total: 300, has: [necklace, earring, bracelet]}}
      - {say: "有没有整体更省钱的搭法", plans: {cheaper_than: 1, has: [necklace, earring, bracelet]}}
      - {say: "这套先不买，别加购物车"}
  - name: 露营清单里有买不到的
    turns:
      - {say: "帐篷、背包、睡袋各来一个，合计不超过500美元", plans: {max_total: 500, has: [tent, backpack], unmet: 1}}
      - {say: "背包防水吗？"}
