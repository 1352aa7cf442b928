# The dialogues that fail today. The test suite allows for these.
- topic change drops the ceiling
- litres are not dollars
- an open Chinese request and a shrug
- dry skin face wash with a tightening budget
- roughly eighty for a backpack
- sensitive skin sunscreen compared in Chinese
- runner changes shoe size then colour
