//! What makes a well-formed rule file senseless.

use std::collections::BTreeMap;

use super::drums::Drum;
use super::setup::{NO_PRIZE, Setup, TierSetup};
use crate::base::{Amount, Value, fact, parse_whole};
use crate::rules::Flaw;

pub const MAX_BALLS: u64 = 100;
const MAX_MULTIPLIER: u64 = 1000;
const MAX_DRAWS: u64 = 8;
/// A pattern's code must fit a byte lane, and leave 255 to mark the lanes that do not count.
const MAX_PATTERNS: usize = 255;

pub fn all(setup: &Setup) -> Result<(), Flaw> {
    Flaw::unless_within("draws", setup.draws.into(), 1..=MAX_DRAWS)?;
    if setup.valid_from.zip(setup.valid_until).is_some_and(|(from, until)| from > until) {
        return Flaw::at(&["valid-until", "valid-from"], fact!("lottery-dates-reversed"));
    }
    setup.currency.iter().try_for_each(|currency| Flaw::unless_name("currency", currency))?;
    multipliers(setup)?;
    drums(setup)?;
    tiers(setup)?;
    amounts(setup, "prizes", &setup.prizes)?;
    amounts(setup, "instead-of-multiplier", &setup.instead_of_multiplier)
}

fn multipliers(setup: &Setup) -> Result<(), Flaw> {
    let is_bad =
        |text: &&String| parse_whole(text).is_none_or(|it| !(1..=MAX_MULTIPLIER).contains(&it));
    setup.multipliers.keys().find(is_bad).map_or(Ok(()), |text| {
        Flaw::at(
            &[&format!("multipliers.{text}"), "multipliers"],
            fact!(
                "lottery-bad-multiplier",
                most = Value::Label(MAX_MULTIPLIER),
                text = Value::token(text)
            ),
        )
    })
}

fn drums(setup: &Setup) -> Result<(), Flaw> {
    let drums = setup.drums();
    drum("main", drums.main, drums.bonus)?;
    if setup.extra.is_some() {
        drum("extra", drums.extra, 0)?;
    }
    if drums.places()[3] > MAX_PATTERNS
        || drums.draws().is_none_or(|draws| draws > i128::MAX as u128)
    {
        let message = fact!("lottery-too-large", patterns = MAX_PATTERNS);
        return Flaw::at(&["extra.picks", "main.bonus", "main.picks"], message);
    }
    Ok(())
}

fn drum(table: &str, Drum { first, balls, picks, drawn }: Drum, bonus: u8) -> Result<(), Flaw> {
    let key = |name: &str| format!("{table}.{name}");
    Flaw::unless_within(&key("balls"), balls.into(), 1..=MAX_BALLS)?;
    Flaw::unless_within(&key("first"), first.into(), 0..=1)?;
    for (name, count, least, gone) in
        [("picks", picks, 1, 0), ("drawn", drawn, 1, 0), ("bonus", bonus, 0, drawn)]
    {
        let needed = u64::from(gone) + u64::from(count);
        if needed > balls.into() {
            let message = fact!("lottery-drum-too-small", key = key(name), needed, balls);
            return Flaw::at(&[&key(name), &key("balls")], message);
        }
        Flaw::unless_within(&key(name), count.into(), least..=balls.into())?;
    }
    Ok(())
}

fn tiers(setup: &Setup) -> Result<(), Flaw> {
    if setup.tiers.is_empty() {
        return Flaw::at(&["tiers"], fact!("lottery-no-tiers"));
    }
    let (drums, mut claimed) = (setup.drums(), Vec::<(_, &TierSetup)>::new());
    for (at, tier) in setup.tiers.iter().enumerate() {
        let key = |rest: &str| format!("tiers.{at}.{rest}");
        if tier.patterns.is_empty() {
            return Flaw::at(&[&key("match")], fact!("lottery-no-patterns"));
        }
        for (place, pattern) in tier.patterns.iter().enumerate() {
            let blame = |fact| Flaw::at(&[&key(&format!("match.{place}")), "main", "extra"], fact);
            let fitting = drums.fitting(pattern);
            if fitting.is_empty() {
                let best = drums.patterns().last().map(|best| drums.spell(best));
                let pattern = Value::token(pattern);
                return blame(fact!("lottery-impossible-pattern", pattern, best));
            }
            if let Some(&(matches, other)) = claimed.iter().find(|(it, _)| fitting.contains(it)) {
                let [tier, other] = [tier, other].map(|tier| Value::token(tier.name()));
                let pattern = drums.spell(matches);
                return blame(fact!("lottery-tiers-overlap", tier, other, pattern));
            }
            claimed.extend(fitting.into_iter().map(|matches| (matches, tier)));
        }
        names(setup, at)?;
    }
    Ok(())
}

fn names(setup: &Setup, at: usize) -> Result<(), Flaw> {
    let (tier, earlier) = (&setup.tiers[at], &setup.tiers[..at]);
    let key = |rest: &str| format!("tiers.{at}.{rest}");
    let taken = |field: &str, name: &str| {
        let message = fact!("lottery-name-taken", name = Value::token(name));
        Flaw::at(&[&key(field), &key("match")], message)
    };
    tier.name.iter().try_for_each(|name| Flaw::unless_name(&key("name"), name))?;
    let name = tier.name();
    if name == NO_PRIZE || earlier.iter().any(|other| other.name() == name) {
        return taken("name", &name);
    }
    let Some(name) = &tier.name_zh else { return Ok(()) };
    if earlier.iter().any(|other| other.name_zh == tier.name_zh) {
        return taken("name-zh", name);
    }
    Flaw::unless_name(&key("name-zh"), name)
}

/// A table of amounts by tier, which may name each once.
fn amounts(setup: &Setup, table: &str, amounts: &BTreeMap<String, Amount>) -> Result<(), Flaw> {
    let mut named = Vec::new();
    for key in amounts.keys() {
        let blame = |fact| Flaw::at(&[&format!("{table}.{key}"), table], fact);
        match setup.tier_named(key) {
            Ok(tier) if named.contains(&tier) => {
                return blame(fact!("lottery-priced-twice", tier = Value::token(key)));
            }
            Ok(tier) => named.push(tier),
            Err(fact) => return blame(fact),
        }
    }
    Ok(())
}
