document_says: "《{title}》中写着：{text}"
source_is: "来源：{titles}。"
documents_silent: 这个我不知道，店家提供的资料里没有答案，请向店家咨询。
ask_the_shop: 更多情况请向店家咨询。
section_says: "《{title}》的“{heading}”中写着：{text}"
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
