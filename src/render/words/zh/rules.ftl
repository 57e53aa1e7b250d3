## Presets and rule files

scenario-title = { $game }：{ $question }（{ $rules } 规则）
no-such-preset = { $game }没有名为 { $name } 的预设；{ $suggestion }
