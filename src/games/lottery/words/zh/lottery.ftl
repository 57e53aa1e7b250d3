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
lottery-bad-limits = 每项限制都必须对应 `multipliers` 中的一个倍数，且至少要有一个倍数不受限制
lottery-eras-unordered = 各时期须从新到旧排列，每个时期都要在上一项开始之前结束
lottery-bet-name = 玩法名称须以文字开头，且不能与其他玩法重名，{ $name } 不符合
lottery-bet-drums = 玩法可以改变选号个数，但不能改变开奖方式
lottery-no-such-bet = 这套规则没有 { $bet } 这种玩法{ $choices ->
    [absent] {""}
   *[some] ；{ $choices }
}
lottery-bet-not-sold = 这一时期不销售 { $bet }；它最近一次销售是{ $period }
lottery-no-era = { $rules } 规则不适用于 { $date }：它只{ $period }适用
lottery-say-day = 要按其他日期的规则计算，请指定 { OPTION("on") }
lottery-other-presets = 它符合这些 { OPTION("rules") }：{ $presets }
lottery-two-multipliers = 这些彩票的玩法有不同的奖金倍数表，只能分开计算

## Plays and draws

lottery-main-number = 基本号码
lottery-bonus-number = 特别号码
lottery-extra-number = 后区号码
lottery-any-number = 号码
lottery-a-number = { $what }
lottery-wrong-count = 这种彩票需要 { $count } 个{ $what }，而不是 { $given } 个
lottery-repeated-number = 号码 { $number } 重复了

## Amounts, and what is taken off them

lottery-give-amount = 可用 { OPTION("prize", $tier, "金额") } 来指定
lottery-named = { $chinese ->
    [absent] { $name }
   *[some] { $chinese }
}
lottery-over-cap = { $tier }的单注奖金最高为 { $cap }，不可能是 { $amount }
lottery-for-each-play = 请填写开奖公告里的单注奖金
lottery-no-amounts = 各奖级都没有金额，所以没有金额方面的结果：{ $remedy }。
lottery-amount-missing = { $tiers }没有金额，未计入奖金：{ $remedy }。
lottery-amounts-missing = 没有金额的奖级（{ $tiers }）未计入奖金：{ $remedy }。
lottery-sales = 其他人买的注数
lottery-cash = 一次性领取的比例
lottery-tax = 税率
lottery-bad-percent = { $what }必须是 0 到 100 的百分数，最多四位小数，不能是 { $percent }
lottery-not-a-percent = { $text } 不是百分数，应写成 37 或 37.5% 这样
lottery-no-tax-rate = { OPTION("tax-over") } 需要税率：请用 { OPTION("tax") } 指定
lottery-multiplied-pool = 奖级 { $tier } 带有倍数，没有可供均分的固定奖池
lottery-unmultiply-pool = 请在规则里给它加上 `multiplied = false`
lottery-no-sales-here = 历史开奖不必估算与人均分的可能：请去掉 { OPTION("sales") }，直接给出你分得的头奖
lottery-in-cash = 头奖按公布金额的 { $percent }% 一次性领取
lottery-taxed = { $over ->
    [absent] 所有奖金
   *[some] { $on_sum ->
        [yes] 同一期的奖金合计超过 { $over } 的，全额
       *[no] 单注奖金超过 { $over } 的，全额
    }
}按 { $percent }% 纳税
lottery-terms = 计算奖金时，{ $first }{ $second ->
    [absent] 。
   *[some] ，{ $second }。
}

## Scenarios

lottery-one-ticket = 一注{ $bet ->
    [absent] {""}
   *[some] { $bet }
}
lottery-in-era = { $question }，{ $period }
lottery-portfolio = { $tickets } 注，{ $draws } 期
lottery-too-many-entries = 注数乘以期数最多为 { $most }

## Tables

lottery-tiers-title = 一注在一期中各奖级的中奖概率
lottery-best-title = 这些彩票中到的最高奖级
lottery-winners-title = 中奖次数（一注每中一期算一次）
lottery-payout-title = 这些彩票的奖金总额
lottery-value-title = 平均奖金：从公布金额到实际到手
lottery-guarantee-title = 所选基本号码开出若干个时，保证命中的个数

## Exact methods

