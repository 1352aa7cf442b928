document_says: "《{title}》中写着：{text}"
source_is: "来源：{titles}。"
documents_silent: 这个我不知道，店家提供的资料里没有答案，请向店家咨询。
ask_the_shop: 更多情况请向店家咨询。
