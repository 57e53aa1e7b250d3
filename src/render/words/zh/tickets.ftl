## Tickets, histories and backtests


tickets-read = 读取了 { $lines } 行彩票，共 { $plays } 注{ $skipped ->
    [absent] 。
   *[some] ；跳过了{ $skipped }。
}
lines-skipped = 第 { $lines } 行{ $more ->
    [0] {""}
   *[other] 等 { $count } 行
}
tickets-none = 文件里没有彩票
tickets-too-many = 加上这张彩票，文件就超过了 { $most } 注的上限
tickets-of-other-drums = 这些彩票是按另一种玩法的号码范围读取的
tickets-row-numbers = 各行依次以 1、2……开头：这是行号，还是复式票的号码？这一行可能是 `{ $without }`，也可能是 `{ $with }`
tickets-mark-row-numbers = 行号请写成 `1:`；若是复式票，请把第一个号码往后挪
ticket-row-number = 前面各行都以行号开头，这一行应以 { $number } 开头
ticket-main-number = 前区号码
ticket-extra-number = 后区号码
ticket-not-a-number = { $word } 不是号码
ticket-one-a-line = 每张彩票的号码请连着写、各占一行，注释以 # 开头
ticket-negative = 号码不能是负数
ticket-repeated = 号码 { $number } 重复了
ticket-miscounted = 一注应有 { $picks } + { $extra } 个号码，这里却有 { $found } 个
ticket-put-plus = 复式票请在后区号码前加上 +
ticket-too-few = 一注应有 { $picks } 个{ $is_extra ->
    [yes] 后区
   *[no] 前区
}号码，这里只有 { $found } 个
ticket-one-plus = 一张彩票只能有一个 + 或 |，写在后区号码之前
ticket-no-extra-numbers = 这种彩票没有后区号码可选，不应有 + 或 |
ticket-many-bankers = 每个区只能有一组胆码，且须少于该区每注的 { $picks } 个号码
ticket-bankers-first = 胆码应写在同区的拖码之前
ticket-bad-stake = 倍数必须在 1 到 { $most } 之间
ticket-two-stakes = 这张彩票有两个倍数
ticket-whose-stake = 看不出这个倍数属于哪几张彩票
ticket-stake-on-line = 请把它写在每张彩票的号码之后，如 x2
ticket-comment-or-number = 这是注释，还是彩票的编号？
ticket-space-after-hash = 若是注释，请在 # 后加一个空格；否则请去掉 #
ticket-other-columns = 号码之外还有别的列：{ $heading } 可能不是彩票的号码
ticket-name-columns = 号码列的表头请写成 `红1`、`红2` 等，其他列写成 `姓名`、`备注` 或 `倍数`
ticket-two-readings = 这一行有两种读法：{ $first }；或者 { $second }
ticket-reading = `{ $ticket }`，共 { $plays } 注{ $taking ->
    [absent] {""}
   *[some] ，{ $taking }
}
ticket-as-comment = { $text } 是注释
ticket-as-date = { $text } 是日期
ticket-as-label = { $text } 是名称
ticket-as-note = { $text } 是备注
ticket-as-stake = { $text } 是倍数
ticket-spell-it-out = 请照上面的某一种来写：名称或日期可写在冒号之前，备注写在 // 之后

