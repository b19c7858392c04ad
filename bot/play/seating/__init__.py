"""How seats are filled and given up, in a file for each venue. `bot.play.venue` picks one."""
