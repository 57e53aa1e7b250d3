## Questions, sweeps and targets

own-not-exact = 自定义函数没有精确算法
own-distribution = { $name } 各个取值的频率
own-mean = { $name } 的平均值是 { $mean }。
own-chance = { $name } 的概率是 { $chance }。
own-out-of-range = { $name } 出现了 { $value }，超出所给范围，置信区间不可信

question-not-json = 问题不是有效的 JSON：{ $reason }
question-not-object = 问题必须是一个 JSON 对象
no-such-command = 没有 { $name } 这个命令；{ $suggestion }
no-such-game = 没有 { $name } 这个游戏；{ $suggestion }
no-such-scenario = { $game } 没有 { $name } 这个场景；{ $suggestion }
no-such-setting = 没有 { OPTION($name) } 这个选项；{ $suggestion }
no-such-table = 没有 { $name } 这张表；{ $suggestion }
no-such-measure = summary 表里没有 { $name } 这项指标；{ $suggestion }
setting-missing = 还需要给出 { OPTION($name) }
bad-setting = { OPTION($name) } 的值有误：{ $reason }
option-misplaced = { OPTION($option) } 不适用于 `{ $scenario }`
option-is-for = 它适用于 { $takers }
expected-whole = 应为整数，如 5000、1e9、2.5B 或 1_000_000，不能是 { $value }
expected-number = 应为数字，如 0.01、1e-4 或 1%，不能是 { $value }
expected-items = 列表至少要有一项
expected-count = 应有 { $count } 个数，实际是 { $found } 个
expected-assignment = 应写成“名称=值”，不能是 { $value }
past-the-limit = { $value } 超出了上限
portfolio-needs-tickets = 组合投注需要一个号码文件

bad-values = { $values } 既不是列表（如 2,3,5），也不是从小到大的范围（如 2..6 或 0..1:0.25）
vary-once-or-twice = { OPTION("vary") } 只能变动一项设置，或两项不同的设置
too-many-points = 一次最多比较 { $most } 种情形，这里有 { $points } 种
at-point = { $place }：{ $said }
sweep-title = { $game }：{ $question }，按 { $names } 比较{ $rules ->
    [absent] {""}
   *[some] （{ $rules }）
}
sweep-method = { $count ->
    [1] { $method }
   *[other] 共 { $count } 种情形，每种：{ $method }
}
sweep-methods = 共 { $count } 种情形。第一种：{ $method }
sweep-more = 另有 { $count } 条只针对个别情形
sweep-fits = 所检验的 { $count } 种情形，模拟结果都与精确值吻合。

bad-target = { $target } 不是有效的目标，目标形如 return>=1 或 ruin<=5%
target-needs-range = { OPTION("target") } 需要恰好一个带范围的 { OPTION("vary") }，如 2..6
target-no-summary = 目标须是 summary 表里的指标，而这个场景没有这张表
target-unknown-figure = { $place } 时 { $measure } 没有精确值
target-figure = { $place } 时 { $measure } 为 { $figure }
target-met = 刚好达到目标 { $target }：{ $met }。再差一步，{ $missed }。
target-always-met = 所有取值都能达到 { $target }：{ $first }；{ $last }。
target-never-met = 没有取值能达到 { $target }：{ $first }；{ $last }
stray-operand = 这个场景不需要文件，{ $file } 是多余的
stray-operand-advice = 列表各项之间请用逗号，如 { OPTION("holding", "Aa,10b") }
sample-no-scenario = 只有 roll、hand、round 和 ticket 这几个场景能给出原始试验
sample-too-large = 内存放不下 { $trials } 次试验：请减少次数，或改用 { COMMAND("simulate") }
