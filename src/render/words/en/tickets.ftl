## Tickets, histories and backtests


tickets-read = Read { COUNTED($lines, "line") } of tickets as { COUNTED($plays, "play") }{ $skipped ->
    [absent] .
   *[some] , and skipped { $skipped }.
}
lines-skipped = { $count ->
    [1] line
   *[other] lines
} { $lines }{ $more ->
    [0] {""}
   *[other] {" "}and { $more } more
}
tickets-none = the file has no tickets
tickets-too-many = this ticket takes the file past the limit of { $most } plays
tickets-of-other-drums = the tickets were read for another lottery's drums
tickets-row-numbers = the lines start 1, 2 and so on: are those row numbers, or part of system tickets? This one could be `{ $without }` or `{ $with }`
tickets-mark-row-numbers = write a row number as `1:`, or move a system ticket's first number further along
ticket-row-number = the lines before start with row numbers, so this one should start with { $number }
ticket-main-number = the main number
ticket-extra-number = the extra number
ticket-not-a-number = { $word } is not a number
ticket-one-a-line = keep each ticket's numbers together on a line of their own, and start a comment with #
ticket-negative = a number cannot be negative
ticket-repeated = the number { $number } is repeated
ticket-miscounted = a ticket has { $picks } + { $extra } numbers, but this one has { $found }
ticket-put-plus = on a system ticket, put + before the extra numbers
ticket-too-few = a ticket has { $is_extra ->
    [yes] { COUNTED($picks, "extra number") }
   *[no] { COUNTED($picks, "main number") }
}, but this one has { $found }
ticket-one-plus = a ticket has one + or |, before its extra numbers
ticket-no-extra-numbers = this lottery has no extra numbers to pick, so a ticket has no + or |
ticket-many-bankers = a drum has one group of bankers, and they must be fewer than the { $picks } picked from it
ticket-bankers-first = the bankers come before the other numbers of their drum
ticket-bad-stake = a stake multiple must be from 1 to { $most }
ticket-two-stakes = the ticket has two stake multiples
ticket-whose-stake = it is not clear which tickets this stake multiple is for
ticket-stake-on-line = put it after each ticket's numbers, as in x2
ticket-comment-or-number = is this a comment, or the ticket's number?
ticket-space-after-hash = put a space after a comment's #, or leave the # out
ticket-other-columns = the header has other columns among the numbers: { $heading } may be no part of the ticket
ticket-name-columns = head the numbers `Ball 1`, `Ball 2` and so on, and other columns `Name`, `Note` or `Quantity`
ticket-two-readings = the line has two readings: { $first }; or { $second }
ticket-reading = `{ $ticket }`, which is { COUNTED($plays, "play") }{ $taking ->
    [absent] {""}
   *[some] , with { $taking }
}
ticket-as-comment = { $text } as a comment
ticket-as-date = { $text } as a date
ticket-as-label = { $text } as a label
ticket-as-note = { $text } as a note
ticket-as-stake = { $text } as a stake multiple
ticket-spell-it-out = write it as shown: a label or a date may come before a colon, and a note after //

