"""What the bot says. Each message is a plain list of blocks, made without any I/O."""
