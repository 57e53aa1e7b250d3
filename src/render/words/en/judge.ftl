## Judge inputs in general

judge-clauses = { $first }; { $second }
judge-number-of = the number of { $unit }s
judge-count-of = { COUNTED($count, $unit) }
judge-player = player { $number }
judge-players-and = { COUNTED($players, "player") } and { $size }
judge-lookalike = this looks like { $title } input: try `{ $game }`
steps-title = Each step, and the rule behind it

## Comparing answers

answer-differs = line { $line }, { $place }: expected { $expected }, got { $got }
answer-too-long = line { $line }: expected the end of the answer, got { $got }
answer-ends = the end of the answer
answer-lacks-item = nothing
answer-spaced = { $got }, which is spaced differently
answer-prizes = player { $player }'s { $prize ->
    [absent] prizes
   *[some] { $prize }
}
answer-name = player { $player }'s name
answer-score = { $player }'s score
answer-tier = { $tier ->
    [absent] the tickets in each tier
   *[some] the tickets that win the { $tier } prize
}

## Reading Bo Bing

throw-layout = a roll is six dice, such as `#1#2#3#4#5#6`
throw-miscounted = { throw-layout }, but this one has { $dice }
throw-bad-die = a die must be one digit from 0 to 6, not { $die }
turns-first-line = the first line, `n m a b c d`,
turns-header = `n m a b c d`: players, turns, and the stock of SanHong, SiJin, ErJu and YiXiu
turns-stock = the stock of a prize
turns-too-few = too few rolls: the input ends before turn { $turn } of the { COUNTED($turns, "turn") } declared
turns-too-many = too many rolls: line { $line } is past the { COUNTED($turns, "turn") } declared
turns-disagree = { $fault }; blank lines and skipped turns first disagree on line { $line }: { $cause }
turns-blank-unskipped = this line is blank, but no turn is skipped here
turns-skip-not-blank = a turn is skipped here, but the line is not blank
turns-strict = strict: { $cause }

## Reading a lottery

entry-first-line = the first line, the number of tickets,
entry-header = the number of tickets alone
entry-draw = the draw
entry-ticket = ticket { $number } of the { $count } declared
entry-numbers = { $is_draw ->
    [yes] a draw
   *[no] a ticket
} of { COUNTED($numbers, "number") }

## Explaining

turn-step = turn { $turn }, player { $player }: { $dice ->
    [absent] { $kind }
   *[some] { $dice } { $kind }
}: { $note }
turn-forfeit = the turn is forfeit after a TanChu
turn-void = void
turn-void-again = void; rolls again
turn-void-skips = void; skips the next turn
turn-zhuangyuan = { $recorded ->
    [yes] now the player's ZhuangYuan
   *[no] the player's earlier ZhuangYuan stands
}
turn-prize = { $count } { $prize }
turn-wins = wins { $prizes }
turn-takes-all = takes all: { $prizes ->
    [absent] none is left
   *[some] { $prizes }
}
turn-none-left = no { $prize } is left
turn-no-prize = no prize
crowning-step = end: { $note }
crowning-nobody = nobody rolled a ZhuangYuan
crowning-winner = player { $player } wins the ZhuangYuan with turn { $turn }: { $reason }
crowning-alone = nobody else holds one
crowning-beats = it beats player { $player }'s of turn { $turn } as { $rule }
crowning-by-type = a higher type
crowning-by-dice = the same type with higher dice
crowning-by-order = an equal roll, made first
hand-step = round { $round }, { $player }: { $cards } { $cow ->
    [absent] { $kind }
   *[some] { $kind } (cow: { $cow })
}: net { $points }
hand-step-wins = wins { $points } from { $name } ({ $rule })
hand-step-pays = pays { $points } to { $name } ({ $rule })
hand-step-ties = ties with { $name } ({ $rule })
hand-step-rake = pays { $points } in rake
entry-step = ticket { $number }: { $ticket } matches { $hits ->
    [absent] { $pattern }
   *[some] { $pattern } ({ $hits })
}: { $tier }

## Generating

