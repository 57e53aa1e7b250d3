## Lottery rules, odds and value