history-no-draws = the file has no draws
history-too-long = a history may have at most { $most } rows
history-period = { $from ->
    [absent] until { $until }
   *[some] from { $from }{ $until ->
        [absent] {""}
       *[some] {" "}until { $until }
    }
}
history-outside = { COUNTED($count, "draw") } from outside the dates of the { $rules } rules ({ $period })
history-left-out = left out { $outside }
history-none-dated = no draw is dated { $period }
history-none-left = no draw is left to score, with { $outside }
history-widen-rules = if the same rules held then, move their `valid-from` or `valid-until`, in a rule file or as in { OPTION("set", "valid-from=1980-01-01") }
history-needs-dates = { OPTION("from") } and { OPTION("to") } need dates, and no column has them
history-undated = the history has no dates, so every draw is scored, though the rules hold only { $period }
history-order-open = day and month cannot be told apart, so dates are shown as written; { OPTION("date-order") } settles it
history-ambiguous-date = the date is ambiguous: it could be any of { $choices }
history-say-order = say which with { OPTION("date-order") } dmy, mdy or ymd
history-bad-date = there is no valid date in { $date }, and only the draws { $period } count
history-mend-date = write dates such as 2025-04-08, or say their order with { OPTION("date-order") }
history-bad-dates = dates that cannot be read are shown as written, and their draws are scored; the first is on line { $line }
history-repeats = line { $line } repeats an earlier draw's date and balls, and both are scored
history-uneven = a ticket enters { $each } draws, a row each, and the rows do not divide evenly
history-skipped = found no draw on { $skipped }
history-new-header = this header has its columns in another order than the first: split the file here
history-width = the row has { COUNTED($found, "column") }, where the others have { $usual }
history-size = column { $column } should hold { COUNTED($count, "whole number") }
history-repeated = the ball { $ball } is repeated, in column { $column }
history-range = a ball must be from { $least } to { $most }, but column { $column } has { $ball }
history-from-zero = if the drum starts at 0, give it `first = 0` in the rules
history-older-game = if this row is of an older game, leave such rows out with { OPTION("from") } or { OPTION("to") }
history-no-column = there is no column { $name } among the { $count }
history-named-wrongly = a draw has { $balls } balls, each named once, but those columns hold { COUNTED($found, "number") }
history-no-balls = no columns hold a draw of { COUNTED($balls, "ball") }: are these the right { OPTION("rules") }?
history-ambiguous = the balls are ambiguous: columns `{ $first }` fit every row, and so do `{ $second }`
history-two-draws = the row has two draws: one in `{ $first }`, and another in `{ $second }`
history-headings-disagree = only the columns `{ $columns }` fit every row, but their headings do not agree
history-first-counts-rows = only the columns `{ $columns }` fit every row, but the first seems to number the rows
history-name-columns = name the ball columns with { OPTION("columns") }: names or positions, comma-separated, main balls first
history-if-columns-wrong = if the columns are wrong, { history-name-columns }
history-name-both = to score two draws on each row, name the columns of both
history-bad-multiplier = the multiplier must be one of { $choices }, not { $found }

draw-unreadable = the draw { $draw }: { $cause }
draw-ball = a ball
draw-miscounted = it should have { COUNTED($main, "main ball") }{ $bonus ->
    [0] {""}
   *[other] , then { COUNTED($bonus, "bonus ball") }
}{ $extra ->
    [0] {""}
   *[other] , then { COUNTED($extra, "extra ball") }
}

backtest-needs-draws = give a history of draws, or one draw's numbers with { OPTION("draw") }
backtest-draws-twice = { OPTION("draw") } takes the place of a history, and of the options for reading one
backtest-ticket-sheet = if the history is in a workbook too, pick the tickets' sheet with { OPTION("ticket-sheet") }
backtest-too-many-entries = tickets times draws may be at most { $most }
backtest-question = { COUNTED($plays, "ticket") } against { COUNTED($draws, "past draw") }
backtest-method = Counted, with the balls read from the columns { $columns }.
backtest-method-typed = { $draws ->
    [1] Counted, against the draw given.
   *[other] Counted, against the draws given. Marks are for the draw that has the most of a ticket's numbers.
}
backtest-tiers = The wins in each tier
backtest-wins = The wins in each draw
backtest-summary = The main figures
backtest-tickets = What each ticket won
backtest-answer = The tickets won { COUNTED($prizes, "prize") }{ $won ->
    [absent] {""}
   *[some] , { $is_unpriced ->
        [yes] of which those with an amount are worth
       *[no] worth
    } { $won }
}{ $spent ->
    [absent] .
   *[some] , for a spend of { $spent }.
}
backtest-lowest-multiplier = A history does not give each play's multiplier, so prizes count at the lowest, x{ $lowest }.
backtest-drawn-multiplier = Winnings count at each draw's own multiplier. The column `prize` is at the lowest, x{ $lowest }.
backtest-missing-multiplier = No multiplier is given for { COUNTED($draws, "draw") }, where prizes count at the lowest, x{ $lowest }.
