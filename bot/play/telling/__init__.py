"""Who is told what after a change to a table. `bot.model.told` records what each has been told."""
