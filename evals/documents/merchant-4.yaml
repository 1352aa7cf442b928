# Model-written and model-labelled: a bicycle shop.
documents: [merchant/bike-care.md]
questions:
  - {ask: "how long before a new bike shows up?", cites: 7 to 10}
  - {ask: "what's it cost to ship a bike", cites: "$79"}
  - {ask: "I only need a $20 tube, do I pay shipping?", cites: "$6.50"}
  - {ask: "I'm in Calgary, can you send me brake pads?", cites: Canada and Mexico}
  - {ask: "who pays the import fees", cites: Duties}
  - {ask: "what if I ride it for a week and hate it", cites: 21 days}
  - {ask: "got a jersey a month ago, never worn, can I still send it back?", cites: 45 days}
  - {ask: "took the helmet out of the box and it's too small. returnable?", cites: helmets}
  - {ask: "how long is the frame warranty", cites: for life}
  - {ask: "my chain wore out after a year, is that covered?", cites: worn tires}
  - {ask: "I crashed and bent the frame, any discount on a new one?", cites: 40% off}
  - {ask: "ordered an hour ago to the wrong address!", cites: two hours}
  - {ask: "can I pay monthly?", cites: Affirm}
  - {ask: "is the first tune up included?", cites: free tune-up}
  - {ask: "what pressure should the gravel tires be", cites: 40 psi}
  - {ask: "can I phone you on a Monday?", cites: 555-0188}
  - {ask: "does the bike come assembled?", cites: 90% assembled}
  - {ask: "do you take trade-ins?", cites: nothing}
  - {ask: "do you accept PayPal?", cites: nothing}
  - {ask: "is there a student discount", cites: nothing}
  - {ask: "can I get a custom paint job?", cites: nothing}
  - {ask: "how do I adjust the gears?", cites: nothing}
  - {ask: "do you sell gift certificates?", cites: nothing}
