//! Where a photo lands in a model's input: which part is resized, to what size, and what is cropped or padded.

use garret_base::Result;

use crate::picture::{Layout, Window};

/// A height and a width.
pub type Size = [usize; 2];

#[derive(Clone, Copy, Debug)]
pub enum Sizing {
    Unchanged,
    /// Keeps the proportions. The shorter side gets `side`, or less if the longer would pass `longest`.
    Shorter {
        side: usize,
        longest: Option<usize>,
    },
    Stretch(Size),
    /// Resizes the central part that has these proportions.
    Cover(Size),
    /// Keeps the proportions and the whole photo, and pads the rest.
    Letterbox(Size),
}

impl Sizing {
    /// The result's size, unless it depends on the photo.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Unchanged | Self::Shorter { .. } => None,
            Self::Stretch(size) | Self::Cover(size) | Self::Letterbox(size) => Some(size),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Framing {
    pub photo: Layout,
    /// The part of the photo that is resized.
    pub source: Window,
    pub resized: Size,
    /// The part of the resized picture that the input shows.
    pub kept: Window,
    /// The row and column of the input at which that part starts.
    pub corner: Size,
    pub input: Layout,
}

impl Framing {
    /// `crop` takes the centre of what `sizing` gives, and pads a side that is too short.
    pub fn new(photo: Layout, sizing: Sizing, crop: Option<Size>) -> Result<Self> {
        let own = [photo.height, photo.width];
        let scaled =
            |size: Size, scale: f64| size.map(|length| ((length as f64 * scale).round() as usize).max(1));
        let least_ratio = |a: Size, b: Size| f64::min(a[0] as f64 / b[0] as f64, a[1] as f64 / b[1] as f64);
        let (part, resized) = match sizing {
            Sizing::Unchanged => (own, own),
            Sizing::Shorter { side, longest } => (own, with_shorter_side(own, side, longest)),
            Sizing::Stretch(size) => (own, size),
            Sizing::Cover(size) => (scaled(size, least_ratio(own, size)), size),
            Sizing::Letterbox(size) => (own, scaled(own, least_ratio(size, own))),
        };
        let size = crop.or(sizing.size()).unwrap_or(resized);
        // torchvision rounds a crop's margin to even, and a padding down.
        let margin =
            |axis: usize| (resized[axis].saturating_sub(size[axis]) as f64 / 2.0).round_ties_even() as usize;
        let [height, width] = part;
        Ok(Self {
            photo,
            source: Window { top: (own[0] - height) / 2, left: (own[1] - width) / 2, height, width },
            resized,
            kept: Window {
                top: margin(0),
                left: margin(1),
                height: resized[0].min(size[0]),
                width: resized[1].min(size[1]),
            },
            corner: [0, 1].map(|axis| size[axis].saturating_sub(resized[axis]) / 2),
            input: Layout::new(size[0], size[1], photo.channels)?,
        })
    }

    /// The left, top, right and bottom edges of the input, in the photo's pixels. Padding lies outside the photo.
    pub fn edges(&self) -> [f64; 4] {
        let Self { source, resized, kept, corner, input, .. } = *self;
        let x = |at: usize| {
            source.left as f64
                + ((at + kept.left) as f64 - corner[1] as f64) * source.width as f64 / resized[1] as f64
        };
        let y = |at: usize| {
            source.top as f64
                + ((at + kept.top) as f64 - corner[0] as f64) * source.height as f64 / resized[0] as f64
        };
        [x(0), y(0), x(input.width), y(input.height)]
    }
}

/// Rounds down, as torchvision does.
fn with_shorter_side([height, width]: Size, side: usize, longest: Option<usize>) -> Size {
    let longer = side * height.max(width) / height.min(width);
    let (shorter, longer) = match longest {
        Some(longest) if longer > longest => ((longest * side / longer).max(1), longest),
        _ => (side, longer),
    };
    if width <= height { [longer, shorter] } else { [shorter, longer] }
}
