"""Triumph & Treachery: the printed rules, played on a house wargame."""
