## Methods, intervals and fit

summary-title = 主要数据
exact-method = 精确值，方法：{ $method }。
exact-gap = { $gap }没有精确值，请用 { COMMAND("simulate") }。
fits = 模拟结果与 { $table } 表的精确值吻合：卡方 { $chi }，自由度 { $degrees }，p = { $p }。
does-not-fit = 模拟结果与 { $table } 表的精确值【不吻合】：卡方 { $chi }，自由度 { $degrees }，p < { $p }。
interval-missing = 只有一次试验的平均值没有置信区间。
interval-widened = 有些置信区间较宽，因为计入了本次模拟几乎没遇到的罕见结果。
