//! From photos to a model's input: decoding, resizing, cropping, normalizing and stacking.

use garret_base::{Result, ResultExt, ensure, parallel};
use garret_tensor::Buf;

use crate::antialias::Smoothing;
use crate::color::luma;
use crate::decode;
use crate::framing::{Framing, Size, Sizing};
use crate::interpolation::Interpolation;
use crate::picture::{Layout, Picture};
use crate::resize::Sample;

#[derive(Clone, Copy)]
pub enum Photo<'a> {
    /// The content of a file.
    Encoded(&'a [u8]),
    /// Rows of grey, of three colours, or of three colours and an alpha that is dropped.
    Pixels { samples: &'a [u8], layout: Layout, is_bgr: bool },
}

#[derive(Clone, Copy, Debug)]
pub enum Filter {
    Pillow(Smoothing),
    OpenCv(Interpolation),
    /// OpenCV's area to shrink, and its bicubic to enlarge.
    AreaOrCubic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channels {
    Rgb,
    Bgr,
    Grey,
}

pub struct Transform {
    pub sizing: Sizing,
    pub crop: Option<Size>,
    pub filter: Filter,
    /// The level, before normalizing, of what the photo does not cover.
    pub padding: u8,
    pub channels: Channels,
    /// NCHW, or else NHWC.
    pub is_planar: bool,
    /// One for all channels or one for each, in the result's order and on the scale of 0 to 255.
    pub mean: Vec<f32>,
    pub deviation: Vec<f32>,
}

impl Transform {
    /// The batch, and where each photo lies in it.
    pub fn apply(&self, photos: &[Photo]) -> Result<(Buf<f32>, Vec<Framing>)> {
        ensure!(!photos.is_empty(), "a batch needs at least one picture");
        let values = self.values_of_levels()?;
        for [height, width] in self.sizing.size().into_iter().chain(self.crop) {
            Layout::new(height, width, 1)?;
        }
        let framed = parallel::map(photos.len(), |index| match photos {
            [only] => self.frame(*only),
            _ => self.frame(photos[index]).within(|| format!("picture {index} of the batch")),
        });
        let (pictures, framings): (Vec<_>, Vec<_>) = framed.into_iter().collect::<Result<_>>()?;
        let input @ Layout { height, width, channels } = framings[0].input;
        for (index, Framing { input: other, .. }) in framings.iter().enumerate() {
            ensure!(
                *other == input,
                "picture {index} becomes {} x {}, and picture 0 {width} x {height}; a batch needs one size, so \
                 crop, stretch or letterbox them",
                other.width,
                other.height
            );
        }
        let mut batch = Buf::scratch(match self.is_planar {
            true => [photos.len(), channels, height, width],
            false => [photos.len(), height, width, channels],
        })?;
        parallel::for_each_chunk_mut(&mut batch, input.samples(), |index, target| {
            self.normalize(&pictures[index], &framings[index], &values, target)
        });
        Ok((batch, framings))
    }

    fn channel_count(&self) -> usize {
        if self.channels == Channels::Grey { 1 } else { 3 }
    }

    /// For each of the result's channels, what each level becomes.
    fn values_of_levels(&self) -> Result<Vec<[f32; 256]>> {
        let count = self.channel_count();
        for given in [self.mean.len(), self.deviation.len()] {
            ensure!(
                given == 1 || given == count,
                "a mean or deviation has {given} values for {count} channels"
            );
        }
        let values = |channel: usize| {
            let [mean, deviation] = [&self.mean, &self.deviation].map(|all| all[channel % all.len()]);
            std::array::from_fn(|level| (level as f32 - mean) / deviation)
        };
        Ok((0..count).map(values).collect())
    }

    /// The part of the photo that the input shows, at its size there, in grey or RGB.
    fn frame(&self, photo: Photo) -> Result<(Picture, Framing)> {
        let mut picture = match photo {
            Photo::Encoded(content) => decode(content, self.channel_count())?,
            Photo::Pixels { samples, layout, is_bgr } => {
                from_pixels(samples, layout, is_bgr, self.channel_count())?
            }
        };
        let framing @ Framing { photo, source, resized, kept, .. } =
            Framing::new(picture.layout, self.sizing, self.crop)?;
        if [source.height, source.width] != [photo.height, photo.width] {
            picture = picture.cropped(source)?;
        }
        let [height, width] = resized;
        let method = match self.filter {
            _ if resized == [source.height, source.width] => return Ok((picture.cropped(kept)?, framing)),
            Filter::Pillow(smoothing) => {
                return Ok((picture.smoothly_resized(resized, kept, smoothing)?, framing));
            }
            Filter::OpenCv(method) => method,
            Filter::AreaOrCubic if height < photo.height && width < photo.width => Interpolation::Area,
            Filter::AreaOrCubic => Interpolation::Cubic,
        };
        Ok((picture.resized(height, width, method)?.cropped(kept)?, framing))
    }

    fn normalize(&self, picture: &Picture, framing: &Framing, values: &[[f32; 256]], target: &mut [f32]) {
        let (Layout { height, width, channels }, [top, left]) = (framing.input, framing.corner);
        for (channel, values) in values.iter().enumerate() {
            let stored = if self.channels == Channels::Bgr { 2 - channel } else { channel };
            let (start, step) =
                if self.is_planar { (channel * height * width, 1) } else { (channel, channels) };
            if picture.layout != framing.input {
                let plane = target[start..].iter_mut().step_by(step).take(height * width);
                plane.for_each(|value| *value = values[usize::from(self.padding)]);
            }
            for (row, samples) in (top..).zip(picture.samples.chunks_exact(picture.layout.row_len())) {
                let targets = target[start + (row * width + left) * step..].iter_mut().step_by(step);
                for (value, &level) in targets.zip(samples[stored..].iter().step_by(channels)) {
                    *value = values[usize::from(level)];
                }
            }
        }
    }
}

/// A picture of 1 or 3 `channels`.
fn from_pixels(samples: &[u8], layout: Layout, is_bgr: bool, channels: usize) -> Result<Picture> {
    let Layout { height, width, channels: given } = layout;
    ensure!(matches!(given, 1 | 3 | 4), "pixels have 1, 3 or 4 channels, not {given}");
    let expected = Layout::new(height, width, given)?.samples();
    ensure!(
        samples.len() == expected,
        "{width} x {height} pixels of {given} channels take {expected} bytes, not {}",
        samples.len()
    );
    let mut picture = Picture::filled(Layout { channels, ..layout }, 0)?;
    let colours = samples.chunks_exact(given).map(|pixel| match *pixel {
        [blue, green, red, ..] if is_bgr => [red, green, blue],
        [red, green, blue, ..] => [red, green, blue],
        _ => [pixel[0]; 3],
    });
    match channels {
        1 => picture
            .samples
            .iter_mut()
            .zip(colours)
            .for_each(|(to, from)| *to = u8::nearest(luma(from.map(f32::from)))),
        _ => picture.samples.as_chunks_mut().0.iter_mut().zip(colours).for_each(|(to, from)| *to = from),
    }
    Ok(picture)
}
