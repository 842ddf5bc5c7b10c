//! Decoding JPEG, PNG, BMP and TIFF to 8 bits.

use std::io::Cursor;

use garret_tensor::{Buf, Error, Result, bail, ensure, error};
use image::{ImageDecoder, ImageFormat, ImageReader};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::color::luma;
use super::picture::{Layout, MAX_PIXELS, Picture};
use super::resize::Sample;

/// Whether to turn a photo as its Exif data says. MXNet's iterators do, and its operators do not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Orientation {
    AsStored,
    Upright,
}

/// Decodes to 1 (grey), 3 (RGB) or 4 (RGBA) channels.
pub fn decode(encoded: &[u8], channels: usize, orientation: Orientation) -> Result<Picture> {
    let format = image::guess_format(encoded).ok().filter(ImageFormat::reading_enabled);
    let Some(format) = format else {
        garret_tensor::formats::file::refuse_stand_ins(encoded)?;
        bail!("at byte 0: this is not a JPEG, PNG, BMP or TIFF picture");
    };
    let mut cursor = Cursor::new(encoded);
    let decoded = decode_from(&mut cursor, format, channels, orientation);
    decoded.map_err(|cause| error!("within the first {} bytes: {cause}", cursor.position()))
}

fn decode_from(
    encoded: &mut Cursor<&[u8]>,
    format: ImageFormat,
    channels: usize,
    orientation: Orientation,
) -> Result<Picture> {
    let content = *encoded.get_ref();
    let mut reader = ImageReader::with_format(encoded, format);
    let mut limits = image::Limits::default();
    // Room for the largest picture with four channels of 16 bits.
    limits.max_alloc = Some(8 * MAX_PIXELS as u64);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(Error::new)?;
    let (width, height) = decoder.dimensions();
    let layout = Layout::new(height as usize, width as usize, channels)?;
    // The JPEG decoder would fill in what a truncated file lacks, with grey.
    ensure!(
        format != ImageFormat::Jpeg || jpeg_is_whole(content),
        "the JPEG picture is cut short at byte {}",
        content.len()
    );
    let color = decoder.color_type();
    let stored_channels = usize::from(color.channel_count());
    let depth = usize::from(color.bytes_per_pixel()) / stored_channels;
    ensure!(depth <= 2, "pictures of floating-point samples are not supported");
    let turn = match orientation {
        Orientation::Upright => decoder.orientation().map_or(1, |turn| turn.to_exif()),
        Orientation::AsStored => 1,
    };
    let brightness = (format == ImageFormat::Jpeg && channels == 1).then(|| jpeg_brightness(content, layout));
    let picture = match brightness.transpose()?.flatten() {
        Some(picture) => picture,
        None => {
            let mut stored = Buf::zeros([layout.height, layout.width, stored_channels * depth])?;
            decoder.read_image(&mut stored).map_err(Error::new)?;
            converted(stored, stored_channels, depth, layout)?
        }
    };
    if turn == 1 { Ok(picture) } else { turned(&picture, turn) }
}

/// The grey plane that most JPEG files store. Their colours are clipped, so it cannot be had from those.
fn jpeg_brightness(encoded: &[u8], layout: Layout) -> Result<Option<Picture>> {
    let options = DecoderOptions::default().set_strict_mode(false).jpeg_set_out_colorspace(ColorSpace::Luma);
    let options = options.set_max_width(layout.width).set_max_height(layout.height);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(encoded), options);
    decoder.decode_headers().map_err(Error::new)?;
    if decoder.input_colorspace() != Some(ColorSpace::YCbCr) {
        return Ok(None);
    }
    let mut picture = Picture::filled(layout, 0)?;
    decoder.decode_into(&mut picture.samples).map_err(Error::new)?;
    Ok(Some(picture))
}

fn converted(stored: Buf<u8>, stored_channels: usize, depth: usize, layout: Layout) -> Result<Picture> {
    if (stored_channels, depth) == (layout.channels, 1) {
        return Ok(Picture { layout, samples: stored });
    }
    let mut picture = Picture::filled(layout, 0)?;
    let pixels = picture.samples.chunks_exact_mut(layout.channels);
    for (pixel, source) in pixels.zip(stored.chunks_exact(stored_channels * depth)) {
        // The high byte of a little-endian sample is its last.
        let sample = |channel: usize| source[channel * depth + depth - 1];
        let [red, green, blue] = if stored_channels < 3 { [0; 3] } else { [0, 1, 2] }.map(sample);
        let alpha = if stored_channels.is_multiple_of(2) { sample(stored_channels - 1) } else { u8::MAX };
        match pixel {
            [grey] => *grey = u8::nearest(luma([red, green, blue].map(f32::from))),
            _ => pixel.iter_mut().zip([red, green, blue, alpha]).for_each(|(to, from)| *to = from),
        }
    }
    Ok(picture)
}

/// Undoes an Exif orientation from 2 to 8.
fn turned(picture: &Picture, turn: u8) -> Result<Picture> {
    let Layout { height, width, channels } = picture.layout;
    let transposed = turn >= 5;
    let layout = if transposed { Layout { height: width, width: height, channels } } else { picture.layout };
    let mut target = Picture::filled(layout, 0)?;
    for (index, pixel) in target.samples.chunks_exact_mut(channels).enumerate() {
        let (y, x) = (index / layout.width, index % layout.width);
        let (row, column) = if transposed { (x, y) } else { (y, x) };
        let row = if matches!(turn, 3 | 4 | 6 | 7) { height - 1 - row } else { row };
        let column = if matches!(turn, 2 | 3 | 7 | 8) { width - 1 - column } else { column };
        pixel.copy_from_slice(&picture.samples[(row * width + column) * channels..][..channels]);
    }
    Ok(target)
}

/// Whether the markers lead to the end of the image. Segments are skipped, as they may hold thumbnails.
fn jpeg_is_whole(mut rest: &[u8]) -> bool {
    const END_OF_IMAGE: u8 = 0xD9;
    while let Some(marker) = rest.iter().position(|&byte| byte == 0xFF) {
        rest = &rest[marker + 1..];
        match *rest {
            [END_OF_IMAGE, ..] => return true,
            // Stuffing, fill, and the markers that have no segment.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => {}
            [_, high, low, ..] => {
                rest = rest.get(1 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or(&[])
            }
            _ => break,
        }
    }
    false
}
