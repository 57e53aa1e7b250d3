//! The obvious loop over `rand` and the rules, which the kernels are timed against.

use itertools::Itertools;
use rand::{Rng, RngExt};

use crate::engine::Tally;
use crate::games::lottery::model::{Kind, Ledger, Purse, Wager};
use crate::games::lottery::rules::Machine;

pub fn plain(wager: &Wager, trials: u64, rng: &mut impl Rng) -> Tally {
    let (rules, plays) = (&wager.rules, wager.tickets.expanded().collect_vec());
    let (purse, mut machine) = (Purse::new(rules), Machine::new(rules.drums));
    let (mut ledger, mut wins) = (Ledger::new(rules, &purse), vec![0; rules.tiers.len() + 1]);
    if wager.kind == Kind::Ticket && wager.drawings == 1 {
        (0..trials).for_each(|_| wins[rules.tier(plays[0], machine.draw(rng))] += 1);
        for (tier, times) in wins.into_iter().enumerate() {
            ledger.record_ticket(&[tier], times, &mut |bound| rng.random_range(0..bound));
        }
        return ledger.finish(trials);
    }
    let mut totals = wins.clone();
    for _ in 0..trials {
        let mut paid = 0;
        totals.fill(0);
        for _ in 0..wager.drawings {
            let draw = machine.draw(rng);
            plays.iter().for_each(|&play| wins[rules.tier(play, draw)] += 1);
            paid += purse.pay(&wins, &mut |bound| rng.random_range(0..bound));
            totals
                .iter_mut()
                .zip(&mut wins)
                .for_each(|(total, wins)| *total += std::mem::take(wins));
        }
        ledger.record(&totals, paid);
    }
    ledger.finish(trials)
}
