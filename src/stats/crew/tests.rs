use std::sync::atomic::{AtomicUsize, Ordering};

use itertools::Itertools;

use super::{Hand, WORTH_A_CREW};
use crate::base::{Error, Result, fact};
use crate::stats::Watch;

/// What the first of a crew makes of the work, and the passes that this took.
fn together<T>(size: usize, work: impl Fn(&Watch) -> Result<T>) -> (Result<T>, usize) {
    let mut hands = (0..size).map(|_| Hand::default()).collect_vec();
    if let Some(result) = hands[0].pass(0, 0, &work).transpose() {
        return (result, 0);
    }
    for passes in 1.. {
        let all = hands.iter_mut().enumerate().map(|(seat, hand)| hand.pass(seat, size, &work));
        if let Some(result) = all.collect_vec().swap_remove(0).transpose() {
            return (result, passes);
        }
        let shares = hands.iter().map(Hand::share).collect_vec();
        hands.iter_mut().for_each(|hand| shares.iter().for_each(|share| hand.receive(share)));
    }
    unreachable!()
}

/// A stage that multiplies each of 0 to 9, and counts the items that it does.
fn times(watch: &Watch, factor: u64, steps: f64, done: &AtomicUsize) -> Result<Vec<u64>> {
    watch.map(steps, &(0..10).collect_vec(), |item| {
        done.fetch_add(1, Ordering::Relaxed);
        Ok(item * factor)
    })
}

#[test]
fn each_item_is_done_once_and_points_side_by_side_share_their_passes() {
    let done = AtomicUsize::new(0);
    let work = |watch: &Watch| {
        watch.side_by_side(4, |point| {
            let first = times(watch, point as u64, WORTH_A_CREW, &done)?;
            times(watch, first.iter().sum(), WORTH_A_CREW, &done)
        })
    };
    let alone = work(&Watch::default()).unwrap();
    for size in [2, 3, 16] {
        done.store(0, Ordering::Relaxed);
        let (found, passes) = together(size, work);
        assert_eq!((found.unwrap(), passes), (alone.clone(), 3));
        assert_eq!(done.load(Ordering::Relaxed), 4 * 2 * 10);
    }
}

#[test]
fn small_work_needs_no_crew() {
    let (found, passes) = together(2, |watch| times(watch, 2, 1e3, &AtomicUsize::new(0)));
    assert_eq!((found.unwrap()[9], passes), (18, 0));
}

#[test]
fn a_search_goes_on_from_the_step_that_it_had_reached() {
    let (done, steps) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let step = |watch: &Watch, total: &mut u64| {
        steps.fetch_add(1, Ordering::Relaxed);
        *total += 1;
        *total += times(watch, *total, WORTH_A_CREW, &done)?[1];
        Ok(*total < 1 << 20)
    };
    let (found, passes) = together(2, |watch| watch.repeat(|| Ok(0), |it| step(watch, it)));
    assert_eq!((found.unwrap(), passes), ((1 << 21) - 2, 21));
    // Each hand takes each step twice: to its stage, and then past it.
    assert_eq!((done.into_inner(), steps.into_inner()), (20 * 10, 1 + 2 * 2 * 20));
}

#[test]
fn an_error_in_another_hands_share_is_the_answer() {
    let item =
        |&item: &u8| if item == 1 { Err(Error::invalid(fact!("tickets-none"))) } else { Ok(()) };
    let (found, _) = together(2, |watch| watch.map(WORTH_A_CREW, &[0, 1], item));
    assert_eq!(found.unwrap_err().cause().kind(), "tickets-none");
}

#[test]
fn work_that_overlooks_a_wait_gives_no_answer_from_it() {
    let done = AtomicUsize::new(0);
    let (found, _) = together(2, |watch| {
        let factor = times(watch, 3, WORTH_A_CREW, &done).map_or(0, |products| products[1]);
        times(watch, factor, WORTH_A_CREW, &done)
    });
    assert_eq!(found.unwrap()[1], 3);
}
