//! When the stock runs out, where each claim takes one prize.
//!
//! A party has up to six needs: so many claims of each prize, and perhaps one ZhuangYuan. Whether
//! they are met hangs only on how many rolls of each kind have come, and those numbers are
//! binomial. So the rolls are split in two again and again, which is far less work than a chain
//! over every count at once.
//!
//! Multi-award is what ties needs together, since one roll may then serve two:
//!
//! ```text
//! DuiTang   SanHong       ErJu --- SiJin === YiXiu --- ZhuangYuan
//! ```
//!
//! That makes three [`Pair`]s, of which two are joined by the rolls that serve SiJin and YiXiu.
//! Given the number of those *bridges*, the two are independent. That is most of the work, so it is
//! done only for as long as both of those needs may be unmet.

use itertools::Itertools;

use super::bounds::{earliest, horizon, most_events, width};
use super::progress::{MET, Mixer, Progress, STEPS_A_SPLIT, UNMET, Verdict, least_rolls};
use crate::base::Result;
use crate::games::bobing::model::Chances;
use crate::games::bobing::rules::{ByPrize, Effect, Prize, Prizes};
use crate::stats::{Budget, NEGLIGIBLE};

/// The need after the five prizes.
const CROWN: usize = Prize::ALL.len();

pub struct Quotas {
    /// DuiTang with SanHong, SiJin with ErJu, and YiXiu with the ZhuangYuan.
    pairs: [Pair; 3],
    /// The chance of a bridge.
    bridge: f64,
    /// The rolls outside which the verdict is sure, or not wanted.
    window: [f64; 2],
    /// The needs that are left for the rolls after the window, where there is no bridge any more.
    later: Option<Box<Self>>,
}

/// Two needs, and the chances of the rolls that serve no others.
struct Pair {
    main: usize,
    partner: usize,
    /// Of a roll that serves the main need, with or without its partner.
    serves_main: f64,
    serves_both: f64,
    serves_partner_alone: f64,
}

impl Quotas {
    /// The needs of a game without take-alls, for the numbers of rolls from and to those `wanted`.
    pub fn new(all: &Chances, stock: ByPrize<u32>, wants_crown: bool, wanted: [f64; 2]) -> Self {
        let chances = all.given(|effect| effect.prizes != Prizes::TAKE_ALL);
        let serves = |effect: Effect| effect.prizes.0 | u8::from(effect.strength > 0) << CROWN;
        let chance_of = |need: usize| chances.of(|effect| serves(effect) >> need & 1 == 1);
        let mut counts = [u32::from(wants_crown); CROWN + 1];
        counts[..CROWN].copy_from_slice(&stock.0);

        let (mut start, mut end, mut needed) = (wanted[0], 0.0f64, 0u8);
        for (need, &count) in counts.iter().enumerate() {
            start = start.max(earliest(count.into(), chance_of(need)));
        }
        // A need that is surely met before the window opens plays no part.
        for (need, count) in counts.iter_mut().enumerate().filter(|(_, count)| **count > 0) {
            match horizon(*count, chance_of(need)) {
                done if done < start => *count = 0,
                done => (end, needed) = (end.max(done), needed | 1 << need),
            }
        }

        let exactly = |needs: u8| match needs {
            0 => 0.0,
            _ => chances.of(|effect| serves(effect) & needed == needs),
        };
        let pair = |main: usize, partner: usize| Pair {
            main: counts[main] as usize,
            partner: counts[partner] as usize,
            serves_main: exactly(1 << main) + exactly(1 << main | 1 << partner),
            serves_both: exactly(1 << main | 1 << partner),
            serves_partner_alone: exactly(1 << partner),
        };
        let [dui_tang, san_hong, si_jin, er_ju, yi_xiu] = Prize::ALL.map(|prize| prize as usize);
        let (bridge, end) = (exactly(1 << si_jin | 1 << yi_xiu), end.min(wanted[1]));
        let [left, right] = [si_jin, yi_xiu].map(|need| horizon(counts[need], chance_of(need)));
        let bridged = if bridge > 0.0 { left.min(right).ceil().min(end) } else { end };
        let later = || Box::new(Self::new(all, stock, wants_crown, [bridged + 1.0, wanted[1]]));
        Self {
            pairs: [pair(dui_tang, san_hong), pair(si_jin, er_ju), pair(yi_xiu, CROWN)],
            bridge,
            window: [start, bridged],
            later: (bridged + 1.0 <= end).then(later),
        }
    }

    /// The most rolls that [`progress`](Self::progress) speaks of.
    pub fn most(&self) -> usize {
        self.later.as_ref().map_or(0, |later| later.most()).max(self.window[1] as usize)
    }

    /// About how much work the progress is.
    pub fn steps(&self) -> f64 {
        let [start, end] = self.window;
        let [plain, left, right] = self.pairs.each_ref().map(Pair::chance);
        let mix = |share: f64| (end - start).max(0.0) * share * width(end * share / 4.0);
        let joined =
            mix(left + right) * self.most_bridges(most_events(end * self.bridge) as usize) as f64;
        let tables: f64 = self.pairs.iter().map(|pair| pair.table_size(end)).sum();
        let later = self.later.as_ref().map_or(0.0, |later| later.steps());
        // The tables are priced for their memory.
        let memory = if start > end { 0.0 } else { 1000.0 * tables };
        STEPS_A_SPLIT * (2.0 * mix(plain + left + right) + joined / 2.0) + memory + later
    }

