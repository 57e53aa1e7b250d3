## Bidding for the bank

bidding-title = { $players } 人看牌抢庄，抢 { $bids } 倍、下 { $bets } 倍，{ $own ->
    [absent] 全桌用{ $table }
   *[some] 你用{ $own }，其他人用{ $table }
}{ $known }{ $rounds ->
    [absent] {""}
   *[some] ，连打 { $rounds } 局
}{ $bankroll ->
    [absent] {""}
   *[some] ，本金 { $bankroll }
}
strategy-equilibrium = 均衡策略
strategy-simple = 简单策略
strategy-best-reply = 最佳应对
strategy-given = 给定的策略
bidding-choices = { OPTION($name) } 应列出 1 到 { $most } 个数，而不是 { $found } 个
bidding-holding-in-match = { OPTION("holding") } 只针对一局，不能和 { OPTION("rounds") } 或 { OPTION("bankroll") } 一起用
bidding-reply-to-nobody = 不能全桌都用最佳应对；`{ OPTION("own-strategy", "best-reply") }` 可让你这样打
bidding-no-such-strategy = 没有叫 { $name } 的策略或文件；{ $suggestion }
bidding-too-many-seats = 超过两人抢庄时没有精确算法
bidding-suits-entangled = 多副牌且牌型看花色，或同时有同花和牛冬菇时，抢庄没有精确算法
bidding-answer = 你平均每局{ $net }，有 { $banks } 的局由你坐庄。{ $as_banker ->
    [absent] {""}
   *[some] 坐庄时平均{ $as_banker }。
}{ $as_player ->
    [absent] {""}
   *[some] 做闲家时平均{ $as_player }。
}
bidding-reply = 针对这一桌改用最佳应对，平均每局可多得 { $more }。
bidding-advice = { $bid ->
    [0] 不抢。
   *[other] 抢 { $bid } 倍。
}若别人坐庄：{ $bets }。
bidding-bet-against = 庄家抢 { $bids } 倍时下 { $bet } 倍
bidding-approximate = 均衡策略、最佳应对和各种选择的价值是近似求得的；其余数字来自真实发牌。
bidding-by-ranks = 策略只看点数。{ $has_suits ->
    [yes] 这里的数字针对的正是这四张牌，算上花色，别的选择可能略好一点。
   *[no] 多副牌时，各种选择的价值是对所有花色取平均；汇总表针对的正是这四张牌。
}
bidding-in-pairs = 这套规则没有庄家。这里每位玩家只和抢到庄的人结算。
bidding-bids-title = 你抢各种倍数的概率
bidding-choices-title = 你抢各种倍数的平均净盈亏，以及别人坐庄后下各种倍数的平均净盈亏；这一桌从不会抢的倍数不给数字
bidding-chart-bids = 看四张牌后抢几倍
bidding-chart-bets = 庄家最多抢几倍时仍下 { $high } 倍
bidding-chart-cost = 花牌算 10 点，0 表示不抢。在这一桌，与 CSV 里的完整表相比，照图打每局{ $is_better ->
    [yes] 多得
   *[no] 少得
}{ $is_exact ->
    [yes] {""}
   *[no] 约
} { $loss }。
bidding-chart-legend = 庄家抢的倍数不超过格里的数就下 { $high } 倍，否则下 { $low } 倍。格里是横线则始终下 { $low } 倍。

## Strategy files

strategy-title = 你拿各种四张牌时抢几倍，以及庄家抢各种倍数时下几倍
strategy-header = 表头里必须恰有一列 `{ $column }`：策略表的列是 { $columns }
strategy-bad-holding = { $text } 不是这副牌里的四个点数（例如 A59T）
strategy-not-allowed = { $text } 不在 `{ OPTION($option, $allowed) }` 之中
strategy-two-bids = 四张牌 { $holding } 在第 { $line } 行抢的是另一个倍数
strategy-row-twice = 四张牌 { $holding } 在庄家抢 { $winning } 倍时的下注已在第 { $line } 行给出
strategy-holdings-missing = 缺少四张牌 { $holding } 的行{ $more ->
    [0] {""}
   *[other] ，另外还缺 { $more } 种
}
strategy-bet-missing = 四张牌 { $holding } 缺少庄家抢 { $winning } 倍时的下注

name-banks = 坐庄
name-net-as-banker = 坐庄时净盈亏
name-net-as-player = 做闲家时净盈亏
name-best-reply-gain = 最佳应对可多得
name-bid = 抢庄
name-bids = 抢庄倍数
name-strategy = 策略
name-choices = 各种选择
name-winning_bid = 庄家倍数
name-decision = 环节
name-choice = 倍数
name-played = 是否采用
name-outcome_of_bids = 抢庄倍数
name-outcomes-of-bids = 抢庄倍数
name-scenario-bidding = 看牌抢庄
name-own-strategy = 你的策略
name-bet_of_choices = 下注
name-bet_of_strategy = 下注
