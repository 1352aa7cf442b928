"""A model's advice on a comparison: experts research, and a draft is criticised and revised."""
