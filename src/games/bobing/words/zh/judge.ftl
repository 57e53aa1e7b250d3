## The judge problem

answer-prizes = 玩家 { $player } 的{ $prize ->
    [absent] 奖品
   *[some] { $prize }
}
throw-layout = 一把是六颗骰子，如 `#1#2#3#4#5#6`
throw-miscounted = { throw-layout }，这里却有 { $dice } 颗
throw-bad-die = 骰子必须是 0 到 6 的一位数字，而不是 { $die }
turns-first-line = 第一行 `n m a b c d`
turns-header = `n m a b c d`：玩家数、把数，以及三红、四进、二举、一秀的数量
turns-stock = 奖品的数量
turns-too-few = 把数不够：声明了 { $turns } 把，输入却在第 { $turn } 把之前结束
turns-too-many = 把数太多：第 { $line } 行超出了声明的 { $turns } 把
turns-disagree = { $fault }；空行与停掷最早在第 { $line } 行对不上：{ $cause }
turns-blank-unskipped = 这一行是空行，但此处无人停掷
turns-skip-not-blank = 此处应停掷一把，但这一行不是空行
turns-strict = 严格模式：{ $cause }
turn-step = 第 { $turn } 把，玩家 { $player }：{ $dice ->
    [absent] { $kind }
   *[some] { $dice } { $kind }
}：{ $note }
turn-forfeit = 上一把骰子掉出碗外，这一把停掷
turn-void = 作废
turn-void-again = 作废，重掷
turn-void-skips = 作废，下一把停掷
turn-zhuangyuan = { $recorded ->
    [yes] 记为该玩家的状元
   *[no] 该玩家先前的状元仍然有效
}
turn-prize = { $count } 份{ $prize }
turn-wins = 获得 { $prizes }
turn-takes-all = 通吃：{ $prizes ->
    [absent] 奖品已发完
   *[some] { $prizes }
}
turn-none-left = { $prize }已发完
turn-no-prize = 未中奖
crowning-step = 结束：{ $note }
crowning-nobody = 无人博到状元
crowning-winner = 玩家 { $player } 凭第 { $turn } 把夺得状元：{ $reason }
crowning-alone = 没有别人博到状元
crowning-beats = 胜过玩家 { $player } 的第 { $turn } 把，因为{ $rule }
crowning-by-type = 等级更高
crowning-by-dice = 等级相同而点数更大
crowning-by-order = 大小相同而先博到
name-flavour-largest-stock = 最多奖品
name-flavour-all-zhuangyuan = 每把都是状元
ruling-tan-chu = 骰子掉出碗外
ruling-several-out = 多颗骰子同时掉出
ruling-tan-chu-of-holder = 博到状元后骰子掉出
ruling-skip = 停掷一把
ruling-ends-in-skip = 最后一把是停掷
ruling-multi-award = 一把多奖
ruling-half-award = 一把多奖但其中一种已发完
ruling-none-left = 奖品已发完
ruling-take-all = 通吃
ruling-worse-later = 同一玩家后博到的状元更小
ruling-crown-by-type = 状元按等级决出
ruling-crown-by-dice = 状元按点数决出
ruling-crown-by-order = 状元按先后决出
ruling-no-crown = 无人博到状元