lottery-by-every-draw = 遍历所有开奖结果
lottery-enumeration = 为这些彩票遍历所有开奖结果
lottery-by-linearity = 累加各注的期望值
lottery-gap-chances = 各项概率和标准差（这些彩票要遍历的开奖结果太多）
lottery-gap-shares = 奖金（它取决于这些彩票有多少注同时中奖）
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
}平均返奖{ $at_least ->
    [yes] 至少
   *[no] {""}
} { $payout }{ $share ->
    [absent] {""}
   *[some] ，相当于投入 { $cost } 的 { $share }
}{ $whole ->
    [yes] 。
   *[no] ，不含没有金额的奖级。
}
lottery-profit = 盈利的概率是 { $chance }。
lottery-break-even = { $is_plain ->
    [yes] 若不与他人均分、也不纳税，头奖
   *[no] 公布的头奖
}达到 { $jackpot } { $at_most ->
    [yes] 就一定能
   *[no] 才能
}保本。
lottery-cannot-break-even = { $is_single ->
    [yes] 这一注
   *[no] 这些彩票
}不可能保本：保本所需的头奖超过了 { $cap } 的封顶。
lottery-as-advertised = 若按公布的奖金计算，则是 { $payout }{ $share ->
    [absent] 。
   *[some] ，即 { $share }。
}
lottery-unshared = { $is_taxed ->
    [yes] 这里假定头奖不与他人均分：用 { OPTION("sales") } 可以计入均分。
   *[no] 这里假定头奖不与他人均分，也不纳税：用 { OPTION("sales") }、{ OPTION("cash") } 和 { OPTION("tax") } 可以计入这些。
}
lottery-untaxed = 这里没有扣税：用 { OPTION("tax") } 可以计入。
lottery-shared = 另有 { $sales } 注随机选号，头奖由中奖者均分。生日之类的热门号码更容易与人均分，因而更不划算。
lottery-nothing-shared = 这里的奖金都是单注奖金，所以 { OPTION("sales") } 不起作用。
lottery-several-draws = 一注参加 { $draws } 次开奖{ $as_one ->
    [yes] ，它们共用一个头奖
   *[no] {""}
}，汇总表把各次都算在内。
lottery-side-game = 票价还包含{ $game }，它的奖金没有计入。
lottery-low-pool = 这是奖池较低时的奖金。要看奖池较高时的，请指定 { OPTION("set", "pool=high") }。
lottery-unknown-weights = 各个奖金倍数出现的概率不详，所以按最低的 x{ $lowest } 计算。
lottery-unknown-boost = { $tiers }的追加奖金不详，没有计入。
lottery-multiplier-limit = 只有头奖不超过 { $most } 时才会开出 x{ $multiplier }。你没有给出更高的头奖，所以奖金里算上了这个倍数。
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
name-advertised = 按公布金额
name-shared = 均分后
name-cash = 一次性领取后
name-taxed = 税后
name-drawn = 开出
name-match = 保证命中
name-prize-_ = { $rest }的奖金
name-setting-sales = 其他人买的注数
name-setting-cash = 一次性领取比例
name-setting-tax = 税率
name-setting-tax-over = 起征点
name-setting-on = 日期
name-scenario-ticket = 一注
name-scenario-portfolio = 一组号码
name-about-lottery-judge = 竞赛题的规则：33 选 7，七个奖级，没有奖金数额
name-about-lottery-powerball = 美国强力球：69 选 5 加 26 选 1，可加倍，以美元计
name-about-lottery-powerball-power-play = 美国强力球，每注都加倍，以美元计
name-about-lottery-mega-millions = 美国超级百万：70 选 5 加 24 选 1，自带奖金倍数，以美元计
name-about-lottery-euromillions = 欧洲百万：50 选 5 加 12 选 2，全是浮动奖，以欧元计
name-about-lottery-eurojackpot = 欧洲大乐透：50 选 5 加 12 选 2，全是浮动奖，以欧元计
name-about-lottery-uk-lotto = 英国乐透：59 选 6，另开一个特别号码，一注参加两次开奖，以英镑计
name-about-lottery-uk-lotto-2018 = 2026 年 6 月以前的英国乐透：59 选 6，另开一个特别号码，以英镑计
name-about-lottery-canada-649 = 加拿大 6/49 的经典开奖：49 选 6，另开一个特别号码，以加元计
name-about-lottery-ssq = 双色球：33 选 6 加 16 选 1
name-about-lottery-ssq-fuyun = 设有福运奖期间的双色球：中 3+0 也有 5 元
name-about-lottery-dlt = 大乐透：35 选 5 加 12 选 2，可追加
name-about-lottery-dlt-high-pool = 奖池达到 8 亿元时的大乐透：固定奖更高
name-about-lottery-qlc = 七乐彩：30 选 7，另开一个特别号码
name-about-lottery-keno-10 = 基诺选十：80 个号码开出 20 个；某家赌场的赔率表，以美元计
name-about-lottery-kl8 = 快乐8：选一到选十，80 个号码开出 20 个
