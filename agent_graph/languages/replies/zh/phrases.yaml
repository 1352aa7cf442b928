sentence_gap: ""
list_gap: 、
last_gap: 和
or_gap: 或
item: "{title}（{options}）"
line: "{item} × {quantity}"
fact: "{name}：{value}。"
quotation: "“{text}”"
from_price: "{price} 起"
no_price_yet: 暂无价格
reduced_price: "{price}（原价 {was}）"
