# Model-written and model-labelled, without sight of the code or its examples.
documents: [emporium/policies.md]
questions:
  # Answered
  - {ask: "do you deliver to the UK?", cites: ["International addresses are not served", "all fifty states and Puerto Rico"]}
  - {ask: "how much do i need to spend for free shipping", cites: "waived on baskets over $60"}
  - {ask: "how fast is priority", cites: "2 to 3 business days"}
  - {ask: "If I order a wardrobe will your guys put it together? I'm hopeless with an allen key", cites: "$89 including assembly"}
  - {ask: "im in honolulu, does shipping cost extra", cites: "carry a $20 surcharge"}
  - {ask: "What do I need to bring when I come pick up my order?", cites: "photo ID is required"}
  - {ask: "can you take my old couch when you bring the new one", cites: "haul away your old sofa or mattress"}
  - {ask: "ordered the wrong thing like 20 mins ago, too late to cancle?", cites: "within 90 minutes of checkout"}
  - {ask: "How long have I got to return a pair of jeans?", cites: "within 45 days of arrival"}
  - {ask: "doing my xmas shopping early (mid november), can stuff still go back after the holidays?", cites: "can be returned until January 31"}
  - {ask: "can i return a bikini if it doesnt fit", cites: "Swimwear and underwear"}
  - {ask: "I had the towels monogrammed and now I hate the color. Returnable?", cites: "Monogrammed or engraved pieces"}
  - {ask: "already unboxed the tv, do i lose any money if i send it back", cites: "12% restocking fee"}
  - {ask: "What if the mattress turns out too firm after a month or so?", cites: "for up to 120 nights"}
  - {ask: "my plates came smashed!! how long do i have to tell you", cites: "must be reported within 72 hours"}
  - {ask: "whats the warranty on a refurb laptop", cites: "six months if sold as refurbished"}
  - {ask: "The zip went on the Harlow & Finch coat I got years ago, do you fix those?", cites: "We mend loose seams and broken zippers"}
  - {ask: "u take amex?", cites: "American Express and Apple Pay"}
  - {ask: "Can I spread the cost of a $600 desk over a few months?", cites: "four interest-free monthly installments"}
  - {ask: "bought a lamp 5 days ago and now its on sale 😤 can i get the difference", cites: "we will credit the difference"}
  - {ask: "I teach 3rd grade, any discount for that?", cites: "Teachers, nurses and veterans receive 10% off"}
  - {ask: "Would love to feel the sofa fabric before I commit, do you send samples?", cites: "six upholstery swatches"}
  # Not answered
  - {ask: "do you have a wedding registry", cites: nothing}
  - {ask: "Can I trade in my old tablet toward a new one?", cites: nothing}
  - {ask: "do finch club points expire", cites: nothing}
  - {ask: "Is there parking at the Portland store?", cites: nothing}
  - {ask: "which courier do you use, ups or fedex", cites: nothing}
  - {ask: "can you hem trousers before shipping them", cites: nothing}
  - {ask: "How much does Finch Care cost for a phone?", cites: nothing}
  - {ask: "We're a nonprofit, how do we get the sales tax taken off?", cites: nothing}
  - {ask: "lost my gift card, can it be replaced?", cites: nothing}
  - {ask: "do u rent out furniture for events", cites: nothing}
