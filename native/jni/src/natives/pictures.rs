//! Turning pictures into a model's input.

use garret_base::{Result, bail, ensure};
use garret_picture::antialias::Smoothing;
use garret_picture::framing::{Framing, Sizing};
use garret_picture::interpolation::Interpolation;
use garret_picture::picture::Layout;
use garret_picture::transform::{Channels, Filter, Photo, Transform};
use garret_tensor::{Context, NDArray, Value};

use crate::edge::{Bytes, JavaArray, natives, to_index};

natives! { "FastLib", throwing;
    fn transformPictures(
        env, settings: Vec<i32>, mean: Vec<f32>, deviation: Vec<f32>, contents: Vec<Bytes>, forms: Vec<i32>,
        placements: JavaArray<f64>,
    ) -> NDArray {
        let forms = indices(&forms, "a picture's size")?;
        ensure!(forms.len() == 4 * contents.len(), "each picture needs four numbers for its form");
        let photos = contents.iter().zip(forms.as_chunks::<4>().0).map(|(Bytes(samples), &form)| match form {
            [0, ..] => Photo::Encoded(samples),
            [kind, height, width, channels] => {
                Photo::Pixels { samples, layout: Layout { height, width, channels }, is_bgr: kind == 2 }
            }
        });
        let (batch, framings) = transform(&settings, mean, deviation)?.apply(&photos.collect::<Vec<_>>())?;
        let placement = |framing: &Framing| {
            let Framing { photo, input, .. } = framing;
            let sizes = [photo.width, photo.height, input.width, input.height].map(|length| length as f64);
            sizes.into_iter().chain(framing.edges())
        };
        placements.copy_from(env, 0, &framings.iter().flat_map(placement).collect::<Vec<_>>())?;
        Ok(NDArray::new(Value::from(batch), Context::CPU))
    }
}

fn indices(numbers: &[i32], what: &str) -> Result<Vec<usize>> {
    numbers.iter().map(|&number| to_index(number, what)).collect()
}

fn transform(settings: &[i32], mean: Vec<f32>, deviation: Vec<f32>) -> Result<Transform> {
    let [sizing, width, height, crop_width, crop_height, filter, channels, layout, padding] =
        indices(settings, "a transform's setting")?[..]
    else {
        bail!("a transform has 9 settings, not {}", settings.len());
    };
    let sizings = [
        Sizing::Unchanged,
        Sizing::Shorter { side: width.max(1), longest: Some(height).filter(|&longest| longest > 0) },
        Sizing::Stretch([height, width]),
        Sizing::Cover([height, width]),
        Sizing::Letterbox([height, width]),
    ];
    let filters = [
        Filter::Pillow(Smoothing::Bilinear),
        Filter::Pillow(Smoothing::Bicubic),
        Filter::OpenCv(Interpolation::NearestCentre),
        Filter::OpenCv(Interpolation::Linear),
        Filter::AreaOrCubic,
    ];
    let orders = [Channels::Rgb, Channels::Bgr, Channels::Grey];
    let (Some(&sizing), Some(&filter), Some(&channels), Ok(padding)) =
        (sizings.get(sizing), filters.get(filter), orders.get(channels), padding.try_into())
    else {
        bail!("these are not a transform's settings: {settings:?}");
    };
    let crop = (crop_width > 0).then_some([crop_height, crop_width]);
    Ok(Transform { sizing, crop, filter, padding, channels, is_planar: layout == 0, mean, deviation })
}
