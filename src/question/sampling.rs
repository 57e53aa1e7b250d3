//! Raw trials as columns of numbers, for questions that have no table.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{BobingTopic, BullfightTopic, Files, LotteryTopic, RuleChoice, Settings, Topic};
use crate::base::{Error, Result, Value, fact};
use crate::games::bobing::{self, Prize, RollType};
use crate::games::bullfight::{self, Card, Round, Suit};
use crate::games::lottery;
use crate::scenario::Trials;
use crate::stats::Watch;

const RANKS: RangeInclusive<u8> = 1..=13;

/// A request for the trials of a `roll`, `hand`, `round` or `ticket` themselves. They are those
/// that the game's [`Trials`] list for the seed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sampling {
    /// The scenario and its options.
    #[serde(flatten)]
    pub topic: Topic,
    /// The rules.
    #[serde(flatten)]
    pub rules: RuleChoice,
    /// How many trials.
    pub trials: u64,
    /// The default is a fresh seed.
    pub seed: Option<u64>,
}

/// The trials of a [`Sampling`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sampled {
    /// Their seed.
    pub seed: u64,
    /// What was drawn, and what the rules make of it.
    pub columns: Vec<Column>,
}

/// One array of [`Sampled`] trials.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// Such as `cards` or `type`.
    pub name: &'static str,
    /// The number of trials, and then the extent of each trial's entry.
    pub shape: Vec<usize>,
    /// The entries, one trial after another.
    pub numbers: Numbers,
    /// The name of each code, or of each place in an entry. Plain numbers have none.
    pub labels: Vec<String>,
}

/// The contents of a [`Column`].
#[derive(Clone, Debug, PartialEq)]
pub enum Numbers {
    /// Faces, balls, counts or codes.
    Whole(Vec<i16>),
    /// Points.
    Real(Vec<f64>),
}

impl Column {
    fn whole(name: &'static str, entry: &[usize]) -> Self {
        Self { name, shape: entry.into(), numbers: Numbers::Whole(Vec::new()), labels: Vec::new() }
    }

    fn labelled(self, labels: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { labels: labels.into_iter().map(|label| label.to_string()).collect(), ..self }
    }

    fn length(&self) -> Option<usize> {
        self.shape.iter().try_fold(1usize, |length, &extent| length.checked_mul(extent))
    }

    fn bytes(&self) -> Option<usize> {
        self.length()?.checked_mul(if matches!(self.numbers, Numbers::Whole(_)) { 2 } else { 8 })
    }

    fn reserve(&mut self) -> Option<()> {
        let length = self.length()?;
        match &mut self.numbers {
            Numbers::Whole(all) => all.try_reserve_exact(length).ok(),
            Numbers::Real(all) => all.try_reserve_exact(length).ok(),
        }
    }

    #[inline]
    fn add<T: Copy + Into<i16>>(&mut self, values: impl IntoIterator<Item = T>) {
        if let Numbers::Whole(all) = &mut self.numbers {
            all.extend(values.into_iter().map(Into::into));
        }
    }
}

impl Sampling {
    /// Reads the JSON form, which is like a [`Question`](super::Question)'s without `ask`.
    pub fn from_json(text: &str) -> Result<Self> {
        Settings::read_json(text, |given| {
            let (trials, seed) = (given.required("trials")?, given.one("seed")?);
            Ok(Self { rules: given.take()?, topic: Topic::read(given)?, trials, seed })
        })
    }

    /// Draws the trials, on the calling thread. More than the memory can hold are refused at once.
    pub fn draw(&self, files: &dyn Files, fresh_seed: u64, watch: &Watch) -> Result<Sampled> {
        let drawing = Drawing { trials: self.trials, seed: self.seed.unwrap_or(fresh_seed), watch };
        let columns = match &self.topic {
            Topic::Bobing(BobingTopic::Roll) => drawing.rolls(&self.rules.bobing(files)?),
            Topic::Bullfight(BullfightTopic::Hand(hand)) => {
                let (holding, dead) = (hand.holding.clone(), hand.dead.clone());
                let alone = Round { players: 1, holding, dead, ..Round::default() };
                let rules = self.rules.bullfight(files)?;
                drawing.deals(&rules, &bullfight::lone_hands(&rules, &alone)?, &[], |hands| hands)
            }
            Topic::Bullfight(BullfightTopic::Round(round)) => {
                let rules = self.rules.bullfight(files)?;
                bullfight::round(&rules, round)?;
                let seats = [round.players as usize];
                drawing.deals(&rules, &bullfight::deals(&rules, round)?, &seats, |hands| hands)
            }
            Topic::Lottery(LotteryTopic::Ticket(_)) => drawing.draws(&self.rules.lottery(files)?),
            _ => Err(Error::invalid(fact!("sample-no-scenario")).about_setting("scenario")),
        };
        Ok(Sampled { seed: drawing.seed, columns: columns? })
    }
}

