"""The printed rules, which suit any wargame. Here a Treachery card is only its key."""
