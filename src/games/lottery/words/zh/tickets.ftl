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
tickets-too-many-types = 加上这张彩票，文件里不同的玩法和奖金倍数就超过了 { $most } 种
tickets-of-other-drums = 这张彩票的选号个数与这套规则不同
tickets-row-numbers = 各行依次以 1、2……开头：这是行号，还是复式票的号码？这一行可能是 `{ $without }`，也可能是 `{ $with }`
tickets-mark-row-numbers = 行号请写成 `1:`；若是复式票，请把第一个号码往后挪
ticket-row-number = 前面各行都以行号开头，这一行应以 { $number } 开头
ticket-main-number = 基本号码
ticket-extra-number = 后区号码
ticket-not-a-number = { $word } 不是号码
ticket-one-a-line = 每张彩票的号码请连着写、各占一行，注释以 # 开头
ticket-negative = 号码不能是负数
ticket-repeated = 号码 { $number } 重复了
ticket-miscounted = 一注应有 { $picks } + { $extra } 个号码，这里却有 { $found } 个
ticket-put-plus = 复式票请在后区号码前加上 +
ticket-too-few = 一注应有 { $picks } 个{ $is_extra ->
    [yes] 后区
   *[no] 基本
}号码，这里只有 { $found } 个
ticket-one-plus = 一张彩票只能有一个 + 或 |，写在后区号码之前
ticket-no-extra-numbers = 这种彩票没有后区号码可选，不应有 + 或 |
ticket-many-bankers = 每个区只能有一组胆码，且须少于该区每注的 { $picks } 个号码
ticket-bankers-first = 胆码应写在同区的拖码之前
ticket-bad-stake = 倍数必须在 1 到 { $most } 之间
ticket-two-stakes = 这张彩票有两个倍数
ticket-two-bets = 这张彩票有两种不同的玩法或奖金倍数
ticket-two-draws = 这张彩票写了两个不同的日期或期号；请只写第一期和期数，如 `连续5期`
ticket-two-totals = 这张彩票有两个不同的合计
ticket-bad-draws = 期数必须在 1 到 { $most } 之间
ticket-other-draws = 这张彩票买了 { $stated } 期，但 { OPTION("draws") } 是 { $draws }
ticket-count-draws = 要参加多期，请写明期数，如 `连续4期`
ticket-not-understood = { $text } 可能影响票价或奖金，但无法识别
ticket-full-date = 如果这是开奖日期，请写完整，如 2024-03-16
ticket-other-bet = 这套规则没有 { $bet } 这种玩法{ $bets ->
    [absent] {""}
   *[some] ，只有{ $bets }
}
ticket-mark-note = 如果只是备注，请写在 // 之后
ticket-mark-column = 如果{ $heading ->
    [absent] 这一
   *[some] {" "}{ $heading }{" "}
}列只是备注，请在表头加上“备注”
ticket-needs-bet = 请写明这张彩票的玩法，如 { $examples }
ticket-not-sold = 这张彩票的玩法或奖金倍数在这一时期并不销售
ticket-bad-multiplier = { $choices ->
    [absent] 这张彩票没有奖金倍数，却写了 { $multiplier }；投注倍数请写成 `{ $multiplier }倍`，或把表头写成“倍数”
   *[some] 奖金倍数必须是 { $choices } 之一，不能是 { $multiplier }
}
ticket-stake-or-multiplier = { $text } 有两种读法：票面上印的奖金倍数 { $times }，或者投注 { $times } 倍
ticket-say-which = 奖金倍数请写成 `{ $times }X`，投注倍数请写成 `{ $times }倍`
ticket-total-disagrees = 文件里写的金额是 { $stated }，但按读到的彩票算是 { $ours }
ticket-plays-disagree = 文件里写的是 { $stated } 注，但读到的是 { $ours } 注
ticket-something-missed = 请检查是否漏了号码、倍数、追加或期数；不是票款的金额请写在 // 之后或“备注”列里
ticket-whose = 看不出这一行属于上面的彩票还是下面的
ticket-part-slips = 请在两张票之间空一行，或把它写在每注号码之后
history-none-chosen = 没有哪一行符合筛选条件；这一列里只有 { $values }
history-say-day = 如果各期的规则都一样，请用 { OPTION("on") } 给出其中一天
history-has-dates = 开奖记录有日期，每期都按当时的规则计算：请去掉 { OPTION("on") }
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
history-undated = 开奖记录没有日期，所以每一期都按{ $has_eras ->
    [yes] 最新的规则计算；可用 { OPTION("on") } 选择其他时期
   *[no] 这套规则计算
}
history-order-open = 分不清日和月，日期照原样显示；可用 { OPTION("date-order") } 指定顺序
history-ambiguous-date = 日期有歧义，可能是 { $choices }
history-say-order = 请指定 { OPTION("date-order", "dmy") }、{ OPTION("date-order", "mdy") } 或 { OPTION("date-order", "ymd") }
history-bad-date = { $date } 不是有效的日期，而日期决定这一期是否计入、按哪套规则计算
history-bad-amounts = 有些奖金金额无法识别，没有采用；第一处在第 { $line } 行
history-mend-date = 请把日期写成 2025-04-08 的形式，或用 { OPTION("date-order") } 指定顺序
history-bad-dates = 无法识别的日期照原样显示，这几期仍然计入；第一处在第 { $line } 行
history-repeats = 重复的开奖只算一次，所以{ $lines }没有计入。
history-repeated-run = 从这里起的几行与第 { $line } 行起的完全相同，又没有日期或期号可以判断是不是不同的开奖
history-drop-run = 请删去重复的行，或改用有日期的开奖记录
history-mixed = 这些行属于不同的彩种或场次：{ $column } 列里有 { $first } 和 { $second }
history-choose-rows = 请用 { OPTION("where") } 选择要计入的行，如 { $choice }；要保留几个值就写几次
history-skip-line = 要跳过这一行，请指定 { OPTION("skip-lines", $line) }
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
history-name-columns = 请用 { OPTION("columns") } 指定号码所在的列：列名或序号，用逗号分隔，基本号码在前
history-if-columns-wrong = 如果是列认错了，{ history-name-columns }
history-name-both = 要把每行的两次开奖都计入，请把两次的列都写上
history-bad-multiplier = 这一期的奖金倍数必须是 { $choices } 之一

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
backtest-two-eras = 这张彩票与前面某一张分属规则不同的时期，不可能是同一期的
backtest-date-draws = 请在每期开奖号码前写上日期，或指定 { OPTION("every-draw") }
backtest-order-open = 这张彩票有日期，但开奖记录里分不清日和月
backtest-claims = 各张彩票的中奖明细
backtest-exactly = { $amount }
backtest-between = { $most ->
    [absent] 至少 { $least }
   *[some] { $least ->
        [absent] 至多 { $most }
       *[some] { $least } 到 { $most }
    }
}
backtest-lead = { $name ->
    [absent] 第 { $line } 行的彩票
   *[some] { $name }{" "}
}{ $date ->
    [absent] {""}
   *[some] 在 { $date }{" "}
}中了{ $tier }，{ $won ->
    [absent] 金额不详
   *[some] 奖金 { $won }
}。{ $others ->
    [0] {""}
   *[other] 另有 { $others } 张也中了这个奖级。
}
backtest-question = { $plays } 注对照 { $draws } 期开奖
backtest-method = 逐注核对，开奖号码取自 { $columns } 列。
backtest-method-typed = { $draws ->
    [1] 按给出的开奖号码逐注核对。
   *[other] 按给出的各期开奖号码逐注核对。标出的是与该票相同号码最多的一期。
}
backtest-tiers = 各奖级的中奖情况
backtest-wins = 各期的中奖情况
backtest-summary = 主要数据
backtest-tickets = 每张彩票的中奖情况
backtest-answer = { $lead ->
    [absent] 这些彩票没有中奖
   *[some] { $lead }这些彩票共中奖 { $prizes } 注
}{ $won ->
    [absent] {""}
   *[some] ，奖金合计 { $won }
}{ $spent ->
    [absent] 。
   *[some] ，花费 { $spent }。
}{ $unchecked ->
    [absent] {""}
   *[some] { $unchecked }
}
backtest-unchecked = { $count ->
    [1] 第 { $line } 行的彩票
   *[other] 第 { $line } 行等 { $count } 张彩票
}还有未核对的期次，仍可能中奖。
backtest-why-unchecked = 彩票只参加票面上的期次；这些期次不在给出的开奖记录里，或无法凭日期、期号认出时，就算未核对。用 { OPTION("every-draw") } 可让每张彩票参加每一期。
backtest-undated-draw = 没有日期的开奖号码，当作每张彩票都参加的那一期。在号码前写上日期或期号，就会核对这一点。
backtest-sat-out = 按当时的规则无法投注的号码共有 { $entries } 注次，没有参加，也不计花费；第一处在第 { $line } 行。
backtest-one-era = 这些开奖按{ $period }的规则计算。
backtest-eras = 每期都按当时的规则计算。
backtest-overruled = 开奖记录的 { $columns } 列是规则里的固定奖，所以按规则计算。要按开奖记录算，请加上 { OPTION("set", "prizes-vary=true") }。
backtest-sources = 奖金金额{ $is_given ->
    [yes] 以 { OPTION("prize") } 给出的为准，其余
   *[no] {""}
}{ $columns ->
    [absent] {""}
   *[some] 取自开奖记录的 { $columns } 列，没有的
}按规则计算。{ $pool ->
    [absent] {""}
   *[some] 奖池取自 { $pool } 列。
}{ $is_shared ->
    [yes] 头奖由这些彩票均分，未扣除其他中奖者的份额。
   *[no] {""}
}
backtest-no-amount = { $tiers }的金额不详：可用 { OPTION("prize", $tier, "金额") } 来指定{ $has_history ->
    [yes] ，或用 { OPTION("prize-columns") } 指出开奖记录里的奖金列。
   *[no] 。
}
backtest-pool-open = { $tiers }的奖金取决于上一期开奖后的奖池。开奖记录里有上一期和奖池列就能确定，也可以指定 { OPTION("set", "pool=high") } 或 { OPTION("set", "pool=low") }。
backtest-no-draws-multiplier = 这一期的奖金倍数不详。开奖记录里有 `Multiplier` 列，或在输入的开奖号码后写上 `x3`，就能确定。
backtest-no-plays-multiplier = 这一注的奖金倍数不详。它印在票面上：请写在号码之后，如 `5X`。
backtest-no-boost = { $tiers }的追加奖金不详。开奖记录里有追加奖金列就能确定。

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
name-won-at-least = 奖金至少
name-won-at-most = 奖金至多
name-issue = 期号
name-gross = 税前奖金
name-tax = 税
name-bet_of_tickets = 玩法
name-setting-bet = 玩法
name-net_of_claims = 到手奖金
name-count_of_claims = 注数
name-count_of_wins = 注数
name-ticket = 第几注
name-multiplier = 奖金倍数
name-stake = 倍数
name-first-draw = 起始期
name-unchecked = 未核对
name-sat-out = 未能参加
name-note_of_tickets = 备注
name-Unchecked = 未核对
name-SatOut = 未能参加