struct Drawing<'a> {
    trials: u64,
    seed: u64,
    watch: &'a Watch,
}

impl Drawing<'_> {
    fn rolls(&self, rules: &bobing::Rules) -> Result<Vec<Column>> {
        let columns = [
            Column::whole("dice", &[6]),
            Column::whole("type", &[]).labelled(RollType::ALL.map(RollType::name)),
            Column::whole("prizes", &[Prize::COLUMNS.len()]).labelled(Prize::COLUMNS),
        ];
        self.fill(&bobing::rolls(rules), columns, |&roll, [dice, kind, prizes]| {
            let (found, claimed) = (rules.roll_type(roll), rules.prizes(roll));
            dice.add(roll.dice());
            kind.add([found as u8]);
            prizes.add([found.is_zhuangyuan()]);
            prizes.add(Prize::ALL.map(|prize| claimed.contains(&prize)));
        })
    }

    /// A lone hand has no dimension for its seat, and nobody to settle with.
    fn deals<T: 'static>(
        &self,
        rules: &bullfight::Rules,
        deals: &Trials<T>,
        seats: &[usize],
        hands: impl Fn(&T) -> &[[Card; 5]],
    ) -> Result<Vec<Column>> {
        let types = rules.types();
        let deck = RANKS.flat_map(|rank| Suit::ALL.map(|suit| Card::new(rank, suit)));
        let points = if seats.is_empty() { &[0] } else { seats };
        let columns = [
            Column::whole("cards", &[seats, &[5]].concat()).labelled(deck),
            Column::whole("type", seats).labelled(&types),
            Column { numbers: Numbers::Real(Vec::new()), ..Column::whole("net", points) },
        ];
        let mut places = [0u8; 256];
        (0..).zip(&types).for_each(|(place, &kind)| places[usize::from(rules.class(kind))] = place);
        self.fill(deals, columns, |deal, [cards, kind, net]| {
            let hands = hands(deal);
            for hand in hands {
                cards.add(hand.iter().map(|card| 4 * (card.rank() - 1) + card.suit() as u8));
                kind.add([places[usize::from(rules.class_of(*hand))]]);
            }
            if let (Numbers::Real(all), 2..) = (&mut net.numbers, hands.len()) {
                all.extend(rules.settle(hands).into_iter().map(|amount| amount.units()));
            }
        })
    }

    fn draws(&self, rules: &lottery::Rules) -> Result<Vec<Column>> {
        let (drums, tiers) = (rules.drums, rules.tiers());
        let lowest = [drums.main, drums.extra]
            .map(|drum| drum.numbers().take(drum.picks.into()).collect::<Vec<_>>());
        let play = rules.play(&lowest[0], &lowest[1])?;
        let columns = [
            Column::whole("balls", &[drums.main.drawn.into()]),
            Column::whole("bonus", &[drums.bonus.into()]),
            Column::whole("extra", &[drums.extra.drawn.into()]),
            Column::whole("matches", &[]),
            Column::whole("tier", &[])
                .labelled((0..=tiers.len()).map(|tier| rules.tier_name(tier))),
        ];
        self.fill(&lottery::draws(rules), columns, |draw, [balls, bonus, extra, matches, tier]| {
            let found = play.matches(draw);
            balls.add(draw.main());
            bonus.add(draw.bonus());
            extra.add(draw.extra());
            matches.add([found.main]);
            tier.add([rules.tier_of_matches(found) as i16]);
        })
    }

    /// Columns whose entries are empty are left out.
    fn fill<T: 'static, const N: usize>(
        &self,
        trials: &Trials<T>,
        mut columns: [Column; N],
        add: impl Fn(&T, &mut [Column; N]),
    ) -> Result<Vec<Column>> {
        let count = usize::try_from(self.trials).unwrap_or(usize::MAX);
        columns.iter_mut().for_each(|column| column.shape.insert(0, count));
        // A system may grant each column alone, so it is first asked for all of them together.
        let bytes =
            columns.iter().try_fold(0usize, |bytes, column| bytes.checked_add(column.bytes()?));
        let is_granted = |bytes| {
            let mut room = Vec::<u8>::new();
            room.try_reserve_exact(bytes).is_ok() && std::hint::black_box(room).capacity() >= bytes
        };
        if !bytes.is_some_and(is_granted) || columns.iter_mut().any(|it| it.reserve().is_none()) {
            let cause = fact!("sample-too-large", trials = Value::Count(self.trials.into()));
            return Err(Error::invalid(cause).about_setting("trials"));
        }
        self.watch.plan(self.trials);
        trials.in_batches(self.seed, self.trials, |batch| {
            batch.iter().for_each(|trial| add(trial, &mut columns));
            self.watch.advance(batch.len() as u64)
        })?;
        Ok(columns.into_iter().filter(|column| !column.shape[1..].contains(&0)).collect())
    }
}
