## Audits of past draws

audit-question = { $draws } 期开奖的公平性检验
audit-balls-title = 各号码的出现次数与当前遗漏
audit-which-drums = 这些开奖没有日期，可能出自{ $period }所用的、球数较少的摇奖机
audit-drum = { $is_extra ->
    [yes] 后区号码
   *[no] 基本号码
}{ $balls ->
    [absent] {""}
   *[some] （{ $balls } 选 { $drawn }）
}
audit-columns = 号码取自这些列：{ $columns }。
audit-undated = 无法凭日期确定各期的先后，所以把文件的第一行当作最早一期。如果它其实是最新一期，只有“当前遗漏”会不同。

audit-fair = 没有证据表明开奖不公平。{ $smallest }
audit-unfair = 开奖看起来不公平。{ $smallest }请先核对文件和规则：球数改变过而规则里没有写，也会出现这种结果。
audit-band = 如果开奖公平，至少有 95% 的机会每个{ $drum }都出现 { $low } 到 { $high } 次。{ $count ->
    [0] 这里全部在此范围内。
   *[other] 这里 { $balls } 号超出了范围。
}
audit-no-prediction = 过去的开奖不能预示将来：公平的摇奖机里没有热号，也没有“该出”的号。

audit-chart-title = 各{ $drum }的出现次数
audit-chart-ball = 号码
audit-chart-count = 出现次数
audit-chart-band = 开奖公平时，所有号码有 95% 的机会都在此范围内

name-drum = 区
name-ball = 号码
name-since = 当前遗漏
name-main = 基本号码
name-extra = 后区
name-singles = 单号频率
name-pairs = 两号同出
name-most-frequent = 最多出现
name-least-frequent = 最少出现
name-longest-absence = 最大遗漏
name-repeats = 重号
audit-not-a-draw = { $line } 不是这种彩票的开奖号码
audit-in-drum = { $drum }
