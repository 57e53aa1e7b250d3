## Questions, sweeps and targets

by-every-way = 穷举一次试验的全部 { $ways } 种可能
too-many-ways = 一次试验的可能情形太多，无法穷举

question-not-json = 问题不是有效的 JSON：{ $reason }
question-not-object = 问题必须是一个 JSON 对象
no-such-command = 没有 { $name } 这个命令；{ $suggestion }
no-such-game = 没有 { $name } 这个游戏；{ $suggestion }
no-such-scenario = { $game } 没有 { $name } 这个场景；{ $suggestion }
no-such-setting = 没有 { OPTION($name) } 这个选项；{ $suggestion }
no-such-table = 没有 { $name } 这张表；{ $suggestion }
no-such-measure = summary 表里没有 { $name } 这项指标；{ $suggestion }
game-is-taken = 已经有一个叫 `{ $game }` 的游戏了
game-has-no-judge = `{ $game }` 没有对应的竞赛题
game-lacks-command = 这个游戏没有 { COMMAND($name) } 命令
no-game-has-preset = 没有名为 { $name } 的预设；{ $suggestion }
rules-fit-several = 这套规则可以属于以下任一游戏：{ $games }
say-the-game = 请用 { OPTION("game") } 指明游戏
setting-missing = 还需要填写 { $is_operand ->
    [yes] `{ $name }`
   *[no] { OPTION($name) }
}
rules-missing = 请用 { OPTION("rules") } 说明按哪种规则：规则文件，或 { $presets } 之一
option-out-of-range = { OPTION($name) } 必须在 { $least } 到 { $most } 之间，不能是 { $value }
bad-setting = { OPTION($name) } 填得不对：{ $reason }
option-misplaced = { OPTION($option) } 不适用于 `{ $scenario }`
option-is-for = 它适用于 { $takers }
expected-whole = 应为整数，如 5000、1e9 或 500万，不能是 { $value }
expected-number = 应为数字，如 0.01、1e-4 或 1%，不能是 { $value }
expected-text = 应为文本，不能是 { $value }
expected-time = 应为大于零的时长，如 500ms、30s、5m 或 2h，不能是 { $value }
expected-items = 列表至少要有一项
expected-count = 应有 { $count } 个数，实际是 { $found } 个
expected-assignment = 应写成“名称=值”，不能是 { $value }
past-the-limit = { $value } 超出了上限

bad-values = { $values } 既不是列表（如 2,3,5），也不是从小到大的范围（如 2..6 或 0..1:0.25）
vary-once-or-twice = { OPTION("vary") } 只能变动一项设置，或两项不同的设置
too-many-points = 一次最多比较 { $most } 种情形，这里有 { $points } 种
at-point = 〔{ $place }〕{ $said }
setting-at = { $name }：{ $value }
figure-at = { $figure }（{ $place }）
sweep-extremes = { $measure }最低为 { $low }，最高为 { $high }。
sweep-no-difference = 各种情形的主要数据都一样。
name-setting-_ = { $rest }
name-scenario-_ = { $rest }
sweep-title = { $game }：{ $question }，按{ $names }比较{ $rules ->
    [absent] {""}
   *[some] （{ $rules }）
}
sweep-method = { $count ->
    [1] { $method }
   *[other] 共比较 { $count } 种情形。{ $method }
}
sweep-methods = 共比较 { $count } 种情形，以第一种为例：{ $method }
sweep-cut-short = 时限内只来得及比较 { $asked } 种情形中的前 { $built } 种；请放宽 { OPTION("time-limit") }
sweep-more = 另有 { $count } 条只针对个别情形
sweep-fits = 所检验的 { $count } 种情形，模拟结果都与精确值吻合。

bad-target = { $target } 不是有效的目标，目标形如 return>=1 或 ruin<=5%
target-needs-range = { OPTION("target") } 需要恰好一个带范围的 { OPTION("vary") }，如 2..6
target-no-summary = 目标须是 summary 表里的指标，而这个场景没有这张表
target-unknown-figure = { $measure } 在〔{ $place }〕时没有精确值
target-figure = { $measure } 在〔{ $place }〕时为 { $figure }
target-met = 刚好达到目标 { $target }：{ $met }。再差一步，{ $missed }。
target-met-in-places = 只有 { $values } 能达到目标 { $target }。其中第一个：{ $met }。
target-always-met = { $is_whole ->
    [yes] 所有取值
   *[no] 范围的两端
}都能达到 { $target }：{ $first }；{ $last }。
target-never-met = { $is_whole ->
    [yes] 没有取值能达到
   *[no] 范围太大，无法逐一计算，而它的两端都达不到
} { $target }：{ $first }；{ $last }
target-bisected = { $count } 个取值中只计算了 { $computed } 个。只有这项指标单调变化，才能据此推知其余的取值。
stray-operand = { $file } 是多余的：这个问题不需要更多文件
stray-operand-advice = 列表各项之间请用逗号，如 { OPTION("holding", "Aa,10b") }
sample-no-scenario = 这个场景不能给出原始试验
sample-too-large = 内存放不下 { $trials } 次试验：请减少次数，或改用 { COMMAND("simulate") }
workbooks-left-out = 这个版本不能写工作簿：构建时没有启用 `workbooks` 特性