    /// Leaves out chances up to `floor`.
    pub fn progress(&self, floor: f64, budget: Budget) -> Result<Progress> {
        let [fewest, most] = self.window.map(|rolls| rolls as usize);
        if fewest > most {
            return Ok(Progress::none_before(most + 1));
        }
        let (mixer, [plain, left, right]) = (Mixer { fewest, most, floor, budget }, &self.pairs);
        let linked = left.chance() + right.chance() + self.bridge;
        let useful = plain.chance() + linked;
        let plain = plain.progress(0, &plain.helps(most), mixer.part(plain.chance()))?;
        let all =
            mixer.part(useful).interleave(share(linked, useful), &self.linked(mixer)?, &plain)?;
        let progress = mixer.interleave(useful.min(1.0), &all, &Progress::default())?;
        Ok(match &self.later {
            Some(later) => progress.until(most, &later.progress(floor, budget)?),
            None => progress,
        })
    }

    /// The progress of the two joined pairs, by the number of rolls that serve either.
    fn linked(&self, mixer: Mixer) -> Result<Progress> {
        let [_, left, right] = &self.pairs;
        let apart = left.chance() + right.chance();
        let helps = [left, right].map(|pair| pair.helps(mixer.most));
        let mixers = [left.chance(), right.chance(), apart].map(|chance| mixer.part(chance));
        let after = |&bridges: &usize| {
            let first = left.progress(bridges, &helps[0], mixers[0])?;
            let second = right.progress(bridges, &helps[1], mixers[1])?;
            mixers[2].interleave(share(left.chance(), apart), &first, &second)
        };
        let last = self.most_bridges(mixer.part(self.bridge).most);
        let by_bridges =
            mixer.budget.workers().map(self.steps(), &(0..=last).collect_vec(), after)?;
        let starts = by_bridges.iter().zip(0..).map(|(rest, bridges)| rest.start + bridges);
        let (joined, least) = (apart + self.bridge, starts.min().unwrap_or(0));
        mixer.part(joined).mix(share(self.bridge, joined), least, |bridges, rest| {
            by_bridges[bridges.min(last)].at(rest)
        })
    }

    /// Of so many bridges, the most that can change anything.
    fn most_bridges(&self, possible: usize) -> usize {
        let [_, left, right] = &self.pairs;
        if self.bridge > 0.0 { possible.min(left.main.max(right.main)) } else { 0 }
    }
}

/// `part` over `whole`, or zero where there is nothing to split.
fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { (part / whole).min(1.0) } else { 0.0 }
}

impl Pair {
    fn chance(&self) -> f64 {
        self.serves_main + self.serves_partner_alone
    }

    /// The entries that [`helps`](Self::helps) has.
    fn table_size(&self, rolls: f64) -> f64 {
        match self.serves_both {
            0.0 => 0.0,
            both => {
                most_events(rolls * self.serves_main)
                    * most_events(rolls * both).min(self.partner as f64)
            }
        }
    }

    /// By the number of rolls that serve the main need, and then by what the partner lacks: whether
    /// enough of those rolls serve the partner too. Past the end of a row, too few do.
    fn helps(&self, rolls: usize) -> Vec<Vec<Verdict>> {
        if self.serves_both == 0.0 {
            return Vec::new();
        }
        let helps = self.serves_both / self.serves_main;
        let next = |row: &Vec<Verdict>| {
            let blend = |lacks: usize| {
                let (helped, unhelped) = (row[lacks - 1], row.get(lacks).unwrap_or(&UNMET));
                [0, 1].map(|side| helps * helped[side] + (1.0 - helps) * unhelped[side])
            };
            let verdicts = (1..=row.len().min(self.partner)).map(blend);
            Some(
                [MET]
                    .into_iter()
                    .chain(verdicts.take_while(|[met, _]| *met > NEGLIGIBLE))
                    .collect(),
            )
        };
        let rows = most_events(rolls as f64 * self.serves_main) as usize;
        std::iter::successors(Some(vec![MET]), next).take(rows).collect()
    }

    /// By the number of this pair's own rolls, when `bridges` have already served the main need.
    fn progress(&self, bridges: usize, helps: &[Vec<Verdict>], mixer: Mixer) -> Result<Progress> {
        let (main, own) =
            (self.main.saturating_sub(bridges), share(self.serves_main, self.chance()));
        let least = match helps {
            [] => least_rolls(own, main, self.partner),
            _ => least_rolls(own, main, 0).max(self.partner),
        };
        mixer.mix(own, least, |mains, partners| match self.partner.saturating_sub(partners) {
            _ if mains < main => UNMET,
            0 => MET,
            lacks => helps.get(mains).and_then(|row| row.get(lacks)).copied().unwrap_or(UNMET),
        })
    }
}
