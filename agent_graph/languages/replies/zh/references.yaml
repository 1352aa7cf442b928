which_product: 您指的是哪一件？
which_option: "{title}要哪个{name}？"
nothing_shown: 还没有给您看过商品，先告诉我想找什么吧。
no_such_position: "列表里只有 {count} 件，没有第 {position} 件。"
no_such_item: 没有找到这件商品，所以没有做任何改动。
unknown_in_view: 我在商品目录里没找到这个页面上的商品，它叫什么名字？
retired: "{title}已下架。"
which_options: "请选择{what}。"
option_of: "{title}的{name}"
choose_first: 选好后我就为您结算。不想要的话，说“算了”就行。
not_in_option: "{title}没有{wanted}，可选的有{available}。"
no_such_option: "{title}没有{wanted}可选。"
