document_says: "《{title}》中写着：{text}"
source_is: "来源：{titles}。"
documents_silent: 抱歉，店家提供的资料里没有查到这一点。
no_documents: "抱歉，我这里没有店家的{subject}。"
subject_delivery_times: 配送时效信息
subject_delivery_charges: 运费标准
subject_delivery: 配送说明
subject_returns: 退换货政策
subject_warranty: 保修条款
subject_payment: 付款说明
subject_sizes: 尺码表
subject_other: 相关资料
ask_the_shop: 更多情况请向店家咨询。
section_says: "《{title}》的“{heading}”中写着：{text}"
next_section_says: "“{heading}”中写着：{text}"
cell: "{name}：{value}"
cell_gap: "；"
row: "{cells}。"
table_gives: "表中列出了{name} {first} 至 {last} 的{columns}。"
size_has: "{size}（{figure}）"
size_is: "按本店的“{heading}”尺码表，对应{sizes}。"
size_between: "{sizes}之间"
size_which: 告诉我您要哪个尺码就行。
size_or: ，或
size_row: "本店的“{heading}”尺码表中写着：{rows}"
not_in_size: "{title}没有 {size} 码，只有 {sizes}。"
