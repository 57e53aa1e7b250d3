//! Who is dealt in, and from which cards.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::base::{counted, ensure_within};
use crate::games::bullfight::rules::{Mode, Strength};
use crate::games::bullfight::{Card, Rules};
use crate::{Error, Result};

pub const MAX_PLAYERS: usize = 10;

/// A deal that can be made.
#[derive(Clone)]
pub struct Deal {
    pub rules: Rules,
    /// The hands that bear on seat 1's result, its own first. Against a banker that is two,
    /// however many play, since unseen cards change no odds.
    pub hands: usize,
    /// Seat 1's known cards, lowest first.
    pub held: Vec<Card>,
    /// The cards that are neither held nor dead, lowest first.
    pub unseen: Vec<Card>,
}

impl Deal {
    /// A deal to seat 1 and at least one other.
    pub fn contested(rules: &Rules, players: u64, holding: &[Card], dead: &[Card]) -> Result<Self> {
        ensure_within("the number of players", players, 2..=MAX_PLAYERS as u64)?;
        let deal = Self::new(rules, players as usize, holding, dead)?;
        Ok(if rules.setup.settlement.mode == Mode::Banker {
            Self { hands: 2, ..deal }
        } else {
            deal
        })
    }

    pub fn new(rules: &Rules, hands: usize, holding: &[Card], dead: &[Card]) -> Result<Self> {
        if holding.len() > 5 {
            return Err(Error::invalid(format!(
                "a hand has 5 cards, but --holding names {}",
                holding.len()
            )));
        }
        let mut unseen = rules.shoe();
        for card in holding.iter().chain(dead) {
            let Some(at) = unseen.iter().position(|other| other == card) else {
                let copies = counted(rules.setup.deck.decks, "time");
                return Err(Error::invalid(match (holding.contains(card), dead.contains(card)) {
                    _ if card.rank > rules.ranks() => format!(
                        "{card} is not in the deck, which has A to 10; `--rules niuniu` has pictures"
                    ),
                    (true, true) => {
                        format!("{card} is both held and dead, but it is in the deck only {copies}")
                    }
                    _ => format!("{card} is repeated, but it is in the deck only {copies}"),
                }));
            };
            unseen.remove(at);
        }
        let live = unseen.len() + holding.len();
        if 5 * hands > live {
            let (hands, needed) = (counted(hands, "hand"), 5 * hands);
            let less = if dead.is_empty() { "" } else { " that are not dead" };
            return Err(Error::invalid(format!(
                "dealing {hands} takes {needed} cards, and the deck has {live}{less}"
            )));
        }
        let mut held = holding.to_vec();
        held.sort_by_key(|&card| rules.height(card));
        Ok(Self { rules: rules.clone(), hands, held, unseen })
    }

    /// How many cards are left to chance.
    pub fn drawn(&self) -> usize {
        5 * self.hands - self.held.len()
    }

    /// Deals the obvious way, from `deck`, which holds the unseen cards in any order.
    pub fn shuffle(&self, deck: &mut [Card], rng: &mut impl Rng, hands: &mut Vec<Strength>) {
        let (drawn, _) = deck.partial_shuffle(rng, self.drawn());
        let (own, others) = drawn.split_at(5 - self.held.len());
        let own = std::array::from_fn(|at| {
            self.held.get(at).copied().unwrap_or_else(|| own[at - self.held.len()])
        });
        hands.clear();
        hands.push(self.rules.strength(own));
        hands.extend(others.as_chunks().0.iter().map(|&cards| self.rules.strength(cards)));
    }
}