history-no-draws = 文件里没有开奖记录
history-too-long = 开奖记录最多只能有 { $most } 行
history-period = { $from ->
    [absent] 至 { $until } 止
   *[some] 自 { $from } 起{ $until ->
        [absent] {""}
       *[some] 至 { $until } 止
    }
}
history-outside = { $count } 期不在 { $rules } 规则的适用日期（{ $period }）之内
history-left-out = 有 { $outside }，未计入
history-none-dated = 没有{ $period }的开奖
history-none-left = 没有可计算的开奖：{ $outside }
history-widen-rules = 如果当时的规则相同，请在规则文件中修改 `valid-from` 或 `valid-until`，或使用 { OPTION("set", "valid-from=1980-01-01") }
history-needs-dates = { OPTION("from") } 和 { OPTION("to") } 需要日期，但没有哪一列是日期
history-undated = 开奖记录没有日期，所以每一期都计入了，但规则只{ $period }适用
history-order-open = 分不清日和月，日期照原样显示；可用 { OPTION("date-order") } 指定顺序
history-ambiguous-date = 日期有歧义，可能是 { $choices }
history-say-order = 请用 { OPTION("date-order") } 指定 dmy、mdy 或 ymd
history-bad-date = { $date } 不是有效的日期，而只有{ $period }的开奖才计入
history-mend-date = 请把日期写成 2025-04-08 的形式，或用 { OPTION("date-order") } 指定顺序
history-bad-dates = 无法识别的日期照原样显示，这几期仍然计入；第一处在第 { $line } 行
history-repeats = 第 { $line } 行的日期和号码与前面某一期相同，两行都计入了
history-uneven = 一张彩票参加 { $each } 次开奖，每次一行，但行数不能整除
history-skipped = { $skipped }不是开奖记录，已跳过
history-new-header = 这个表头的列顺序与第一个不同：请在这里把文件分开
history-width = 这一行有 { $found } 列，其他行是 { $usual } 列
history-size = { $column } 列应有 { $count } 个整数
history-repeated = { $column } 列的号码 { $ball } 重复了
history-range = 号码必须在 { $least } 到 { $most } 之间，但 { $column } 列是 { $ball }
history-from-zero = 如果号码从 0 开始，请在规则中写上 `first = 0`
history-older-game = 如果这一行属于旧的玩法，可用 { OPTION("from") } 或 { OPTION("to") } 排除这些行
history-no-column = 这 { $count } 列中没有 { $name }
history-named-wrongly = 每期有 { $balls } 个号码，各指定一次，但这些列里有 { $found } 个
history-no-balls = 找不到有 { $balls } 个开奖号码的列：{ OPTION("rules") } 选对了吗？
history-ambiguous = 分不清哪些是开奖号码：`{ $first }` 列每行都符合，`{ $second }` 列也是
history-two-draws = 这一行有两次开奖：一次在 `{ $first }`，另一次在 `{ $second }`
history-headings-disagree = 只有 `{ $columns }` 列每行都符合，但它们的表头不一致
history-first-counts-rows = 只有 `{ $columns }` 列每行都符合，但第一列像是行号
history-name-columns = 请用 { OPTION("columns") } 指定号码所在的列：列名或序号，用逗号分隔，前区在先
history-if-columns-wrong = 如果是列认错了，{ history-name-columns }
history-name-both = 要把每行的两次开奖都计入，请把两次的列都写上
history-bad-multiplier = 奖金倍数必须是 { $choices } 之一，不能是 { $found }

draw-unreadable = 开奖号码 { $draw } 有误：{ $cause }
draw-ball = 号码
draw-miscounted = 应有 { $main } 个基本号码{ $bonus ->
    [0] {""}
   *[other] ，再加 { $bonus } 个特别号码
}{ $extra ->
    [0] {""}
   *[other] ，再加 { $extra } 个后区号码
}

backtest-needs-draws = 请给出开奖记录文件，或用 { OPTION("draw") } 给出一期的开奖号码
backtest-draws-twice = { OPTION("draw") } 用来代替开奖记录文件，不能与该文件或读取它的选项同时使用
backtest-ticket-sheet = 如果开奖记录也在工作簿里，请用 { OPTION("ticket-sheet") } 选择彩票所在的工作表
backtest-too-many-entries = 注数乘以期数最多为 { $most }
backtest-question = { $plays } 注对照 { $draws } 期开奖
backtest-method = 逐注核对，开奖号码取自 { $columns } 列。
backtest-method-typed = { $draws ->
    [1] 按给出的开奖号码逐注核对。
   *[other] 按给出的各期开奖号码逐注核对。标出的是与该票相同号码最多的一期。
}
backtest-tiers = 各奖级的中奖情况
backtest-wins = 各期的中奖情况
backtest-summary = 主要数字
backtest-tickets = 每张彩票的中奖情况
backtest-answer = 这些彩票共中奖 { $prizes } 注{ $won ->
    [absent] {""}
   *[some] ，{ $is_unpriced ->
        [yes] 其中已知金额的奖金
       *[no] 奖金
    }合计 { $won }
}{ $spent ->
    [absent] 。
   *[some] ，花费 { $spent }。
}
backtest-lowest-multiplier = 开奖记录里没有每一注的奖金倍数，所以奖金按最低的 x{ $lowest } 计算。
backtest-drawn-multiplier = 奖金按每期开出的倍数计算；单注奖金一列按最低的 x{ $lowest } 显示。
backtest-missing-multiplier = 有 { $draws } 期没有给出奖金倍数，这几期按最低的 x{ $lowest } 计算。

name-label = 名称
name-plays = 注数
name-spent = 花费
name-wins = 中奖注数
name-best = 最高奖级
name-won = 奖金
name-line = 行
name-date = 日期
name-draw = 开奖号码
name-draws = 期数
name-left-out = 未计入的期数
name-tickets = 注数
name-tier = 奖级
