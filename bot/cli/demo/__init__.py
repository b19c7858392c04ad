"""The real bot on simcord's simulated Discord, served to a browser."""
