## Methods, intervals and fit

summary-title = The main figures
exact-method = Exact, by { $method }.
exact-gap = No exact figure for { $gap }: use { COMMAND("simulate") }.
fits = The run fits the exact { $table } table: chi-square { $chi }, { $degrees } df, p = { $p }.
does-not-fit = The run DOES NOT FIT the exact { $table } table: chi-square { $chi }, { $degrees } df, p < { $p }.
interval-missing = A mean of one trial has no interval.
interval-widened = Some intervals are wide because they allow for rare outcomes that this run has hardly seen.
