//! Runs trials: fixed chunks, random lanes, tallies. Knows no game.
//!
//! A game supplies a [`Kernel`], which turns a [`Chunk`]'s random picks into a [`Tally`]. Chunks
//! and their picks are the same on every CPU and tallies are integers, so a seed fixes the result.

mod chunk;
mod chunk_set;
mod counter;
mod drawn;
mod lanes;
mod level;
mod low_picks;
mod observed;
mod picker;
pub(crate) mod slices;
mod tally;
mod urn;
pub(crate) mod vector;

pub(crate) use chunk::{AnyKernel, Chunk, Kernel};
pub(crate) use chunk_set::ChunkSet;
pub(crate) use counter::{Bins, BitCounter, Counter};
pub(crate) use drawn::Drawn;
pub(crate) use lanes::{Lanes, Seeker, Words};
pub use level::SimdLevel;
pub(crate) use level::with_simd;
pub(crate) use observed::{MOST_VALUES, Observed, Observer, key_of, real_of};
pub(crate) use picker::Picker;
pub use tally::Series;
pub(crate) use tally::{Tally, Unit};
pub(crate) use urn::{Dealing, Urn};
pub(crate) use vector::{LaneRow, WIDTH};

/// The version of the random stream. Anything that changes the counts that a seed gives needs a
/// new one: chunk sizes, the lanes' layout, the picker's plan, or how a kernel uses its picks.
pub(crate) const STREAM: u32 = 1;

/// The most trials in one run.
pub(crate) const MAX_TRIALS: u64 = 1_000_000_000_000_000;

#[cfg(target_endian = "big")]
compile_error!("random words are cut into lanes in little-endian order");
