"""What a result shows, worked out and put into sentences by code."""
