## Bull Fight: cards and rule files

card-unreadable = { $text } is not a card: write a rank (A, 2 to 10, J, Q or K) and a suit (a, b, c or d), such as 10a
pay-out-of-range = { KEY($key) } must be from 0.01 to { $most }, not { $multiplier }
pay-not-whole = { KEY($key) } is { $multiplier }, and that many base stakes of { $base } cannot be paid in hundredths
pay-missing = [multipliers] leaves out { $hand }
hand-needs-pictures = a { $hand } needs pictures, and the deck has none
straight-needs-pictures = an ace-high straight needs pictures, and the deck has none
base-out-of-range = the base stake must be above 0, and at most { $most }
rake-out-of-range = the rake is a percentage, from 0 to 100
key-needs-banker = { $key } names a banker, but the mode is "pairs"

## Deals

deal-no-banker = these rules have no banker: every two players settle
deal-try-banker = `{ OPTION("rules", "niuniu") }` has one
deal-too-many-held = a hand has 5 cards, but { OPTION("holding") } names { $held }
deal-no-pictures = { $card } is not in the deck, which has A to 10; `{ OPTION("rules", "niuniu") }` has pictures
deal-held-and-dead = { $card } is both held and dead, but it is in the deck only { COUNTED($copies, "time") }
deal-repeated = { $card } is repeated, but it is in the deck only { COUNTED($copies, "time") }
deal-no-joker = { $jokers ->
    [0] the deck has no jokers; `{ OPTION("set", "deck.jokers=2") }` adds two
   *[other] the deck has only { COUNTED($jokers, "joker") }
}
deal-too-few-cards = dealing { COUNTED($hands, "hand") } takes { $needed } cards, and the deck has { $live }{ $some_dead ->
    [yes] {" "}that are not dead
   *[no] {""}
}
cards-known = { $holding ->
    [absent] {""}
   *[some] , holding { $holding }
}{ $dead ->
    [absent] {""}
   *[some] , without { $dead }
}

## One hand

hand-title = one hand{ $known }
hand-by-counting = counting every hand
hand-types-title = How often each type of hand is dealt
hand-answer = { $none } of hands have no cow, and { $best } are NiuNiu or better.
hand-known = This hand is { $hand }{ $cow ->
    [absent] {""}
   *[some] , with { $cow } as the cow
}.

## One round

round-title = a round of { $players } players{ $banker ->
    [yes] , as the banker
   *[no] {""}
}{ $known }
round-points = { $currency ->
    [absent] { $is_one ->
        [yes] { $mean } point
       *[no] { $mean } points
    }
   *[some] { $mean }
}
round-gain = { $way ->
    [win] win { $size }
    [loss] lose { $size }
   *[even] break even
}
round-this = this round
round-by-counting = counting every deal
round-by-linearity = counting every deal of two hands, and adding up the means
round-too-many-hands = there is no exact method for { $banker ->
    [yes] the banker of more than three players, counting the banker
   *[no] more than three players who all settle in pairs
}
round-flushes-in-a-shoe = there is no exact method for three hands where flushes count, with jokers or several decks
round-gap-chances = the spread of the net, or the chances of a win, a tie or a loss
round-gap-rake = the rake
round-net-title = What you win or lose in one round
round-by-hand-title = What you win or lose with each hand on average, and how often you end ahead, level or behind
round-par-title = What each hand pays, how often it ends ahead, and what it adds to your mean net
round-hand-known = Your hand is { $hand }.
round-answer = { $banker ->
    [yes] As the banker, you
   *[no] You
} win { $ahead } of rounds and lose { $behind }. On average you { $mean } a round.
round-mean = { $banker ->
    [yes] As the banker, you
   *[no] You
} { $mean } a round on average.
round-house = { $banker ->
    [yes] As the banker, you
   *[no] You
} { $way ->
    [win] win { $edge } of the stake a round
    [loss] lose { $edge } of the stake a round
   *[even] break even
} on average. A stake is { $stake }{ $rake ->
    [absent] {""}
   *[some] , and the house takes { $rake } a round from the whole table
}.
round-plays-alone = You play the banker alone, so the number of players changes nothing{ $has_rake ->
    [yes] {" "}but the rake
   *[no] {""}
}.
round-rake-apart = The rake is measured on further deals to the whole table, one for every { $trials } trials.
round-rare-hand = the { $hand } dominates the mean, and { $is_own ->
    [yes] you expect
   *[no] each opponent expects
} only { $expected } of them in this run, so the interval is wide

## Matches

match-title = a match of { $players } players{ $banker ->
    [yes] , as the banker
   *[no] {""}
}, { COUNTED($rounds, "round") }{ $bankroll ->
    [absent] {""}
   *[some] , bankroll { $bankroll }
}
match-this = this match
match-number-of-rounds = the number of rounds
match-no-bankroll = the bankroll must be above 0
match-leave-bankroll-out = leave it out to play every round
match-by-chain = a Markov chain over the exact odds of a round
match-by-linearity = adding up the exact means of the rounds
match-needs-whole-round = ruin hangs on the whole spread of a round, and at this table only its mean is known exactly
match-gap = the chances of each final total
match-final-title = What you have won or lost when you stop
match-answer = { $banker ->
    [yes] As the banker, you
   *[no] You
} end ahead in { $ahead } of matches{ $ruin ->
    [absent] {""}
   *[some] , and go broke in { $ruin }
}.
match-mean = { $banker ->
    [yes] As the banker, you
   *[no] You
} { $mean } over the match on average.
match-cannot-be-ruined = Without { OPTION("bankroll") }, you cannot go broke.