recipe-has-no-players = a lottery input has no players
recipe-has-one-layout = only Bull Fight has Luogu's layout
recipe-lacks-extreme = this game has no such extreme; it has { $choices }
flavour-plain = ordinary play
flavour-rare = many rare branches
flavour-highest-score = the highest score
flavour-lowest-score = the lowest score
flavour-largest-stock = the largest stock
flavour-all-zhuangyuan = a ZhuangYuan on every roll
generate-seed = Generating with { OPTION("seed", $seed) }.
generate-wrote = Wrote { COUNTED($cases, "case") } to { $folder }.

## What inputs reach

reach-limits = Largest: { $largest }, as the statement allows.
reach-below-limits = Largest: { $largest }. The statement allows { $allowed }.
reach-types = Types reached: { $reached ->
    [absent] none
   *[some] { $reached }
}. Not reached: { $missed ->
    [absent] none
   *[some] { $missed }
}.
reach-rulings = Rulings reached: { $reached ->
    [absent] none
   *[some] { $reached }
}. Not reached: { $missed ->
    [absent] none
   *[some] { $missed }
}.
ruling-tan-chu = a TanChu
ruling-several-out = several dice out at once
ruling-tan-chu-of-holder = a TanChu after the player's ZhuangYuan
ruling-skip = a skipped turn
ruling-ends-in-skip = a skipped last turn
ruling-multi-award = a multi-award
ruling-half-award = a multi-award with one prize gone
ruling-none-left = a prize out of stock
ruling-take-all = a take-all
ruling-worse-later = a player's worse ZhuangYuan after a better
ruling-crown-by-type = the ZhuangYuan won on type
ruling-crown-by-dice = the ZhuangYuan won on the dice
ruling-crown-by-order = the ZhuangYuan won by rolling first
ruling-no-crown = no ZhuangYuan
ruling-idle-player = a player who never plays
ruling-same-type = two hands of one type
ruling-same-top-rank = two of one type whose highest cards differ only in suit
ruling-two-bombs = two Bombs
ruling-two-plates = two plates of equal value
ruling-plate-against-plain = a plate against a plain hand of equal value
ruling-plate-passed-over = three alike that are worth more without the plate
ruling-same-ticket = the same ticket twice

## Replaying and checking

replay-title = { $game }: the answer to { $file }
replay-method = Played by the rules, step by step.
replay-both-piped = the input and { OPTION("expect") } cannot both come from standard input
replay-waiting = Waiting for a judge input on standard input; end it with Ctrl-D, or name a file.
replay-cannot-copy = cannot keep a copy of the input in { $folder }
replay-answer = The answer:
replay-right = the answer is right
case-count = the number of cases
case-is-taken = this case is there already
case-force = choose another folder, or give { OPTION("force") } to replace it
case-folder-unwritable = cannot write to the folder { $path }
case-folder-unreadable = cannot read the folder { $path }
case-folder-empty = the folder has no cases: a case is NAME.in, with NAME.out or NAME.ans
case-lacks-answer = there is no .out or .ans file beside it
case-verdict = { $name }: { $verdict }
case-ok = { $name }: ok
case-tally = { $right } of { COUNTED($cases, "case") } right.
case-disagrees = { $path } disagrees with the rules, which are what counts here: { $difference }
case-generated = generated case { $number }
case-label = { $name }:{" "}
case-shape = That input has { $size }, with { $flavour }.
case-saved = Saved as { $path }.
case-shrunk = Shrunk to { COUNTED($lines, "line") }, and saved as { $path }.
case-explained = What the rules make of it:
case-on-this-input = On this input,{" "}
solution-cannot-run = cannot run { $command }
solution-wrong = wrong answer: { $difference }
solution-crash = crash: { $status }
solution-time-out = time-out: it passed the time limit of { $limit }
solution-floods = too much output: it wrote far more than the answer, and was stopped
solution-keep-small = For a brute-force solution, { $has_players ->
    [yes] { OPTION("size") } and { OPTION("players") } keep
   *[no] { OPTION("size") } keeps
} the inputs small.
solution-allow-time = { OPTION("time-limit") } allows more time.
solution-passed = The solution passed all { COUNTED($cases, "case") }.
