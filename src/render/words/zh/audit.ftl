## Tests of fairness

audit-tests-title = 公平性检验：p 是在公平的前提下，出现同样反常或更反常结果的概率
audit-about = 为 { $p }
audit-at-most = 不超过 { $p }
audit-smallest = { $tests } 项检验里最反常的是{ $subject }的“{ $test }”，p 值{ $p }，按检验项数校正后{ $adjusted }。
audit-undecided = 模拟的记录太少，还不能下结论；请加大 { OPTION("trials") }
audit-counting = 统计记录（p 值需要模拟）
name-test = 检验
name-statistic = 统计量
name-expected = 期望

## Logs of hands and rolls

log-question = { $plays } { $play ->
    [hand] 手牌
   *[roll] 把骰子
}{ $seats ->
    [0] {""}
   *[other] （{ $seats } 个座位）
}的公平性检验
log-subject = { $seat ->
    [absent] 整份记录
   *[some] {" "}{ $seat } 号座位
}
log-verdict = { $is_unfair ->
    [yes] { $play ->
        [hand] 发牌看起来不公平。{ $smallest }请先核对规则：牌堆的组成不同也会出现这种结果。
       *[roll] 骰子看起来不公平。{ $smallest }
    }
   *[no] 没有证据表明{ $play ->
        [hand] 发牌
       *[roll] 骰子
    }不公平。{ $smallest }
}
log-must-be-whole = 记录必须完整。如果只挑结果好的或坏的来记，这些检验就不成立。
log-labels = 第 { $line } 行的 { $word } 等文字已当作标签跳过。
log-voids = 有 { $voids } 把骰子掉出碗外，没有计入。
log-stray-cell = 这一列在别的行里是{ $play ->
    [hand] 一手牌
   *[roll] 一把骰子
}，这里却是 { $text }；空位请留空
log-empty = 记录里没有{ $play ->
    [hand] 任何一手牌
   *[roll] 任何一把骰子
}
log-too-long = 一份记录最多 { $most } 手牌或骰子
log-too-many-seats = 一局最多 { $most } 个座位
log-miscounted = { $play ->
    [hand] 一手牌是 { $each } 张，这一行却有 { $found } 张
   *[roll] 一把是 { $each } 颗骰子，这一行却有 { $found } 颗
}{ $word ->
    [absent] {""}
   *[some] （不算 { $word }）
}

name-all = 全部
name-strength = 平均大小
name-residual = 残差
name-ranks = 点数
name-each-card = 单张牌
name-faces = 骰子点数
name-types = 各类型的次数
name-cards_of_tests = 每张牌
