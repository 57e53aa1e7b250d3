## Presets and rule files

scenario-title = { $game }：{ $question }（{ $rules }）
no-such-preset = { $game }没有名为 { $name } 的预设；{ $suggestion }
rules-label = { $name }规则{ $is_changed ->
    [yes] ，有改动
   *[no] {""}
}
name-custom = 自定义

rules-too-long = 规则文件最大 1 MiB
rules-no-format = 规则文件缺少 `format`
rules-bad-format = `format` 必须是整数，不能加引号
rules-start-with-format = 请在开头写上：format = { $format }
rules-newer = 这个版本的 oddsmith 只能读第 { $format } 版规则格式，更新的格式请先升级 oddsmith
rules-need-name = { $key } 必须是带引号的名称
rules-other-game = 这是 { $other } 的规则，不是 `{ $game }` 的
unknown-key = 不认识的键 { $key }；{ $suggestion }
unknown-value = 不认识的值 { $value }；{ $suggestion }
rules-key-missing = 缺少 { $key } 这个键
rules-set-or-extend = 请补上它，或从预设改起：extends = "{ $preset }"
rules-need-whole = 这里应为范围内的整数，不能是 { $found }
rules-not-toml = 这里不合 TOML 的写法：请检查等号、引号和括号，以及同一个键是否写了两次
rules-unreadable = { $wanted ->
    [boolean] 这里应为 `true` 或 `false`
    [string] 这里应为带引号的文字
    [sequence] 这里应为方括号括起的列表
    [map] 这里应为一组键和值
   *[other] 这里的键或值写得不对
}
rules-bad-name = 名称须为 1 到 100 个字符，且不含控制字符
rules-named-twice = { $key } 里 { $item } 出现了两次
rules-left-out = { $key } 里漏了 { $item }
rules-no-such-key = 规则里没有 { $key } 这个键
rules-bad-change = 不能把 `{ KEY($key) }` 设为 `{ $value }`：{ $cause }
rules-key = { KEY($key) }{" "}
saved-rules-damaged = 保存的规则已损坏：{ $reason }
presets-advice = 用 { OPTION("rules", "名称") } 选用其中一套。`oddsmith rules 游戏 名称` 会打印全文和出处。
