## Simulations, saved runs and shards

unknown-saved-scenario = this oddsmith has no scenario `{ $game } { $name }`
saved-options-damaged = the saved options are damaged: { $reason }
