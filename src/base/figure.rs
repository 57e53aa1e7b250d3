//! A number, with how well it is known.

/// A number that is exact, or that a simulation knows to within a margin.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Figure {
    /// The number.
    pub value: f64,
    /// How far its 95% interval reaches from it: 0 if it is exact, and infinite if it has none.
    pub margin: f64,
}

impl Figure {
    pub(crate) fn is_exact(self) -> bool {
        self.margin == 0.0
    }

    pub(crate) fn times(self, factor: f64) -> Self {
        Self { value: self.value * factor, margin: self.margin * factor.abs() }
    }
}

/// An exact figure.
impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, margin: 0.0 }
    }
}
