# Model-labelled questions on the demo shop's documents. The search was tuned on them.
# Each is asked by a new shopper. The first citation must contain `cites`, or one of a list of
# wordings, in any letter case. With `cites: nothing`, none may be sent.
questions:
  - {ask: "Can I return worn shoes?", cites: worn outside}
  - {ask: "How long do I have to send something back?", cites: within 30 days of delivery}
  - {ask: "多久能到？", cites: 3 至 5 个工作日送达}
  - {ask: "Do you offer gift wrapping?", cites: nothing}
