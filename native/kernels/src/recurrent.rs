//! The sequential half of a recurrent layer. The products with the input are made beforehand, all at once.

use std::ops::Range;
use std::sync::OnceLock;

use garret_base::isa::Isa;
use garret_base::parallel::{self, SharedMut, TASK_WORK, share};
use garret_base::{Result, stop};

use crate::conv::{Arithmetic, Filters, Weights};
use crate::elementwise::Levels;
use crate::format::{Conversion, Format};
use crate::gemm::block::{Block, Segment, TILE_ROWS, panel_width};
use crate::gemm::multiply;
use crate::math::functions::{sigmoid, tanh};
use crate::scratch;
use crate::simd::{Group, Vector, dispatch};
use crate::window::Geometry;

/// The most sequences that are multiplied at a time.
const BAND: usize = 8 * TILE_ROWS;
/// Words of weights that stay in one core's cache.
const CACHED_WEIGHTS: usize = 1 << 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Relu,
    Tanh,
    /// Gates in the order reset, update, candidate; the reset applies after the product and its bias.
    Gru,
    /// Gates in the order input, forget, candidate, output.
    Lstm,
}

impl Cell {
    pub fn gates(self) -> usize {
        match self {
            Cell::Relu | Cell::Tanh => 1,
            Cell::Gru => 3,
            Cell::Lstm => 4,
        }
    }
}

/// One direction of one layer. It keeps the instruction set in use when it was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Recurrence {
    cell: Cell,
    hidden: usize,
    isa: Isa,
    arithmetic: Arithmetic,
}

/// A batch of sequences, with steps as the outer axis.
pub struct Sequences<'a> {
    /// For each step and sequence, every gate's product with the input, plus its bias.
    pub projected: &'a [f32],
    /// The hidden state before the first step.
    pub initial: &'a [f32],
    /// An LSTM's cell state, which is updated in place. Empty for other cells.
    pub memory: &'a mut [f32],
    /// Receives the hidden state for each step and sequence.
    pub output: &'a mut [f32],
    /// Whether to go from the last step to the first.
    pub reverse: bool,
}

impl Recurrence {
    pub fn new(cell: Cell, hidden: usize) -> Recurrence {
        assert!(hidden > 0);
        Recurrence { cell, hidden, isa: Isa::current(), arithmetic: Arithmetic::Float32 }
    }

    /// An LSTM whose hidden states are levels of uint8, its weights int8 and its projections whole sums.
    /// Its bias has three rows, which are subtracted from a gate's sum, multiply it and are added to it, and
    /// then the scale and the shift of the levels.
    pub fn of_levels(hidden: usize) -> Recurrence {
        Recurrence { arithmetic: Arithmetic::Integer(Levels::Uint8), ..Recurrence::new(Cell::Lstm, hidden) }
    }

    /// The same with products of bfloat16, if that is another and the CPU has them.
    pub fn in_bf16(self) -> Option<Recurrence> {
        let narrow = Recurrence { arithmetic: Arithmetic::Bfloat16, ..self };
        (self.arithmetic == Arithmetic::Float32 && narrow.format() == Format::Bf16).then_some(narrow)
    }

    /// That in which it multiplies.
    pub fn format(&self) -> Format {
        self.arithmetic.format(self.isa, self.hidden, self.hidden)
    }

    /// Hidden units that are computed together: enough panels to keep the multipliers busy for one sequence.
    fn unit_block(&self) -> usize {
        8 * self.isa.lanes()
    }

    /// Each gate is a group.
    fn geometry(&self) -> Geometry {
        let (groups, len) = (self.cell.gates(), self.hidden.saturating_mul(self.cell.gates()));
        Geometry { groups, ..Geometry::dense(len, len) }
    }

    fn weights(&self) -> Weights {
        Weights::new(&self.geometry(), self.isa, self.format())
    }

    pub fn packed_len(&self) -> usize {
        self.weights().len()
    }

    /// Packs the state's weights, given as (gate, unit, previous unit).
    pub fn pack(&self, weights: &[f32], packed: &mut [f32]) {
        assert!(weights.len() == self.cell.gates() * self.hidden.pow(2) && packed.len() == self.packed_len());
        self.weights()
            .pack(Filters { values: weights, geometry: &self.geometry(), are_mirrored: false }, packed);
    }

    pub fn can_unpack(&self) -> bool {
        self.weights().can_unpack()
    }

    /// Gives back exactly what was packed.
    pub fn unpack(&self, packed: &[f32], weights: &mut [f32]) {
        self.weights().unpack(packed, weights);
    }

    /// Whether so many sequences keep all threads busy.
    fn fills_threads(&self, batch: usize) -> bool {
        batch >= TILE_ROWS * parallel::threads() || self.threads_by_units(batch) == parallel::threads()
    }

    fn threads_by_units(&self, batch: usize) -> usize {
        let work = batch.max(TILE_ROWS).saturating_mul(self.packed_len());
        parallel::threads().min(work / TASK_WORK).clamp(1, self.hidden.div_ceil(self.unit_block()))
    }

