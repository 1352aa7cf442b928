# The dialogues that fail today. The test suite allows for these.
- topic change drops the ceiling
- litres are not dollars
- an open Chinese request and a shrug
- dry skin face wash with a tightening budget
- a living room on a falling budget
- 首饰，先不买
