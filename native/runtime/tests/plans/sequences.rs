use garret_symbol::Symbol;
use garret_tensor::Buf;

use crate::support::Maker;

const BATCH: usize = 2;
const HEADS: usize = 3;
const DEPTH: usize = 5;

/// (batch, steps, heads * depth) to (batch * heads, steps, depth), in one of its spellings.
fn split_heads(maker: &mut Maker, x: &Symbol) -> Symbol {
    let x = maker.op(&format!("Reshape shape=(0,0,{HEADS},{DEPTH})"), &[x]);
    let swap = maker.pick(&["transpose axes=(0,2,1,3)", "SwapAxis dim1=1 dim2=2"]);
    let x = maker.op(swap, &[&x]);
    maker.op("Reshape shape=(-3,0,0)", &[&x])
}

/// A softmax over scores of this shape, perhaps after a bias and perhaps up to given lengths.
fn weights(maker: &mut Maker, mut scores: Symbol, queries: usize, keys: usize) -> Symbol {
    match maker.between(0, 3) {
        0 => {
            let shape = maker.pick(&[[1, queries, keys], [BATCH * HEADS, 1, keys], [1, queries, 1]]);
            let bias = maker.input(&shape);
            scores = maker.op("broadcast_add", &[&scores, &bias]);
        }
        1 => {
            let bias = maker.input(&[BATCH, 1, 1, keys]);
            scores = maker.op(&format!("Reshape shape=(-4,{BATCH},{HEADS},0,0)"), &[&scores]);
            scores = maker.op("broadcast_add", &[&bias, &scores]);
            scores = maker.op("Reshape shape=(-3,0,0)", &[&scores]);
        }
        _ => {}
    }
    let weights = if maker.between(0, 2) == 0 {
        let flags = maker.input(&[1, queries, keys]);
        let mask = maker.chain(
            &flags,
            &["_greater_scalar scalar=-0.5", &format!("broadcast_axis axis=0 size={}", BATCH * HEADS)],
        );
        let hidden = maker.chain(&scores, &["ones_like", "_mul_scalar scalar=-1e18"]);
        let masked = maker.op("where", &[&mask, &scores, &hidden]);
        let shares = maker.op("softmax", &[&masked]);
        maker.op("elemwise_mul", &[&shares, &mask])
    } else if maker.coin() {
        let lengths =
            Buf::collect([BATCH * HEADS, queries], std::iter::repeat_with(|| maker.between(0, keys) as i32));
        let lengths = maker.input_of(lengths.unwrap().into());
        maker.op("softmax use_length=true", &[&scores, &lengths])
    } else {
        maker.op("softmax", &[&scores])
    };
    maker.op("Dropout p=0.1", &[&weights])
}

/// Its normalized result, and its weights.
pub fn attention(maker: &mut Maker) -> [Symbol; 2] {
    let (queries, keys, width) = (maker.between(1, 9), maker.between(1, 20), HEADS * DEPTH);
    let (x, memory) = (maker.input(&[BATCH, queries, width]), maker.input(&[BATCH, keys, 4]));
    let both = maker.op(&format!("FullyConnected flatten=false num_hidden={}", 2 * width), &[&memory]);
    let parts = maker.op("SliceChannel axis=2 num_outputs=2", &[&both]);
    let last = maker.op(&format!("slice_axis axis=-1 begin=-{width} end=None"), &[&both]);
    let values = maker.pick(&[parts.output(1).unwrap(), last]);
    let [mut q, k, v] = [&x, &parts.output(0).unwrap(), &values].map(|x| split_heads(maker, x));
    if maker.coin() {
        q = maker.op("_contrib_div_sqrt_dim", &[&q]);
    }
    let mut scores = maker.op("batch_dot transpose_b=true", &[&q, &k]);
    if maker.coin() {
        scores = maker.op("_div_scalar scalar=3", &[&scores]);
    }
    let weights = weights(maker, scores, queries, keys);
    let mut y = maker.op("batch_dot", &[&weights, &v]);
    let order = maker.pick(&["(0,2,1,3)", "(0,2,1,3)", "(2,0,1,3)", "(0,3,1,2)"]);
    for spelling in [
        &format!("Reshape shape=(-4,-1,{HEADS},0,0)"),
        &format!("transpose axes={order}"),
        "Reshape shape=(0,0,-3)",
        "LayerNorm",
    ] {
        y = maker.op(spelling, &[&y]);
    }
    [y, weights]
}

#[test]
fn attention_is_fused_in_its_usual_spellings() {
    for seed in 0..40 {
        let mut maker = Maker::new(seed);
        let [y, weights] = attention(&mut maker);
        let plan = maker.case(std::slice::from_ref(&y)).check();
        assert!(plan.contains("attention") && !plan.contains("product"), "{plan}");
        assert!(!maker.case(&[y, weights]).check().contains("attention"));
    }
}

