# Model-written and model-labelled, without sight of the code or its examples.
documents: [third-shop/policies.md]
questions:
  # Answered
  - {ask: "ordered wednesday and it still hasnt shipped, what days do you send stuff out?", cites: "We pack on Mondays and Tuesdays only"}
  - {ask: "How much is shipping?", cites: "flat $12.50 a box"}
  - {ask: "can you deliver to san diego", cites: "except to California and Arizona"}
  - {ask: "It's January and freezing here, won't the plant die on the way?", cites: ["please add a heat pack", "we sit on the order until the weather turns"]}
  - {ask: "does it come with the pot in the picture", cites: "The ceramic pots in our photos are sold separately"}
  - {ask: "are you open on mondays?", cites: "open Thursday to Sunday"}
  - {ask: "My mother uses a wheelchair. Would she be able to get around your place?", cites: "The front house is step-free"}
  - {ask: "how long will u hold my order if i cant come collect right away", cites: "keep your plants watered for ten days"}
  - {ask: "just opened the box and my fern is completely dead :( what do i do", cites: "within 48 hours"}
  - {ask: "Did everything the care card said and it still died after five weeks. Any chance of a replacement?", cites: "we'll replace it once"}
  - {ask: "are cuttings guaranteed too", cites: "Unrooted cuttings"}
  - {ask: "theres little bugs all over the plant i got 3 days ago", cites: "we'll mail a treatment kit at no charge"}
  - {ask: "The monstera is healthy but too big for my apartment, can I return it?", cites: "Living plants can't come back to us"}
  - {ask: "never used the grow light, who pays to ship it back", cites: "You pay the return postage"}
  - {ask: "whats the latest i can cancel an order", cites: "until 8 pm on the Sunday before packing"}
  - {ask: "venmo ok?", cites: "Discover and Venmo"}
  - {ask: "Found one of your gift cards from three years ago in a drawer, is it still good?", cites: "never expire"}
  - {ask: "can i stack two promo codes", cites: "Only one coupon per order"}
  - {ask: "going on vacation in july, can i pause my subscription", cites: "Skip a month or quit"}
  - {ask: "What do you charge for repotting?", cites: "repot it for $6 plus the soil"}
  - {ask: "is my 9 year old allowed to do the terrarium class", cites: "for ages 12 and up"}
  - {ask: "I run a coffee shop and need about 30 plants. Do you do bulk pricing?", cites: "20% off orders of 25 plants or more"}
  # Not answered
  - {ask: "Do you rent out plants for weddings?", cites: nothing}
  - {ask: "how often should i water a snake plant", cites: nothing}
  - {ask: "are you guys hiring for the summer", cites: nothing}
  - {ask: "Is your potting soil peat free?", cites: nothing}
  - {ask: "will i get a tracking number", cites: nothing}
  - {ask: "do you have a military or senior discount?", cites: nothing}
  - {ask: "Can you put a birthday message in with the order?", cites: nothing}
  - {ask: "would you buy my overgrown fiddle leaf fig off me", cites: nothing}
