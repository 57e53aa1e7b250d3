## Questions, sweeps and targets

by-every-way = counting all { $ways } ways that a trial can go
too-many-ways = a trial can go too many ways to count them all

question-not-json = the question is not valid JSON: { $reason }
question-not-object = a question is a JSON object
no-such-command = there is no command { $name }; { $suggestion }
no-such-game = there is no game { $name }; { $suggestion }
no-such-scenario = { $game } has no scenario { $name }; { $suggestion }
no-such-setting = there is no option { OPTION($name) }; { $suggestion }
no-such-table = there is no table { $name }; { $suggestion }
no-such-measure = the summary has no measure { $name }; { $suggestion }
game-is-taken = there is a game called `{ $game }` already
game-has-no-judge = `{ $game }` has no judge problem
game-lacks-command = this game has no command { COMMAND($name) }
no-game-has-preset = no game has a preset { $name }; { $suggestion }
rules-fit-several = these rules could be for any of { $games }
say-the-game = say which game is meant with { OPTION("game") }
setting-missing = the question needs { $is_operand ->
    [yes] its `{ $name }`
   *[no] { OPTION($name) }
}
rules-missing = say which rules to go by with { OPTION("rules") }: a rule file, or one of { $presets }
option-out-of-range = { OPTION($name) } must be from { $least } to { $most }, not { $value }
bad-setting = bad value for { OPTION($name) }: { $reason }
option-misplaced = { OPTION($option) } does not apply to `{ $scenario }`
option-is-for = it is for { $takers }
expected-whole = expected a whole number, such as 5000, 1e9, 2.5B or 1_000_000, not { $value }
expected-number = expected a number, such as 0.01, 1e-4 or 1%, not { $value }
expected-text = expected text, not { $value }
expected-time = expected a time above zero, such as 500ms, 30s, 5m or 2h, not { $value }
expected-items = the list needs at least one item
expected-count = expected { $count } numbers, not { $found }
expected-assignment = expected NAME=VALUE, not { $value }
past-the-limit = { $value } is past the limit

bad-values = { $values } is not a list such as 2,3,5, or a rising range such as 2..6 or 0..1:0.25
vary-once-or-twice = { OPTION("vary") } takes one setting, or two different ones
too-many-points = a sweep may have at most { $most } points, and this one has { $points }
at-point = { $place }: { $said }
setting-at = { $name }={ $value }
figure-at = { $figure } at { $place }
sweep-extremes = The { $measure } runs from { $low } to { $high }.
sweep-no-difference = It makes no difference to the main figures.
name-setting-_ = { $rest }
name-scenario-_ = { $rest }
sweep-title = { $game }: { $question }, by { $names }{ $rules ->
    [absent] {""}
   *[some] {" "}({ $rules })
}
sweep-method = { $count ->
    [1] { $method }
   *[other] { $count } points, each: { $method }
}
sweep-methods = { $count } points. The first: { $method }
sweep-cut-short = there was time for only the first { $built } of { $asked } points; give a longer { OPTION("time-limit") }
sweep-more = and { $count } more about single points
sweep-fits = The runs fit their exact tables at all { $count } points tested.

bad-target = { $target } is not a target such as return>=1 or ruin<=5%
target-needs-range = { OPTION("target") } needs exactly one { OPTION("vary") } with a range, such as 2..6
target-no-summary = a target is a measure of the summary table, and this scenario has none
target-unknown-figure = { $measure } has no exact figure at { $place }
target-figure = { $measure } is { $figure } at { $place }
target-met = The target { $target } is just met where { $met }. One step away, { $missed }.
target-met-in-places = The target { $target } is met only at { $values }. At the first of these, { $met }.
target-always-met = { $is_whole ->
    [yes] Every value meets
   *[no] Both ends of the range meet
} { $target }: { $first }, and { $last }.
target-never-met = { $is_whole ->
    [yes] no value meets
   *[no] the range is too long to compute in full, and neither of its ends meets
} { $target }: { $first }, and { $last }
target-bisected = Only { $computed } of the { $count } values were computed. The others follow from them if the measure rises or falls steadily.
stray-operand = { $file } is left over: the question takes no more files
stray-operand-advice = put commas between the items of a list, such as { OPTION("holding", "Aa,10b") }
sample-no-scenario = this scenario has no raw trials to give
sample-too-large = { $trials } trials cannot fit in memory: ask for fewer, or use { COMMAND("simulate") }
workbooks-left-out = this build cannot write workbooks: it lacks the feature `workbooks`
