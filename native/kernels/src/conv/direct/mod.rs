//! Convolution as a matrix product whose rows are windows, read in place from the image.

mod product;
mod regions;
mod staging;
pub(super) mod weights;

use garret_base::isa::Isa;
use garret_base::parallel::{self, TASK_WORK, share};

use crate::epilogue::Destination;
use crate::format::Format;
use crate::gemm::block::{TILE_ROWS, tile_width};
use crate::window::{Axis, Geometry, volume};
use product::{BAND, Product};
use regions::Regions;
use staging::Staging;
use weights::Weights;

/// Words of weights up to this many stay in cache while the pixels pass by; more are streamed past the pixels.
const RESIDENT_WEIGHTS: usize = 24 << 10;
/// Enough tasks for each thread that a slow one can be relieved.
const TASKS_PER_THREAD: usize = 8;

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
pub(super) fn skips_padding(geometry: &Geometry, format: Format) -> bool {
    let line = format.words(geometry.in_channels / geometry.groups);
    geometry.taps() <= 27 && (line >= 16 || geometry.share_inside() < 0.7)
}

impl Direct {
    /// The images come in the format `input`.
    pub fn new(mut geometry: Geometry, isa: Isa, [input, format]: [Format; 2]) -> Direct {
        if geometry.axes().iter().all(Axis::is_pointwise) {
            geometry = Geometry {
                groups: geometry.groups,
                ..Geometry::dense(geometry.in_channels, geometry.out_channels)
            };
        }
        let staging = Staging::new(geometry, [input, format], !skips_padding(&geometry, format));
        let regions = Regions::new(staging.staged());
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
        input: &[f32],
        packed: &[f32],
        to: &Destination,
        scratch: &mut [f32],
    ) {
        let (Weights { isa, groups, filters, .. }, geometry) = (self.weights, &self.regions.geometry);
        let input = match &self.staging {
            Some(staging) => {
                let staged = &mut scratch[..pixels / geometry.output_pixels() * geometry.input_len()];
                staging.run(isa, input, staged);
                staged
            }
            None => input,
        };
        let work = volume([pixels.max(TILE_ROWS), packed.len()]);
        let threads = parallel::threads().min(work / (2 * TASK_WORK)).max(1);
        let wanted = if threads == 1 { 1 } else { (work / TASK_WORK).min(TASKS_PER_THREAD * threads) };
        let wanted = wanted.next_multiple_of(threads).div_ceil(groups);
        let is_streaming = packed.len() / groups > RESIDENT_WEIGHTS;
        let unit = if pixels <= 2 { 8 * isa.lanes() } else { tile_width(isa) };
        let (units, mut bands) = (filters.div_ceil(unit), pixels.div_ceil(BAND));
        if !is_streaming || bands * units < wanted {
            bands = bands.max(
                wanted.div_ceil(if is_streaming { units } else { 1 }).min(pixels.div_ceil(8 * TILE_ROWS)),
            );
        }
        // Threads divide whichever is larger, weights or images, so that each reads only its part of it.
        let by_filters = packed.len() > input.len() && units >= threads;
        let mut across = wanted.div_ceil(bands);
        if by_filters {
            across = if bands > 1 { units } else { across.next_multiple_of(threads) };
        } else if bands > 1 {
            bands = bands.next_multiple_of(threads);
        }
        across = across.min(units);
        let product = Product {
            layer: self.weights,
            format: self.format,
            regions: &self.regions,
            input,
            packed,
            to,
            is_streaming,
        };
        parallel::with_max_threads(threads, || {
            parallel::for_each(groups * bands * across, |task| {
                let columns = groups * across;
                let (band, column) =
                    if by_filters { (task % bands, task / bands) } else { (task / columns, task % columns) };
                let cols = share(filters, unit, across, column % across);
                let next_col = if by_filters && band + 1 < bands { cols.start } else { cols.end % filters };
                // SAFETY: the caller's promise; tasks have different pixels, groups or columns.
                unsafe {
                    product.compute(column / across, share(pixels, TILE_ROWS, bands, band), cols, next_col)
                };
            });
        });
    }
}
