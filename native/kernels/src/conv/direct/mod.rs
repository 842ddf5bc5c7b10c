//! Convolution as a matrix product whose rows are windows, read in place from the image.

mod product;
mod regions;
mod staging;
pub(super) mod weights;

use garret_base::isa::Isa;
use garret_base::parallel::{self, TASK_WORK, share};

use crate::elementwise::Levels;
use crate::epilogue::Destination;
use crate::format::Format;
use crate::gemm::block::{TILE_ROWS, is_for_amx, tile_width};
use crate::window::{Axis, Geometry, volume};
use product::{BAND, Product};
use regions::Regions;
pub use staging::Source;
pub(super) use staging::Staging;
use weights::Weights;

/// Words of weights up to this many stay in cache while the pixels pass by; more are streamed past the pixels.
const RESIDENT_WEIGHTS: usize = 24 << 10;
/// Enough tasks for each thread that a slow one can be relieved.
const TASKS_PER_THREAD: usize = 8;
/// The fewest pixels that are worth a band.
const FEWEST_PIXELS: usize = 8 * TILE_ROWS;
/// More results than one core's cache keeps.
const LARGE_OUTPUT: usize = 1 << 18;

#[derive(Debug)]
pub(super) struct Direct {
    weights: Weights,
    /// That in which the images are multiplied.
    format: Format,
    /// Unless the images are read as they come.
    staging: Option<Staging>,
    regions: Regions,
}

/// Whether only the taps within the image are multiplied. Otherwise the image is copied, with its padding.
pub(super) fn skips_padding(geometry: &Geometry, isa: Isa, format: Format) -> bool {
    let line = format.words(geometry.in_channels / geometry.groups);
    // The few pixels of an edge would leave most of an AMX tile empty.
    geometry.taps() <= 27 && !is_for_amx(isa, format) && (line >= 16 || geometry.share_inside() < 0.7)
}

impl Direct {
    /// `levels` are those that a source with a factor is rounded to.
    pub fn new(
        mut geometry: Geometry,
        isa: Isa,
        source: Source,
        format: Format,
        levels: Option<Levels>,
    ) -> Direct {
        if geometry.axes().iter().all(Axis::is_pointwise) && !source.has_planes {
            geometry = Geometry {
                groups: geometry.groups,
                ..Geometry::dense(geometry.in_channels, geometry.out_channels)
            };
        }
        let staging = Staging::new(geometry, source, format, levels, !skips_padding(&geometry, isa, format));
        let regions = Regions::new(staging.staged, isa);
        Direct {
            weights: Weights::new(&geometry, isa, format),
            format,
            staging: staging.unless_idle(),
            regions,
        }
    }

    /// For so many elements of images.
    pub fn scratch_len(&self, input_len: usize) -> usize {
        self.staging.as_ref().map_or(0, |staging| staging.len(input_len))
    }

    /// # Safety
    /// The slices and the destination must have the lengths that the geometry implies for `pixels` results.
    pub unsafe fn run(
        &self,
        pixels: usize,
        (input, row_factors): (&[f32], Option<&[f32]>),
        packed: &[f32],
        to: &Destination,
        scratch: &mut [f32],
    ) {
        let (Weights { isa, groups, filters, .. }, geometry) = (self.weights, &self.regions.geometry);
        let input = match &self.staging {
            Some(staging) => {
                let staged = &mut scratch[..pixels / geometry.output_pixels() * geometry.input_len()];
                staging.run(isa, input, row_factors, staged);
                staged
            }
            None => input,
        };
        let instructions_per_word = match self.format {
            Format::Int16 => 2,
            Format::Uint8 | Format::Int8 if !isa.multiplies_bytes() => 3,
            _ => 1,
        };
        let work = volume([pixels.max(TILE_ROWS), packed.len(), instructions_per_word]);
        let threads = parallel::threads().min(work / (2 * TASK_WORK)).max(1);
        // Each task of AMX gathers its rows again.
        let each = if is_for_amx(isa, self.format) { 1 } else { TASKS_PER_THREAD };
        let wanted = if threads == 1 { 1 } else { (work / TASK_WORK).min(each * threads) };
        let wanted = wanted.next_multiple_of(threads).div_ceil(groups);
        let is_streaming = packed.len() / groups > RESIDENT_WEIGHTS;
        let unit = if pixels <= 2 { 8 * isa.lanes() } else { tile_width(isa) };
        let (units, mut bands) = (filters.div_ceil(unit), pixels.div_ceil(BAND));
        // A thread that keeps its pixels from layer to layer finds them in its own cache. But each then reads
        // all weights, which takes many pixels to hide.
        let by_filters = pixels < FEWEST_PIXELS * threads && units >= threads;
        if !by_filters {
            let more = if is_streaming { wanted.div_ceil(units) } else { wanted };
            bands = bands
                .max(more.min(pixels / FEWEST_PIXELS))
                .next_multiple_of(threads.div_ceil(groups))
                .min(pixels);
        }
        let across = wanted.div_ceil(bands);
        let across = if by_filters { across.next_multiple_of(threads) } else { across }.min(units);
        let is_large = volume([pixels, filters, groups]) > LARGE_OUTPUT * threads;
        let product = Product {
            layer: self.weights,
            format: self.format,
            regions: &self.regions,
            input,
            packed,
            to,
            is_streaming,
            is_large,
        };
        parallel::with_max_threads(threads, || {
            parallel::for_each(groups * bands * across, |task| {
                let columns = groups * across;
                let (band, column) =
                    if by_filters { (task % bands, task / bands) } else { (task / columns, task % columns) };
                let cols = share(filters, unit, across, column % across);
                let (own, next_col) = (
                    share(pixels, if bands > threads { TILE_ROWS } else { 1 }, bands, band),
                    cols.end % filters,
                );
                // SAFETY: the caller's promise; tasks have different pixels, groups or columns.
                unsafe { product.compute(column / across, own, cols, next_col) };
            });
        });
    }
}
