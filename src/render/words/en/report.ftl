## The standard report

report-title = The odds of Bo Bing, Bull Fight and lotteries
report-lead = Three games of chance, with the odds worked out exactly and then checked by playing them.
report-method = Exact, or simulated with seed { $seed } where a table has intervals.
report-compared = Each game's presets side by side. Every figure is exact.
report-stopped = stopped: { $folder } is left as it was
report-written = Wrote { $files } CSV files; open { $page }.
report-index =
    `oddsmith report` writes this folder. [index.html](index.html) has the answers in words and charts, with the
    rules and command behind each table; [index.zh.html](index.zh.html) is the same in Chinese.
report-index-headings = Question | Tables

report-finding-crown = rolls of the six dice is a ZhuangYuan, the top prize.
report-finding-first-seat = more prizes go to the guest who rolls first than to the last, at a table of { $players }.
report-finding-niuniu = hands from a full deck is a NiuNiu.
report-finding-edge = of the base stake is lost in an average round of { $rules }, the dearest game here.
report-finding-jackpot = { $rules } tickets wins the jackpot.
report-finding-return = of a { $rules } ticket's price comes back in all the other prizes together.

report-bobing = Bo Bing
report-bobing-how = At the Mid-Autumn Festival, guests take turns to roll six dice into a bowl. Each pattern wins a prize, mostly for its red 4s, until that prize runs out. There is only one ZhuangYuan, and it goes to the best roll at the table.
report-bobing-roll = What does a roll win?
report-bobing-chart = The winning rolls, best first ({ $rules } rules)
report-prize-and-stock = { $prize } ×{ $stock }
report-bobing-party = How does a party of { $players } go?
report-bobing-rules = Do the house rules matter?
report-bobing-rules-differ = Tables differ on which rolls count, whether one roll can win two prizes, and whether six alike takes all that is left.
report-bobing-lengths = Under these rule sets a party lasts from { $least } to { $most } turns on average.
report-bobing-presets = One roll, and a party of { $players }, under each set of rules

report-bullfight = Bull Fight
report-bullfight-how = Each player is dealt five cards, with pictures worth ten. Three that add up to a multiple of ten make a cow, and the last digit of the other two is its value, up to NiuNiu for a round ten. The better hand wins the stake, multiplied for the higher hands.
report-bullfight-hand = What will you be dealt?
report-bullfight-chart = The hands, best first ({ $rules } rules)
report-times = ×{ $times }
report-bullfight-edges = Who has the edge?
report-bullfight-edge = The edge is a player's mean loss in a round, as a share of the base stake. It is highest in { $rules }, at { $edge }; where nothing is taken and both sides are paid alike, it is zero.
report-bullfight-presets = What some hands pay, in stakes, and the edge against a player
report-bullfight-match = Can you go broke in a fair game?

report-lottery = Lotteries
report-lottery-how = A ticket picks a few numbers, and a machine draws a few balls at random. The more that match, the higher the prize, and the top ones are pools that their winners share. Every choice of numbers is as likely to win as any other.
report-lottery-compared = How do they compare?
report-lottery-best = A ticket wins something most often in { $rules }: { $chance } of the time.
report-lottery-presets = One ticket in each lottery
report-lottery-pools = The return counts fixed prizes only. Jackpots and other pools change from draw to draw, so a lottery with more of them returns more than this shows. Jackpot odds are for one draw.
report-lottery-chart = The prizes of { $rules }
report-pool = pool
report-lottery-others = The other lotteries' prizes
report-lottery-portfolio = Can tickets be sure to win?
report-lottery-portfolio-is = Cushing and Stewart found 27 UK Lotto tickets of which at least one always matches two balls.

report-evidence = Each game was also played with real, seeded dice, cards and balls, and the results were tested against the exact tables. If both are right, the distance between them falls tenfold for each hundredfold rise in trials.
report-every-question = Every question, with its tables, rules and command

name-chart-of-turns = The mean length of a party
name-chart-of-first_seat_lead = How many more prizes the first seat wins than the last
name-chart-of-edge = The edge against a player
name-chart-of-any_prize = The chance that a ticket wins something
name-chart-of-jackpot_one_in = How many tickets there are for each jackpot
name-chart-of-fixed_return = What the fixed prizes return of a ticket's price
name-any_prize = any prize
name-turns_p95 = 95% end by turn
name-first_seat_lead = first seat's lead
name-best_hand = best hand
name-jackpot_one_in = jackpot: 1 in
name-fixed_return = return
name-prize-money = prize
name-preset-_ = { $rest }
name-preset-niuniu = Niu Niu
name-preset-niuniu-specials = Niu Niu, specials
name-preset-bull-bull = Bull Bull
name-preset-bull-bull-double = Bull Bull Double
name-preset-bull-bull-super = Bull Bull Super
name-preset-gnau = Gnau
name-preset-powerball = Powerball
name-preset-powerball-power-play = Power Play
name-preset-mega-millions = Mega Millions
name-preset-euromillions = EuroMillions
name-preset-eurojackpot = Eurojackpot
name-preset-uk-lotto = UK Lotto
name-preset-uk-lotto-2018 = UK Lotto (2018)
name-preset-canada-649 = Lotto 6/49
name-preset-ssq = Shuangseqiu
name-preset-ssq-fuyun = Shuangseqiu, Fuyun
name-preset-dlt = Daletou
name-preset-dlt-high-pool = Daletou, high pool
name-preset-qlc = Qilecai
name-preset-keno-10 = Keno, pick 10
