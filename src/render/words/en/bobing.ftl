## Bo Bing: one roll

roll-question = one roll
roll-method = going through all { $rolls } rolls
roll-types-title = How often each type of roll comes up
roll-prizes-title = How often a roll claims each prize; one roll may claim two
roll-answer = { $wins } of rolls claim a prize, and { $crown } is a ZhuangYuan.
roll-no-such-face = a die shows 1 to 6, not { $face }
roll-unreadable = { $text } is not six dice, such as 444411

## The prize chart

chart-cha-jin-hua = Four 4s and two 1s
chart-six-fours = Six 4s
chart-six-ones = Six 1s
chart-six-alike = Six alike, other than { $ones_apart ->
    [yes] 4s and 1s
   *[no] 4s
}; the higher face wins
chart-six-of = six { $face }s
chart-take-all = { $rule }; { $rolls } also take { $takes_won ->
    [yes] every other prize, even those already won
   *[no] all the prizes that are left
}
chart-five-fours = Five 4s; the higher odd die wins
chart-five-alike = Five alike, other than 4s; { $by_face ->
    [yes] the higher face wins, and then the higher odd die
   *[no] the higher odd die wins
}{ $multi ->
    [yes] ; an odd 4 also wins a YiXiu
   *[no] {""}
}
chart-four-fours = Four 4s; the higher sum of the other two wins
chart-straight = One of each face{ $triples ->
    [yes] , or two triples without 4s
   *[no] {""}
}
chart-three-fours = Three 4s
chart-four-alike = Four alike, other than 4s{ $multi ->
    [yes] ; one 4 beside them also wins a YiXiu, and two an ErJu
   *[no] {""}
}
chart-two-fours = Two 4s
chart-one-four = One 4

## A party that cannot be played

party-number-of-turns = the number of turns
party-stock-of-a-prize = the stock of a prize
party-bounce-range = { OPTION("bounce") } is a chance from 0 to 1, not { $bounce }
party-never-ends = with { OPTION("bounce", "1") } no roll ever counts, so the game never ends
party-never-ends-help = give { OPTION("turns") }, or a lower { OPTION("bounce") }
party-no-stock = with no stock the game is over before it starts
party-too-long = such a game would last more than the limit of { $most } turns
party-too-long-help = give { OPTION("turns") }, a smaller { OPTION("stock") } or a lower { OPTION("bounce") }
party-too-dear = the prizes may be worth at most { $most } together

## A party's tables and answers

party-question = a party of { $players }{ $turns ->
    [absent] {""}
   *[some] , { COUNTED($turns, "turn") }
}
party-seats-title = The mean number of each prize that each seat wins
party-length-title = How many turns the game lasts
party-winnings-title = How many of each prize each seat wins
party-value-title = The mean worth of each seat's prizes
party-length = The party lasts { $mean } turns on average; half are over by turn { $median }, and 95% by turn { $most }.
party-crowned = Someone rolls a ZhuangYuan in { $chance } of these games.
party-seats = Seat 1 wins { $first } ordinary prizes on average, and seat { $seat } wins { $last }{ $lead ->
    [absent] .
   *[some] : { $lead }% more for going first.
}
party-cost = The table costs { $worth }, of which { $spent } is handed out on average.
party-unseen-take-all = a take-all dominates each seat's means, and a seat expects only { $expected } of them in this run: the intervals cannot be trusted

## Exact parties

party-method = Markov chains
party-skips-not-exact = there is no exact method when a TanChu costs a turn ({ OPTION("bounce") } above 0)
party-work = this party
party-work-length = the length of this party
party-gap-crown-open = a seat's ZhuangYuan without { OPTION("turns") }
party-gap-crown-size = a seat's ZhuangYuan at this size
party-gap-crowned = whether anyone rolls a ZhuangYuan
party-gap-taken-back = a seat's prizes when a take-all takes those already won, without { OPTION("turns") }
party-gap-spread = the spread of some prizes (sd, and the winnings table) at this size
party-gap-value-sd = the sd of a value
party-gap-value = a seat's value
