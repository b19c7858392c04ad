"""How to play, for a newcomer."""

from games.core.rulebook import Page, house, printed

GUIDE = (
    Page(
        "The race",
        (
            house(
                "The aim",
                "Have the most Arête after six rounds, two in each of three Acts. Most of it comes "
                "from Trade Goals: 1, 2 or 3 for a goal of Act I, II or III.",
            ),
            house(
                "A round",
                "Everyone acts at once. Trade, buy cards and seal your orders, then be Ready. When "
                "all are, the orders are carried out. Until then you can change yours.",
            ),
            house(
                "Harvest",
                "Each round you take your income in Talents, and some of each of your three home "
                "commodities. In Acts I, II and III that is 3, 6 and 9 with three or four "
                "factions; 4, 8 and 12 with five or six; and 4, 9 and 14 with more. Goals mostly "
                "ask for somebody else’s.",
            ),
            house(
                "Suggested orders",
                "Your panel suggests orders, and one tap accepts them. They seldom win alone: "
                "first trade, and buy cards and extra goals, and the suggestion will use them.",
            ),
        ),
    ),
    Page(
        "Goals and Hunger",
        (
            printed(
                "Trade Goals",
                "You draw three a round. To complete one, hand in as much of each commodity that "
                "it names as that commodity’s Hunger.",
            ),
            printed(
                "Hunger",
                "Every track starts at 1. Each delivery makes it Happy and raises it by the Act’s "
                "number, so whoever comes next pays more.",
            ),
            printed(
                "Income",
                "A completed goal adds 1, 2 or 3 to your income, by its Act. A round with none "
                "lowers your income by the current Act’s number.",
            ),
            printed(
                "Stasis",
                "After each round, every track that is still Hungry adds 1 to Stasis and falls by "
                "4. If all eight are Happy, Stasis drops by the Act’s number instead. Then all "
                "turn Hungry again. At 13 Stasis or more, a battle opens the next Action Round.",
            ),
        ),
    ),
    Page(
        "Your orders",
        (
            house(
                "Errands",
                "Go to two places. The Harbour sells goods, Trade Control lets you deliver early, "
                "the Temple gives Tyche and a Divine Favour, the Workshop builds works, and a "
                "rival’s Court lets you aim cards at them.",
            ),
            house(
                "Playing cards",
                "Play up to two a round, after the errands. Cards that harm rivals arrive in Act "
                "II.",
            ),
            house(
                "Deliveries",
                "Last come deliveries, in waves of one a faction. List yours in order, with a "
                "limit on the Hunger that you will pay if you like. One that cannot be paid is "
                "skipped at no cost, so list every goal, and keep some goods over.",
            ),
            house(
                "Deals",
                "Offer a trade to any faction at any time with /deal. Goods swap at once when it "
                "is accepted, and your sealed orders can use them.",
            ),
        ),
    ),
)
