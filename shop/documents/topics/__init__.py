"""What a question or a passage is about. It is learned from `examples/`, and knows no shop."""
