//! OpenCV's interpolation methods, as weights along one axis.

use std::f64::consts::PI;

use garret_base::{Result, bail};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    /// The source pixel under the target pixel's top left corner.
    Nearest,
    /// The source pixel under the target pixel's centre.
    NearestCentre,
    Linear,
    Cubic,
    Area,
    Lanczos,
}

impl Interpolation {
    pub fn from_code(code: i64) -> Result<Self> {
        Ok(match code {
            0 => Self::Nearest,
            1 | 5 => Self::Linear,
            2 => Self::Cubic,
            3 => Self::Area,
            4 => Self::Lanczos,
            6 => Self::NearestCentre,
            _ => bail!(
                "there is no interpolation {code}: use 0 nearest, 1 linear, 2 cubic, 3 area, 4 Lanczos, \
                 5 exact linear or 6 exact nearest"
            ),
        })
    }

    /// The weights of the pixels around a point that lies `fraction` past a pixel, and how many of
    /// them come before that pixel.
    pub(crate) fn weights(self, fraction: f64) -> (usize, Vec<f64>) {
        match self {
            Self::Nearest | Self::NearestCentre => (0, vec![1.0]),
            Self::Linear | Self::Area => (0, vec![1.0 - fraction, fraction]),
            Self::Cubic => {
                (1, (0..4).map(|tap| cubic((fraction + 1.0 - f64::from(tap)).abs(), -0.75)).collect())
            }
            Self::Lanczos => {
                let raw: Vec<f64> = (0..8).map(|tap| lanczos(fraction + 3.0 - f64::from(tap))).collect();
                let total: f64 = raw.iter().sum();
                (3, raw.iter().map(|weight| weight / total).collect())
            }
        }
    }
}

/// Keys' kernel, whose sharpness OpenCV and Pillow choose differently.
pub(crate) fn cubic(distance: f64, sharpness: f64) -> f64 {
    if distance <= 1.0 {
        ((sharpness + 2.0) * distance - (sharpness + 3.0)) * distance * distance + 1.0
    } else {
        sharpness * (((distance - 5.0) * distance + 8.0) * distance - 4.0)
    }
}

fn lanczos(distance: f64) -> f64 {
    let angle = PI * distance;
    if angle.abs() < 1e-9 { 1.0 } else { 4.0 * angle.sin() * (angle / 4.0).sin() / (angle * angle) }
}