    /// For each direction.
    pub fn input_count(&self) -> usize {
        4 + usize::from(self.cell == Cell::Lstm)
    }

    /// Runs the directions of a layer, and the second from the last step to the first. `inputs` has for each
    /// the products with the input, the packed weights, the bias, the hidden state and an LSTM's memory.
    /// Each has an equal part of `output`: its hidden states, and then the last memory.
    pub fn run_directions(&self, inputs: &[&[f32]], output: &mut [f32]) -> Result<()> {
        // Only the caller's thread is watched, so it tells the others.
        let stopped = OnceLock::new();
        let goes_on = || stopped.get().is_none() && stop::check().map_err(|cause| stopped.set(cause)).is_ok();
        let count = self.input_count();
        let (directions, batch) = (inputs.len() / count, inputs[3].len() / self.hidden);
        let run = |direction: usize, output: &mut [f32]| {
            let own = &inputs[direction * count..][..count];
            let first_memory = own.get(4).copied().unwrap_or_default();
            let (output, memory) = output.split_at_mut(output.len() - first_memory.len());
            memory.copy_from_slice(first_memory);
            let reverse = direction == 1;
            self.run(
                own[1],
                own[2],
                Sequences { projected: own[0], initial: own[3], memory, output, reverse },
                &goes_on,
            )
        };
        let len = output.len() / directions;
        if parallel::threads() <= directions || !self.fills_threads(batch) {
            parallel::for_each_chunk_mut(output, len, run)
        } else {
            output.chunks_mut(len).enumerate().for_each(|(direction, output)| run(direction, output))
        }
        stopped.into_inner().map_or(Ok(()), Err)
    }

    /// Runs steps while `goes_on`. `bias` is added to the products with the state.
    pub fn run(
        &self,
        packed: &[f32],
        bias: &[f32],
        sequences: Sequences,
        goes_on: &(dyn Fn() -> bool + Sync),
    ) {
        let Sequences { projected, initial, memory, output, reverse } = sequences;
        let (hidden, gate_len) = (self.hidden, self.cell.gates() * self.hidden);
        let (batch, rows) = (initial.len() / hidden, projected.len() / gate_len);
        assert!(bias.len() == if self.arithmetic.is_integer() { 3 * gate_len + 2 } else { gate_len });
        assert!(packed.len() == self.packed_len() && initial.len() == batch * hidden);
        assert!(projected.len() == rows * gate_len && rows.is_multiple_of(batch));
        assert!(memory.len() == if self.cell == Cell::Lstm { initial.len() } else { 0 });
        assert!(output.len() == rows * hidden);
        let (steps, blocks) = (rows / batch.max(1), hidden.div_ceil(self.unit_block()));
        let (memory, output, weights) = (SharedMut::new(memory), SharedMut::new(output), self.weights());
        let time = |turn: usize| if reverse { steps - 1 - turn } else { turn };
        let take_step = |turn: usize, sequences: Range<usize>, blocks: Range<usize>| {
            let state_at = |turn: usize| output.ptr().wrapping_add(time(turn) * batch * hidden);
            let step = Step {
                layer: *self,
                weights,
                packed,
                bias,
                projected: &projected[time(turn) * batch * gate_len..],
                previous: if turn == 0 { initial.as_ptr() } else { state_at(turn - 1).cast_const() },
                memory: memory.ptr(),
                output: state_at(turn),
            };
            for first in sequences.clone().step_by(BAND) {
                // SAFETY: the lengths were checked; a task writes only its own units and sequences of this step.
                unsafe {
                    step.compute(blocks.clone(), first..sequences.end.min(first + BAND), turn % 2 == 1)
                };
            }
        };
        // Threads that divide the sequences need not wait for each other at each step, but all read all weights.
        let (by_units, by_sequences) =
            (self.threads_by_units(batch), parallel::threads().min(batch / TILE_ROWS));
        if by_sequences > by_units || (by_sequences == by_units && packed.len() <= CACHED_WEIGHTS) {
            return parallel::for_each(by_sequences, |part| {
                (0..steps)
                    .take_while(|_| goes_on())
                    .for_each(|turn| take_step(turn, share(batch, 1, by_sequences, part), 0..blocks))
            });
        }
        for turn in (0..steps).take_while(|_| goes_on()) {
            parallel::for_each(by_units, |part| take_step(turn, 0..batch, share(blocks, 1, by_units, part)));
        }
    }
}

struct Step<'a> {
    layer: Recurrence,
    weights: Weights,
    packed: &'a [f32],
    bias: &'a [f32],
    projected: &'a [f32],
    previous: *const f32,
    memory: *mut f32,
    output: *mut f32,
}

