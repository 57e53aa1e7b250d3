## Questions, sweeps and targets

own-not-exact = a closure has no exact method
own-distribution = How often { $name } has each value
own-mean = The mean of { $name } is { $mean }.
own-chance = The chance of { $name } is { $chance }.
own-out-of-range = { $name } was { $value }, outside its stated range, so its interval cannot be trusted
