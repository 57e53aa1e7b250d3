## Presets and rule files

scenario-title = { $game }: { $question } ({ $rules })
no-such-preset = { $game } has no preset { $name }; { $suggestion }
rules-label = { $is_changed ->
    [yes] { $name } rules, changed
   *[no] { $name } rules
}

rules-too-long = a rule file may be at most 1 MiB long
rules-no-format = the rule file has no `format`
rules-bad-format = `format` must be a whole number, with no quotes
rules-start-with-format = start it with: format = { $format }
rules-newer = this oddsmith reads rule format version { $format } only; a later one needs a newer oddsmith
rules-need-name = { $key } must be a name in quotes
rules-other-game = these rules are for { $other }, not for `{ $game }`
unknown-key = unknown key { $key }; { $suggestion }
unknown-value = unknown value { $value }; { $suggestion }
rules-key-missing = the key { $key } is missing
rules-set-or-extend = set it, or start from a preset with: extends = "{ $preset }"
rules-need-whole = expected a whole number within this key's limits, not { $found }
rules-not-toml = { $reason }
rules-unreadable = { $reason }
rules-bad-name = a name must have 1 to 100 characters, and no control characters
rules-named-twice = { $key } names { $item } twice
rules-left-out = { $key } leaves out { $item }
rules-no-such-key = the rules have no key { $key }
rules-bad-change = cannot set `{ KEY($key) }={ $value }`: { $cause }
rules-key = { KEY($key) }
saved-rules-damaged = the saved rules are damaged: { $reason }
presets-advice = Use one with { OPTION("rules", "NAME") }. `oddsmith rules GAME NAME` prints it, with its source.
