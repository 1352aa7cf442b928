# Model-written and model-labelled, without sight of the code or its examples.
documents: [bikes/policies.md]
questions:
  # Answered
  - {ask: "can you post a bike over to france?", cites: "within the United Kingdom only"}
  - {ask: "how much is delivery on an ebike", cites: ["£40", "Electric bikes"]}
  - {ask: "We're after a tandem, how long would it take to turn up?", cites: "About three weeks"}
  - {ask: "im in Belfast, is it dearer to get a bike sent here", cites: "carry a £20 surcharge"}
  - {ask: "hopeless with a spanner. how much putting together is there when it arrives", cites: "straighten the handlebars and fit the pedals"}
  - {ask: "amex ok?", cites: "not American Express or cheques"}
  - {ask: "could I spread a £1200 bike over monthly payments", cites: "Interest-free finance over 12 or 24 months"}
  - {ask: "will my cycle to work vocher work on something in the sale", cites: "on full-price bikes only"}
  - {ask: "If I pull out of a custom build do I lose what I've put down?", cites: "non-refundable once we have ordered the frame"}
  - {ask: "can i take one for a spin before i commit", cites: "taken out for up to 45 minutes"}
  - {ask: "bought some lights, never used them, how long have I got to return", cites: "28 days from delivery"}
  - {ask: "unboxed the helmet and the colour's awful, can i send it back", cites: "Helmets removed from their sealed box"}
  - {ask: "got too many energy gels, would you refund the spare ones", cites: "Energy gels, bars and drink powders"}
  - {ask: "Done about 5 miles on the new bike since Tuesday and it's clearly too big for me. Options?", cites: "we will swap it once within 14 days"}
  - {ask: "whats the warranty on a carbon frame", cites: "carbon frames for six years"}
  - {ask: "buying one of your bikes off a mate, do I get the rest of his guarantee", cites: "belongs to the original buyer"}
  - {ask: "would doing deliveroo shifts on it void the warranty", cites: "use the bike for paid courier work"}
  - {ask: "came off at a roundabout and bent the frame, my own fault. any help with a new one?", cites: "its replacement at 40% off"}
  - {ask: "will you service a bike i got from halfords", cites: "work on all makes, wherever they were bought"}
  - {ask: "flat tyre, how much to fix", cites: "Punctures are mended while you wait"}
  - {ask: "My daughter's outgrown the bike we got from you last year, do you do trade ins?", cites: "half its original price towards the next size up"}
  - {ask: "you open sunday?", cites: "closed on Sundays and Mondays"}
  # Unanswered
  - {ask: "do you hire bikes out for a week's holiday", cites: nothing}
  - {ask: "can i get theft insurance through you", cites: nothing}
  - {ask: "Is there a loan bike I can have while mine's in the workshop?", cites: nothing}
  - {ask: "any discount for nhs staff", cites: nothing}
  - {ask: "seen it £50 less online, will you match that", cites: nothing}
  - {ask: "can i drop off a dead ebike battery for recycling", cites: nothing}
  - {ask: "How long are your gift cards valid for?", cites: nothing}
  - {ask: "which courier company brings the bike", cites: nothing}
  - {ask: "is there customer parking at the shop", cites: nothing}
  - {ask: "does finance need a hard credit check", cites: nothing}
