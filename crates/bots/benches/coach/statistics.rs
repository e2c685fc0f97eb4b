//! Means and ratios, with their errors.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub value: f64,
    /// The square of its standard error.
    pub variance: f64,
}

impl Mean {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Mean {
        Mean::ratio(&values.into_iter().map(|value| (value, 1.0)).collect::<Vec<_>>())
    }

    /// The sum of the first parts over the sum of the second. Pairs must be independent.
    pub fn ratio(pairs: &[(f64, f64)]) -> Mean {
        let (above, below) = pairs.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let value = above / below;
        let squares: f64 = pairs.iter().map(|it| (it.0 - value * it.1).powi(2)).sum();
        Mean { value, variance: squares / (below * below) }
    }

    pub fn over(self, other: Mean) -> Mean {
        let value = self.value / other.value;
        let variance = (self.variance + value * value * other.variance) / other.value.powi(2);
        Mean { value, variance }
    }

    /// The half-width of its 95% interval.
    pub fn margin(self) -> f64 {
        1.96 * self.variance.sqrt()
    }

    pub fn in_points(self) -> Mean {
        Mean { value: 100.0 * self.value, variance: 1e4 * self.variance }
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = f.precision().unwrap_or(1);
        write!(f, "{:.digits$} ± {:.digits$}", self.value, self.margin())
    }
}
