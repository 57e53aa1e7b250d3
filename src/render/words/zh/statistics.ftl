## Methods, intervals and fit

summary-title = 主要数据
exact-method = 精确值，方法：{ $method }。
exact-gap = { $gap }没有精确值，请用 { COMMAND("simulate") }。
fits = 模拟结果与 { $table } 表的精确值吻合：卡方 { $chi }，自由度 { $degrees }，p = { $p }。
does-not-fit = 模拟结果与 { $table } 表的精确值【不吻合】：卡方 { $chi }，自由度 { $degrees }，p < { $p }。
