# Model-written and model-labelled: a Chinese tea shop.
documents: [merchant/tea-terms.md]
questions:
  - {ask: "下午两点拍的今天能寄不", cites: 四点前}
  - {ask: "寄到杭州得几天呀", cites: 三到四天}
  - {ask: "就买一饼八十的，要邮费吗", cites: 128 元}
  - {ask: "我在马来西亚，能寄过来吗", cites: 国外}
  - {ask: "喝了觉得不合口味能退吗", cites: 十天内}
  - {ask: "盖碗寄到就裂了，咋整", cites: 免费补寄}
  - {ask: "普洱要不要放冰箱里", cites: 不要放冰箱}
  - {ask: "泡绿茶水温多少合适", cites: 80 度}
  - {ask: "老顾客有没有折扣", cites: 九五折}
  - {ask: "送领导的，能给弄个好看的盒子吗", cites: 礼盒}
  - {ask: "能开发票不", cites: nothing}
  - {ask: "可以去茶山参观吗", cites: nothing}
  - {ask: "支持货到付款吗", cites: nothing}
  - {ask: "下单了还能取消吗", cites: nothing}
