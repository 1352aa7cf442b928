"""The view into turns and into the shop as a whole: records, metrics and spans."""
