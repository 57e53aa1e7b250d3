## Tickets, histories and backtests

