"""Shopping know-how as Markdown with front matter, one folder a skill."""
