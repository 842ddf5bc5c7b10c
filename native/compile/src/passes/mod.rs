//! The passes. Each is a list of small rules, applied from the first node to the last until none applies.

mod algebra;
mod attention;
mod epilogues;
mod formulas;
mod layers;
mod narrow;
mod rows;
mod site;
mod sources;
mod sweep;
mod views;

use garret_base::isa::Isa;
use garret_base::precision::Precision;
use garret_base::settings;
use garret_ir::function::Function;

use site::{Evaluate, Rule};
use sweep::{Rewriter, print};

macro_rules! rules {
    ($($module:ident::$rule:ident),+ $(,)?) => { &[$((stringify!($rule), $module::$rule as Rule)),+] };
}

/// What a function is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    Inference(Precision),
    Training,
}

type Rules = &'static [(&'static str, Rule)];

/// At a node, the first rule that applies wins.
const FUSE: Rules = rules![
    views::compose,
    views::pick_from_concat,
    views::product_through_views,
    views::concat_in_storage_order,
    views::reduce_in_storage_order,
    formulas::read_through_view,
    formulas::inline_number,
    formulas::drop_factor_of_one,
    formulas::compute_before_repeating,
    formulas::follow_storage_order,
    formulas::recompute,
    rows::extent,
    rows::softmax,
    rows::normalize,
    rows::scale_in_normalize,
    layers::dense_from_product,
    epilogues::absorb_formula,
    formulas::join,
    attention::fuse,
    attention::write_through_view,
];

const BF16: Rules = rules![narrow::multiply_in_bf16];
const TRAINING: Rules = rules![layers::pack_for_one_run];
const NARROW: Rules =
    rules![narrow::read_narrow, narrow::write_narrow, narrow::pool_narrow, narrow::keep_levels];
const SOURCES: Rules = rules![sources::read_planes, sources::round_on_entry];
const WIDEN: Rules = rules![narrow::write_wide];
const CHAIN: Rules = rules![layers::chain];

fn passes(goal: Goal) -> impl Iterator<Item = (&'static str, Rules)> {
    let own = match goal {
        Goal::Inference(Precision::Bfloat16) if Isa::current().multiplies_bf16() => Some(("bf16", BF16)),
        Goal::Inference(_) => None,
        Goal::Training => Some(("training", TRAINING)),
    };
    let later = [("narrow", NARROW), ("sources", SOURCES), ("widen", WIDEN), ("chain", CHAIN)];
    [("fuse", FUSE)].into_iter().chain(own).chain(later)
}

/// Kernels need these, so they apply however many rewrites are allowed.
const LEGALIZE: Rules = rules![formulas::gather_scattered_operands];

/// Rules that undid each other would never end. Real graphs need under ten for each value.
const MOST_REWRITES_PER_VALUE: usize = 100;

pub fn optimize(function: &mut Function, goal: Goal, evaluate: &mut Evaluate) {
    for id in function.order.clone() {
        function.node_mut(id).regions.iter_mut().for_each(|body| optimize(body, goal, evaluate));
    }
    print("lowering", function);
    let allowed = settings::max_rewrites().min(MOST_REWRITES_PER_VALUE * function.value_count());
    let mut rewriter = Rewriter { function, evaluate, allowed, is_training: goal == Goal::Training };
    for (name, rules) in passes(goal) {
        while rewriter.sweep(rules) {}
        print(name, rewriter.function);
    }
    rewriter.allowed = usize::MAX;
    rewriter.sweep(LEGALIZE);
    print("legalize", rewriter.function);
}
