## Methods, intervals and fit

summary-title = 主要数据
exact-method = 这些都是精确值，由{ $method }得出。
exact-gap = { $gap }算不出精确值，请改用 { COMMAND("simulate") }。
fits = 模拟结果与精确值吻合：卡方 { $chi }，自由度 { $degrees }，p = { $p }。
does-not-fit = 模拟结果与精确值【不吻合】：卡方 { $chi }，自由度 { $degrees }，p < { $p }。
interval-missing = 只有一次试验的平均值没有置信区间。
interval-widened = 有些置信区间较宽，因为计入了本次模拟几乎没遇到的罕见结果。
