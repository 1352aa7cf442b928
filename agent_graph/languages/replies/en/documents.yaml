document_says: "From “{title}”: {text}"
source_is: "Source: {titles}."
documents_silent: I don't know. Nothing that the shop has given me answers that, so please ask the shop.
ask_the_shop: For anything more on that, please ask the shop.
