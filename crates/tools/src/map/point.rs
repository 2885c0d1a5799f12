//! Points on the page.

use std::ops::{Add, Mul, Sub};

use prithee_story::map::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point(pub f64, pub f64);

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl std::fmt::Display for Point {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{:.1} {:.1}", self.0, self.1)
    }
}

impl Point {
    pub fn scaled(self, (x, y): Cell) -> Self {
        Self(self.0 * f64::from(x), self.1 * f64::from(y))
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    pub fn unit(self) -> Self {
        if self.length() == 0.0 { Self(1.0, 0.0) } else { self * self.length().recip() }
    }

    pub fn across(self) -> Self {
        Self(-self.1, self.0)
    }
}

/// The point this share of the way along a cubic Bézier curve.
pub(super) fn on_curve([start, first, second, end]: [Point; 4], share: f64) -> Point {
    let rest = 1.0 - share;
    start * rest.powi(3) + (first * rest + second * share) * (3.0 * rest * share) + end * share.powi(3)
}
