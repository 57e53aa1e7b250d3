## Wheels: what is asked

wheel-not-numbers = { $item } 不是号码或由小到大的范围（例如 7 或 1-12）
wheel-a-number = { $setting ->
    [bankers] 胆码
    [extra] 后区号码
   *[numbers] 基本号码
}
wheel-number-twice = 号码 { $number } 重复了
wheel-needs-size = 旋转矩阵需要 { OPTION("rules") } 或 { OPTION("picks") }，才知道每注有几个号码
wheel-sizes-differ = 按这套规则每注有 { $picks } 个基本号码，而不是 { $given } 个：请去掉 { OPTION("picks") } 或 { OPTION("rules") }
wheel-too-few-numbers = 每注有 { $picks } 个基本号码，所以至少要选这么多个，而不是 { $given } 个
wheel-no-second-drum = 这种彩票没有后区：请去掉 { OPTION("extra") }
wheel-needs-extra = 每注有 { $picks } 个后区号码：请用 { OPTION("extra") } 至少给出这么多个
wheel-pick-count = 每注的号码个数
wheel-banker-count = 胆码个数
wheel-drawn-count = { OPTION("if") }（所选号码中开出的个数）
wheel-match-count = { OPTION("match") }（保证命中的个数）
wheel-bankers-drawn-count = { OPTION("bankers-drawn") }（开出的胆码个数）
wheel-too-large = { $numbers } 个号码中 { $drawn } 保 { $matched } 的旋转矩阵太大，无法搜索；它至少需要 { $least } 注
wheel-ask-less = 请少选一些号码，或降低 { OPTION("match") }
wheel-failed-check = 找到的旋转矩阵漏掉了开奖号码 { $draw }，因此不予输出；这是 oddsmith 自身的错误

## Wheels: what is found

wheel-so-far = 目前 { $plays } 注，理论下限 { $least } 注
wheel-title = 彩票：{ $question }
wheel-question = { $numbers } 个号码中 { $drawn } 保 { $matched } 的旋转矩阵
wheel-method = { $steps ->
    [absent] 直接生成
   *[some] 用种子 { $seed } 搜索 { $steps } 步得到
}，并已对每一种开奖结果做过验证。
wheel-plays-title = 各注号码
wheel-guarantee = 只要 { $numbers } 中开出 { $drawn } 个{ $bankers_drawn ->
    [absent] {""}
   *[some] （其中有 { $bankers_drawn } 个胆码）
}，就保证至少有一注命中 { $matched } 个。
wheel-bankers = 胆码（每注都有）：{ $bankers }。
wheel-cost = { $cost ->
    [absent] 共 { $plays } 注；用 { OPTION("price") } 给出单价即可算出金额。
   *[some] 共 { $plays } 注，花费 { $cost }。
}
wheel-bound = { $has_bankers ->
    [yes] 使用这些胆码时，
   *[no] {""}
}理论上至少要 { $least } 注{ $is_met ->
    [yes] ，所以注数已经最少。
   *[no] ，但这个下限未必达得到。
}
wheel-systems = 共 { $lines } 行，每行是后区复式，相当于 { $each } 注。
wheel-unplayed = 没有用到 { $numbers }，保证同样成立。
wheel-assume-bankers = 这个保证不要求胆码开出。加上 { OPTION("bankers-drawn", $count) } 则以胆码开出为前提，注数可能更少。
wheel-needs-bankers = 除去胆码后，每注剩下的位置不够命中 { $matched } 个，所以保证以开出 { $bankers_drawn } 个胆码为前提
wheel-same-return = 旋转矩阵不会提高返奖率：每一注的价值都一样，改变的只是中奖的分布。

name-lower-bound = 理论下限
name-numbers = 号码
