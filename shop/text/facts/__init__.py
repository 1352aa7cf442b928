"""Facts that a description states in prose: its materials, weight, dimensions and the like."""