#[test]
fn interleaved_attention_is_fused() {
    for seed in 0..16 {
        let mut maker = Maker::new(seed);
        let (steps, width) = (maker.between(1, 12), HEADS * DEPTH);
        let op = |name: &str| format!("_contrib_interleaved_matmul_{name} heads={HEADS}");
        let y = if seed % 2 == 0 {
            let all = maker.input(&[steps, BATCH, 3 * width]);
            let scores = maker.op(&op("selfatt_qk"), &[&all]);
            let weights = weights(&mut maker, scores, steps, steps);
            maker.op(&op("selfatt_valatt"), &[&all, &weights])
        } else {
            let (queries, memory) =
                (maker.input(&[steps, BATCH, width]), maker.input(&[7, BATCH, 2 * width]));
            let scores = maker.op(&op("encdec_qk"), &[&queries, &memory]);
            let weights = weights(&mut maker, scores, steps, 7);
            maker.op(&op("encdec_valatt"), &[&memory, &weights])
        };
        let plan = maker.case(&[y]).check();
        assert!(
            plan.contains("attention") && !plan.contains("product") && !plan.contains("reordering"),
            "{plan}"
        );
    }
}

#[test]
fn recurrent_layers_agree_with_the_plain_operator() {
    for seed in 0..24 {
        let mut maker = Maker::new(seed);
        let mode = ["lstm", "gru", "rnn_tanh", "rnn_relu"][seed as usize % 4];
        let (layers, both_ways, hidden, batch) =
            (maker.between(1, 3), maker.coin(), maker.between(1, 20), maker.between(1, 3));
        let state = [layers * (1 + usize::from(both_ways)), batch, hidden];
        let steps = maker.between(1, 5);
        let inputs = [
            maker.input(&[steps, batch, 6]),
            Symbol::variable("parameters"),
            maker.input(&state),
            maker.input(&state),
        ];
        let sizes = format!(
            "state_size={hidden} num_layers={layers} bidirectional={both_ways} state_outputs={}",
            maker.coin()
        );
        let y = maker
            .op(&format!("RNN mode={mode} {sizes}"), &inputs.each_ref()[..3 + usize::from(mode == "lstm")]);
        assert!(maker.case(&[y]).check().contains("recurrent"));
    }
}

#[test]
fn products_with_computed_constants_are_packed() {
    for transpose in [false, true] {
        let mut maker = Maker::new(5);
        let (x, matrix) = (maker.input(&[2, 3, 6]), maker.constant(&if transpose { [6, 4] } else { [4, 6] }));
        let matrix = maker.op("transpose", &[&matrix]);
        let y = maker.op(&format!("dot transpose_b={transpose}"), &[&x, &matrix]);
        let bias = maker.constant(&[4]);
        let y = maker.op("broadcast_add", &[&y, &bias]);
        let plan = maker.case(&[y]).check();
        assert!(plan.contains("dense + bias") && plan.lines().count() == 1, "{plan}");
    }
}

#[test]
fn attention_to_very_many_keys_takes_fewer_queries_at_a_time() {
    let mut maker = Maker::new(1);
    let [queries, keys, values] = [47, 100_000, 100_000].map(|rows| maker.input(&[1, rows, 2]));
    let scores = maker.op("batch_dot transpose_b=true", &[&queries, &keys]);
    let weights = maker.op("softmax", &[&scores]);
    let mixed = maker.op("batch_dot", &[&weights, &values]);
    assert!(maker.case(&[mixed]).check().contains("attention"));
}

#[test]
fn an_lstm_that_projects_or_clips_runs_as_a_loop() {
    let clips = "lstm_state_clip_min=-0.2 lstm_state_clip_max=0.3";
    for (options, width) in [
        ("projection_size=4".to_owned(), 4),
        (clips.to_owned(), 9),
        (format!("projection_size=4 {clips}"), 4),
    ] {
        let mut maker = Maker::new(6);
        let inputs = [
            maker.input(&[5, 2, 6]),
            Symbol::variable("parameters"),
            maker.input(&[4, 2, width]),
            maker.input(&[4, 2, 9]),
        ];
        let sizes = "state_size=9 num_layers=2 bidirectional=true state_outputs=true";
        let y = maker.op(&format!("RNN mode=lstm {sizes} {options}"), &inputs.each_ref());
        let plan = maker.case(&[y]).check();
        assert!(plan.contains("loop of 5 steps") && !plan.contains("packing"), "{plan}");
    }
}

#[test]
fn other_products_agree_with_the_plain_operators() {
    let products: [(&str, &[usize], &[usize]); 7] = [
        ("_npi_matmul", &[2, 1, 4, 5], &[3, 5, 6]),
        ("_npi_matmul", &[5], &[3, 5, 6]),
        ("_np_dot", &[2, 4, 5], &[3, 5, 6]),
        ("_npi_einsum num_args=2 subscripts=bqhd,bkhd->bhkq", &[2, 4, 3, 5], &[2, 6, 3, 5]),
        ("_linalg_gemm2 transpose_a=true alpha=2", &[2, 5, 4], &[2, 5, 6]),
        ("_linalg_gemm2 transpose_b=true axis=0", &[4, 2, 5], &[6, 2, 5]),
        ("dot transpose_a=true transpose_b=true", &[5, 4, 2], &[3, 6, 5]),
    ];
    for (spelling, left, right) in products {
        for is_constant in [false, true] {
            let mut maker = Maker::new(7);
            let (a, b) =
                (maker.input(left), if is_constant { maker.constant(right) } else { maker.input(right) });
            let y = maker.op(spelling, &[&a, &b]);
            let plan = maker.case(&[y]).check();
            assert!(plan.contains("product") || plan.contains("dense"), "{plan}");
        }
    }
}
