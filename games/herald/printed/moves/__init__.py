"""The questions that the race and Control's table both ask."""
