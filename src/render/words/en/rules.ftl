## Presets and rule files

scenario-title = { $game }: { $question } ({ $rules } rules)
no-such-preset = { $game } has no preset { $name }; { $suggestion }
