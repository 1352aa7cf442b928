may_help: "按您说的情况，推荐看看{what}。"
might_help: "店里不一定有最对路的，不过{what}也许用得上。"
ask_need: 我不太确定什么最合适，您想看看哪一类？
found_no: "店里没有找到{what}。"
nothing_helps: 本店恐怕没有能帮上忙的商品。
ask_interests: 我来帮您挑礼物。对方平时喜欢什么？说一两样爱好，或者从下面选一类都行。
