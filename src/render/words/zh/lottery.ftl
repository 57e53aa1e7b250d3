## Lottery rules, odds and value

lottery-not-a-prize = 奖金应为金额、"pool"（浮动奖）或 "free-ticket"（免费一注），不能是 { $text }
lottery-no-such-tier = 没有奖级 { $tier }；{ $suggestion }
lottery-dates-reversed = valid-until 早于 valid-from
lottery-bad-multiplier = 倍数必须是 1 到 { $most } 的整数，不能是 { $text }
lottery-too-large = 一种彩票最多有 { $patterns } 种命中组合、10^38 种开奖结果
lottery-drum-too-small = { $key } 需要 { $needed } 个球，但摇奖机里只有 { $balls } 个
lottery-no-tiers = 彩票至少要有一个奖级
lottery-no-patterns = 奖级至少要有一个中奖条件，例如 "5+1"
lottery-impossible-pattern = 中奖条件 { $pattern } 不可能出现：最高是 `{ $best }`
lottery-tiers-overlap = 奖级 { $tier } 与 { $other } 重叠：都包含 `{ $pattern }`
lottery-name-taken = 名称 { $name } 已被占用
lottery-priced-twice = 奖级 { $tier } 在这里已经有奖金了

## Plays and draws

lottery-main-number = 基本号码
lottery-bonus-number = 特别号码
lottery-extra-number = 后区号码
lottery-any-number = 号码
lottery-a-number = { $what }
lottery-wrong-count = 这种彩票需要 { $count } 个{ $what }，而不是 { $given } 个
lottery-repeated-number = 号码 { $number } 重复了

## Amounts, and what is taken off them

lottery-tier = { $chinese ->
    [absent] { $name }
   *[some] { $chinese }
}
lottery-give-amount = 可用 { OPTION("prize") } { $tier }=金额 来指定
lottery-no-amounts = 各奖级都没有金额，所以没有金额方面的结果：{ $remedy }。
lottery-amount-missing = { $tiers }没有金额，未计入奖金：{ $remedy }。
lottery-amounts-missing = 没有金额的奖级（{ $tiers }）未计入奖金：{ $remedy }。
lottery-sales = 其他人购买的注数
lottery-cash = 一次性领取的比例
lottery-tax = 税率
lottery-bad-percent = { $what }必须是 0 到 100 的百分数，最多四位小数，不能是 { $percent }
lottery-not-a-percent = { $text } 不是百分数，应写成 37 或 37.5% 这样
lottery-no-tax-rate = { OPTION("tax-over") } 需要税率：请用 { OPTION("tax") } 指定
lottery-multiplied-pool = 奖级 { $tier } 带有倍数，没有可供均分的固定奖池
lottery-unmultiply-pool = 请在规则里给它加上 `multiplied = false`
lottery-no-sales-here = 历史开奖不必估算与人均分的可能：请去掉 { OPTION("sales") }，直接给出单注奖金
lottery-in-cash = 头奖按面额的 { $percent }% 一次性领取
lottery-taxed = { $over ->
    [absent] 所有奖金
   *[some] 超过 { $over } 的奖金全额
}按 { $percent }% 纳税
lottery-terms = 计算奖金时，{ $first }{ $second ->
    [absent] 。
   *[some] ，{ $second }。
}

## Scenarios

lottery-one-ticket = 一注
lottery-one-draw = 一期开奖
lottery-portfolio = { $tickets } 注，{ $draws } 期
lottery-number-of-draws = 期数
lottery-too-many-entries = 注数乘以期数最多为 { $most }

## Tables

lottery-tiers-title = 一注在一期中各奖级的中奖概率
lottery-best-title = 这些彩票中到的最高奖级
lottery-winners-title = 中奖次数（一注每中一期算一次）
lottery-payout-title = 这些彩票的奖金总额
lottery-value-title = 平均奖金：从面额到实际到手
lottery-guarantee-title = 所选基本号码开出若干个时，保证命中的个数

## Exact methods

lottery-by-every-draw = 遍历所有开奖结果
lottery-enumeration = 为这些彩票遍历所有开奖结果
lottery-by-linearity = 累加各注的期望值
lottery-gap-chances = 各项概率和标准差（这些彩票要遍历的开奖结果太多）
lottery-gap-shares = 奖金（这些彩票之间可能均分同一奖池）
lottery-gap-payout = 这一规模下的奖金分布
lottery-gap-profit = 这一规模下的盈利概率
lottery-gap-winners = 这一规模下的中奖注数分布
lottery-gap-payout-and-profit = 这一规模下的奖金分布和盈利概率

## Answers, notes and warnings

lottery-ticket-wins = 每注的中奖机会是 { $odds }（{ $chance }）。
lottery-any-prize = 至少中一个奖的概率是 { $chance }。
lottery-returns = { $is_single ->
    [yes] 每注
   *[no] 这些彩票
}平均返奖 { $payout }{ $share ->
    [absent] {""}
   *[some] ，相当于投入 { $cost } 的 { $share }
}{ $whole ->
    [yes] 。
   *[no] ，不含没有金额的奖级。
}
lottery-profit = 盈利的概率是 { $chance }。
lottery-break-even = { $is_plain ->
    [yes] 若不与人均分、也不纳税，头奖
   *[no] 头奖面额
}达到 { $jackpot } 才能保本。
lottery-as-advertised = 若按奖金面额计算，则是 { $payout }{ $share ->
    [absent] 。
   *[some] ，即 { $share }。
}
lottery-unshared = { $is_taxed ->
    [yes] 这里假定每个中奖者税前都独得全额：用 { OPTION("sales") } 可以计入与人均分。
   *[no] 这里假定每个中奖者都独得全额，且不纳税：参见 { OPTION("sales") }、{ OPTION("cash") } 和 { OPTION("tax") }。
}
lottery-shared = 另有 { $sales } 注随机选号，每个奖池由其中奖者均分。生日之类的热门号码更容易与人均分，因而更不划算。
lottery-nothing-shared = 这套规则没有浮动奖，所以 { OPTION("sales") } 不起作用。
lottery-several-draws = 一注参加 { $draws } 次开奖，汇总表把它们都算在内。
lottery-rare-prize = 平均奖金主要取决于罕见的{ $tier }，而模拟中它出现得太少（{ $seen } 次），所以置信区间很宽

## Names

name-Lottery = 彩票
name-NoPrize = 未中奖
name-any-prize = 中奖概率
name-payout = 奖金
name-return = 返奖率
name-profit = 盈利概率
name-break-even-jackpot = 保本头奖
name-winners = 中奖注数
name-winners-_ = { $rest }中奖注数
name-contribution = 对平均奖金的贡献
name-step = 步骤
name-advertised = 按面额
name-shared = 均分后
name-cash = 一次性领取后
name-taxed = 税后
name-drawn = 开出
name-match = 保证命中
