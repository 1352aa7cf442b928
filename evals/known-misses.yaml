# The dialogues that fail today. The test suite allows for these.
- topic change drops the ceiling
- litres are not dollars
- an open Chinese request and a shrug
- dry skin face wash with a tightening budget
- power bank weight is not a price
- shiny forehead on a budget
- two tents weighed up and both taken
- camping gear picked from two Chinese lists
- haggling is not approval (Chinese)
