## Simulations, saved runs and shards

unknown-saved-scenario = 这个版本的 oddsmith 没有 `{ $game } { $name }` 这个场景
saved-options-damaged = 保存的选项已损坏：{ $reason }