## Betting on four cards

holdings-title = betting { $bets } on four cards{ $has_banker ->
    [yes] {" "}against a fixed banker
   *[no] {""}
}, { $players } players{ $known }
holdings-fixed-banker = This advice is for a banker who is fixed, or takes turns. Where players bid for the bank it loses: use the scenario `bidding`.
holdings-no-jokers = there is no advice on four cards for a deck with jokers
holdings-no-bets = { OPTION("bets") } must list at least one bet
holdings-not-four = a bet is chosen on 4 cards, but { OPTION("holding") } names { $held }
holdings-need-exact = the best bets are found exactly, and { $reason }
holdings-net-title = What a round gains or loses at the advised bet
holdings-table-title = Your mean net at a bet of 1, your chance of a gain, and your best bet, for each four ranks
holdings-answer = Bet { $high } on the best { $share } of holdings and { $low } on the rest. You then { $advised } a round on average. Always betting 1, you would { $flat }.
holdings-no-choice = The only bet is { $bet }. You { $advised } a round on average.
holdings-one = Bet { $bet }. With these four cards you { $flat } on average for each stake of { $stake }.
holdings-in-pairs = These rules have no banker, so a bet multiplies what you win from or pay to every other player.
name-multipliers-_ = { $rest }'s multiplier
name-settlement_rake-percent = rake
name-settlement_base = stake
chart-title = What to bet with four cards seen
chart-down = The four cards
chart-across = Last digit of their sum
chart-cow = a cow already
chart-waits-for-ten = a 10 would make one
chart-neither = neither
chart-legend = Pictures count 10. The chart is worth { $by_chart } a round, and the full table in the CSV { $by_table }.

## Judge inputs

cards-input-first-line = the first line, `N T`,
cards-input-headers = `N T` (players and rounds), or Luogu's `id T N`
cards-input-id = the test's id
cards-input-name-of = the name of player { $player }
cards-input-one-word = a player's name, as one word
cards-input-name = a player's name
cards-input-same-name = two players are named { $name }
cards-input-stranger = { $name } is not among the players named at the start
cards-input-hand = hand { $hand } of round { $round }, of the { COUNTED($rounds, "round") } declared,
cards-input-cards-of = the cards of { $hand }
cards-input-plays-twice = { $player } plays twice in round { $round }
cards-input-five = five cards
cards-input-seat = a player's number and five cards
cards-input-player = the player
cards-input-ranks = { $has_pictures ->
    [yes] a rank (A, 2 to 10, J, Q or K)
   *[no] a rank (A, or 2 to 10)
}
cards-input-spelling = { $is_luogu ->
    [yes] in Luogu's layout a card is a suit (a to d), then { $ranks }
   *[no] a card is { $ranks }, then a suit (a to d)
}
cards-input-not-in-deck = { $text } is not in the deck: { $layout }
cards-input-not-a-card = { $text } is not a card: { $layout }
cards-input-strict = strict: write the card { $text } as `{ $right }`
showdown-by-type = higher type
showdown-by-bomb = same type, higher Bomb
showdown-by-triple = same type, higher three alike
showdown-by-pair = same type, higher Pair
showdown-by-plate = same type, higher plate
showdown-by-card = same type, highest card
showdown-by-next-card = same type, first rank that differs
showdown-by-suit = same type, highest card by suit
showdown-level = same type and highest card
showdown-push = equal types push
showdown-to-banker = the banker wins equal types
replay-card-repeated = { PLACE($file, $line) }: the card { $card } is repeated in round { $round }; this and any later repeats are played as written

## The standard report, and the presets' titles

report-finding-niuniu = hands from a full deck is a NiuNiu.
report-finding-edge = of the base stake is lost in an average round of { $rules }, the dearest game here.
report-bullfight = Bull Fight
report-bullfight-how = Each player is dealt five cards, with pictures worth ten. Three that add up to a multiple of ten make a cow, and the last digit of the other two is its value, up to NiuNiu for a round ten. The better hand wins the stake, multiplied for the higher hands.
report-bullfight-hand = What will you be dealt?
report-bullfight-chart = The hands, best first ({ $rules } rules)
report-times = ×{ $times }
report-bullfight-edges = Who has the edge?
report-bullfight-edge = The edge is a player's mean loss in a round, as a share of the base stake. It is highest in { $rules }, at { $edge }; where nothing is taken and both sides are paid alike, it is zero.
report-bullfight-presets = What some hands pay, in stakes, and the edge against a player
report-bullfight-match = Can you go broke in a fair game?
name-chart-of-edge = The edge against a player
name-best_hand = best hand
name-preset-niuniu = Niu Niu
name-preset-niuniu-specials = Niu Niu, specials
name-preset-bull-bull = Bull Bull
name-preset-bull-bull-double = Bull Bull Double
name-preset-bull-bull-super = Bull Bull Super
name-preset-gnau = Gnau
name-preset-luogu = Luogu
name-NoCow = No cow
name-AnySpecial = Any special
name-DoubleNiuNiu = Double NiuNiu
name-bet-high = highest bet
name-final-median = median final
name-final-p5 = final, worst 5%
name-final-p95 = final, best 5%