impl Step<'_> {
    /// Going back and forth over the weights meets those that are still in cache first.
    unsafe fn compute(&self, blocks: Range<usize>, sequences: Range<usize>, backwards: bool) {
        let (Recurrence { cell, hidden, isa, .. }, format) = (self.layer, self.layer.format());
        let (gates, width, depth) = (cell.gates(), self.layer.unit_block(), self.weights.depth());
        let lens = [
            sequences.len() * gates * width,
            if format == Format::F32 { 0 } else { sequences.len() * depth },
        ];
        scratch::with(scratch::total(lens), |buffer| {
            let [products, narrow] = scratch::divide(buffer, lens);
            // SAFETY: the previous state is complete and unchanging.
            let mut state = unsafe {
                std::slice::from_raw_parts(
                    self.previous.add(sequences.start * hidden),
                    sequences.len() * hidden,
                )
            };
            if format != Format::F32 {
                Conversion::new([Format::F32, format], hidden).run(isa, bytemuck::cast_slice(state), narrow);
                state = narrow;
            }
            let rows: [_; BAND] = std::array::from_fn(|row| state.as_ptr().wrapping_add(row * depth));
            let turned = |range: Range<usize>| {
                range.clone().map(move |at| if backwards { range.start + range.end - 1 - at } else { at })
            };
            for units in turned(blocks).map(|block| block * width..hidden.min((block + 1) * width)) {
                for gate in turned(0..gates) {
                    let (group, step) =
                        (&self.packed[gate * self.weights.group_len()..], self.weights.group_len() as isize);
                    let corrections = self.weights.all_corrections(format, group);
                    let panels = group[units.start * depth..].as_ptr();
                    let product = Block {
                        format,
                        rows: &rows[..sequences.len()],
                        segments: &[Segment::first(depth)],
                        panels,
                        panel_stride: panel_width(isa) * depth,
                        cols: units.len().next_multiple_of(isa.lanes()),
                        upcoming: panels.wrapping_offset(if backwards { -step } else { step }),
                        out: products[gate * width..].as_mut_ptr(),
                        out_stride: gates * width,
                        addend: corrections.map_or(std::ptr::null(), |all| all[units.start..].as_ptr()),
                        repeats_addend: true,
                        ..Block::PLAIN
                    };
                    // SAFETY: the rows hold the state, the panels are whole, and the products fit their buffer.
                    unsafe { multiply(isa, &product) };
                }
                // SAFETY: the caller owns these units of these sequences.
                unsafe { update(isa, self, sequences.clone(), units, products) };
            }
        });
    }
}

dispatch!(unsafe fn update = update_with(step: &Step, sequences: Range<usize>, units: Range<usize>, products: &[f32]));

#[inline(always)]
unsafe fn update_with<V: Vector>(
    step: &Step,
    sequences: Range<usize>,
    units: Range<usize>,
    products: &[f32],
) {
    let Recurrence { cell, hidden, arithmetic, .. } = step.layer;
    let (width, gate_len, has_integers) =
        (step.layer.unit_block(), cell.gates() * hidden, step.layer.format().is_integer());
    for (sequence, products) in sequences.zip(products.chunks_exact(cell.gates() * width)) {
        let projected = &step.projected[sequence * gate_len..];
        for unit in units.clone().step_by(V::LANES) {
            let (mut sums, mut from_state) = ([V::zero(); 4], V::zero());
            for (gate, sum) in sums.iter_mut().enumerate().take(cell.gates()) {
                let (at, product) =
                    (gate * hidden + unit, V::read(products, gate * width + unit - units.start));
                let (from_input, bias) = (V::read(projected, at), V::read(step.bias, at));
                if arithmetic.is_integer() {
                    let whole =
                        from_input + if has_integers { product.integers_to_floats() } else { product };
                    *sum = (whole - bias) * V::read(step.bias, gate_len + at)
                        + V::read(step.bias, 2 * gate_len + at);
                } else {
                    from_state = product + bias;
                    *sum = if cell == Cell::Gru && gate == 2 { from_input } else { from_input + from_state };
                }
            }
            let available = units.end - unit;
            // SAFETY: only this sequence's remaining units are touched.
            unsafe {
                let mut state = match cell {
                    Cell::Relu => sums[0].at_least(V::zero()),
                    Cell::Tanh => tanh(Group([sums[0]])).0[0],
                    Cell::Gru => {
                        let previous = V::load_upto(step.previous.add(sequence * hidden + unit), available);
                        let Group([reset, keep]) = sigmoid(Group([sums[0], sums[1]]));
                        let Group([candidate]) = tanh(Group([reset.mul_add(from_state, sums[2])]));
                        keep.mul_add(previous, (V::splat(1.0) - keep) * candidate)
                    }
                    Cell::Lstm => {
                        let slot = step.memory.add(sequence * hidden + unit);
                        let Group([write, keep, read]) = sigmoid(Group([sums[0], sums[1], sums[3]]));
                        let written = write * tanh(Group([sums[2]])).0[0];
                        let memory = keep.mul_add(V::load_upto(slot, available), written);
                        memory.store_upto(slot, available);
                        read * tanh(Group([memory])).0[0]
                    }
                };
                if let (Arithmetic::Integer(levels), &[.., scale, shift]) = (arithmetic, step.bias) {
                    state = levels.nearest(state * V::splat(scale) + V::splat(shift));
                }
                state.store_upto(step.output.add(sequence * hidden + unit), available);
            }
        }
    }
}
