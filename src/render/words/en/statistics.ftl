## Methods, intervals and fit

summary-title = The main figures
exact-method = Exact, by { $method }.
exact-gap = No exact figure for { $gap }: use { COMMAND("simulate") }.
fits = The run fits the exact { $table } table: chi-square { $chi }, { $degrees } df, p = { $p }.
does-not-fit = The run DOES NOT FIT the exact { $table } table: chi-square { $chi }, { $degrees } df, p < { $p }.
