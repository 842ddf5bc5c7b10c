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

/// The pass that only runs at that precision.
const BF16: &str = "bf16";

/// At a node, the first rule that applies wins.
const PASSES: [(&str, &[(&str, Rule)]); 6] = [
    (
        "fuse",
        rules![
            views::compose,
            views::pick_from_concat,
            views::product_through_views,
            views::concat_in_storage_order,
            views::reduce_in_storage_order,
            formulas::read_through_view,
            formulas::inline_number,
            formulas::compute_before_repeating,
            formulas::follow_storage_order,
            rows::extent,
            rows::softmax,
            rows::normalize,
            rows::scale_in_normalize,
            layers::dense_from_product,
            epilogues::absorb_formula,
            formulas::join,
            attention::fuse,
            attention::write_through_view,
        ],
    ),
    (BF16, rules![narrow::multiply_in_bf16]),
    ("narrow", rules![narrow::read_narrow, narrow::write_narrow, narrow::pool_narrow, narrow::keep_levels]),
    ("sources", rules![sources::read_planes, sources::round_on_entry]),
    ("widen", rules![narrow::write_wide]),
    ("chain", rules![layers::chain]),
];

/// Kernels need these, so they apply however many rewrites are allowed.
const LEGALIZE: &[(&str, Rule)] = rules![formulas::gather_scattered_operands];

/// Rules that undid each other would never end. Real graphs need under ten for each value.
const MOST_REWRITES_PER_VALUE: usize = 100;

pub fn optimize(function: &mut Function, precision: Precision, evaluate: &mut Evaluate) {
    for id in function.order.clone() {
        function.node_mut(id).regions.iter_mut().for_each(|body| optimize(body, precision, evaluate));
    }
    print("lowering", function);
    let allowed = settings::max_rewrites().min(MOST_REWRITES_PER_VALUE * function.value_count());
    let mut rewriter = Rewriter { function, evaluate, allowed };
    let is_bf16 = precision == Precision::Bfloat16 && Isa::current().multiplies_bf16();
    for (name, rules) in PASSES.into_iter().filter(|pass| is_bf16 || pass.0 != BF16) {
        while rewriter.sweep(rules) {}
        print(name, rewriter.function);
    }
    rewriter.allowed = usize::MAX;
    rewriter.sweep(LEGALIZE);
    print("legalize", rewriter.function);
}
