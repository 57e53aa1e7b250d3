## Questions, sweeps and targets

own-not-exact = 自定义函数没有精确算法
own-distribution = { $name } 各个取值的频率
own-mean = { $name } 的平均值是 { $mean }。
own-chance = { $name } 的概率是 { $chance }。
own-out-of-range = { $name } 出现了 { $value }，超出所给范围，置信区间不可信
