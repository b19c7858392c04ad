"""Triumph & Treachery: the printed layer, and a house wargame for it to lie on."""
