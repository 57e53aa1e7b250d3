//! Choosing an instruction set at run time.

use std::fmt;

use fearless_simd::Level;

use crate::base::{Error, Result, Value, fact};

/// A set of vector instructions. Every level gives the same counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SimdLevel {
    /// AVX-512, as on Ice Lake, Zen 4 and later.
    Avx512,
    /// AVX2.
    Avx2,
    /// Arm NEON.
    Neon,
    /// What every CPU of the architecture has: SSE2 on x86-64, NEON on 64-bit Arm.
    Baseline,
}

impl SimdLevel {
    /// The levels that this CPU has, fastest first.
    pub fn available() -> Vec<Self> {
        let all = [Self::Avx512, Self::Avx2, Self::Neon, Self::Baseline];
        all.into_iter().filter(|level| level.token().is_some()).collect()
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Neon => "neon",
            Self::Baseline => "baseline",
        }
    }

    pub(crate) fn fastest() -> Self {
        Self::available()[0]
    }

    /// Refuses a level that this CPU lacks.
    pub(crate) fn checked(self) -> Result<Self> {
        let lacking = || {
            let available = Value::list(Self::available().into_iter().map(Self::name));
            Error::invalid(fact!("cpu-lacks", level = self.name(), available))
        };
        self.token().map(|_| self).ok_or_else(lacking)
    }

    pub(crate) fn token(self) -> Option<Level> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            Self::Baseline => Some(Level::baseline()),
            _ => None,
        }
    }
}

impl fmt::Display for SimdLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Evaluates an expression with the token of an available level. Unlike `dispatch!` it compiles
/// no SSE4.2 copy of the kernels, and never trades the level asked for for a better one.
macro_rules! with_simd {
    ($level:expr, $simd:ident => $body:expr) => {{
        let token = $level.token().expect("the level was checked against the CPU");
        #[cfg(target_arch = "x86_64")]
        let result = match token {
            fearless_simd::Level::Avx512($simd) => $body,
            fearless_simd::Level::Avx2($simd) => $body,
            other => {
                let $simd = other.as_sse2().expect("x86-64 has SSE2");
                $body
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let result = fearless_simd::dispatch!(token, $simd => $body);
        result
    }};
}
pub(crate) use with_simd;
