//! Finding the integer layers in a quantized graph. Nodes that nothing reads afterwards are never linked.

use std::cmp::Reverse;
use std::collections::HashMap;

use garret_base::Result;
use garret_kernels::format::SMALL_WEIGHT;
use garret_ops_onnx::{data_type, keys};
use garret_tensor::{DType, Tensor};

use super::draft::{Draft, Step, Values};
use super::sums::{Grid, Sum};

pub fn rewrite(draft: &mut Draft, values: &mut Values) -> Result<()> {
    draft.nodes.iter_mut().flat_map(|node| &mut node.bodies).try_for_each(|body| rewrite(body, values))?;
    if !draft.nodes.iter().any(|node| {
        node.op.ends_with("Linear") || node.op.ends_with("Integer") || node.op.starts_with("QLinear")
    }) {
        return Ok(());
    }
    let graph = Links::new(draft, values);
    let floats: Vec<_> =
        (0..draft.nodes.len()).filter(|&at| graph.is_read_as_floats(&draft.nodes[at])).collect();
    let shifts: Vec<_> = (0..draft.nodes.len()).filter_map(|at| graph.needless_zero_point(at)).collect();
    for at in floats {
        draft.nodes[at].attributes.insert(keys::GIVES_FLOATS.to_owned(), "1".to_owned());
    }
    for (dtype, readers) in shifts {
        let zero = values.weight("zero_point", Tensor::zeros(dtype, [])?);
        readers.into_iter().for_each(|(node, input)| draft.nodes[node].inputs[input] = zero.clone());
    }
    let graph = Links::new(draft, values);
    let layers: Vec<_> = (0..draft.nodes.len())
        .filter_map(|at| graph.integer_layer(at).or_else(|| graph.pooling_of_levels(at)))
        .collect();
    let sums: Vec<_> = (0..draft.nodes.len()).filter_map(|at| graph.sum_of_levels(at)).collect();
    layers.into_iter().for_each(|(at, layer)| draft.nodes[at] = layer);
    for (at, sum) in sums {
        let mut steps = sum.steps(values)?;
        draft.nodes[at] = steps.pop().expect("a sum ends in a rounding");
        draft.nodes.extend(steps);
    }
    mark_small_weights(draft, values);
    Ok(())
}

fn mark_small_weights(draft: &mut Draft, values: &Values) {
    // As the kernels take them: those of uint8 less 128.
    let is_small = |levels: &Tensor| {
        let shift = if levels.dtype() == DType::U8 { 128 } else { 0 };
        let mut sizes = levels.bytes().iter().map(|&level| ((level ^ shift) as i8).unsigned_abs());
        matches!(levels.dtype(), DType::I8 | DType::U8) && sizes.all(|size| size <= SMALL_WEIGHT)
    };
    let mut known = HashMap::new();
    for node in &mut draft.nodes {
        let name = match &*node.op {
            "MatMulInteger" | "ConvInteger" => node.input(1),
            "QLinearMatMul" | "QLinearConv" => node.input(3),
            _ => continue,
        };
        if let Some((name, levels)) = values.weights.get_key_value(name)
            && *known.entry(name).or_insert_with(|| is_small(levels))
        {
            node.attributes.insert(keys::SMALL_WEIGHTS.to_owned(), "1".to_owned());
        }
    }
}

/// Who makes and who reads each value of one graph.
struct Links<'a> {
    nodes: &'a [Step],
    values: &'a Values,
    makers: HashMap<&'a str, usize>,
    /// The nodes that read it as their first input, and how often it is read in all.
    readers: HashMap<&'a str, (Vec<usize>, usize)>,
}

impl<'a> Links<'a> {
    fn new(draft: &'a Draft, values: &'a Values) -> Self {
        let mut links =
            Links { nodes: &draft.nodes, values, makers: HashMap::new(), readers: HashMap::new() };
        for (at, node) in draft.nodes.iter().enumerate().filter(|(_, node)| node.lacks.is_none()) {
            links
                .makers
                .extend(node.outputs.iter().filter(|name| !name.is_empty()).map(|name| (&**name, at)));
            links.readers.entry(node.input(0)).or_default().0.push(at);
        }
        draft.reads().for_each(|name| links.readers.entry(name).or_default().1 += 1);
        links
    }

    fn maker(&self, value: &str, op: &str) -> Option<&'a Step> {
        Some(&self.nodes[*self.makers.get(value)?]).filter(|node| node.op == op)
    }

    /// The readers of a node's result, if each has it as its first input.
    fn readers(&self, node: &Step) -> Option<&[usize]> {
        self.readers
            .get(&**node.outputs.first()?)
            .filter(|(first, all)| first.len() == *all)
            .map(|readers| &readers.0[..])
    }

    fn only_reader(&self, node: &Step, op: &str) -> Option<usize> {
        if let &[only] = self.readers(node)? { (self.nodes[only].op == op).then_some(only) } else { None }
    }

    fn single(&self, value: &str) -> Option<&'a Tensor> {
        self.values.weights.get(value).filter(|weight| weight.len() == 1)
    }

    fn is_read_as_floats(&self, node: &Step) -> bool {
        let floats = data_type::code(DType::F32).to_string();
        let is_cast =
            |&at: &usize| self.nodes[at].op == "Cast" && self.nodes[at].attribute("to") == Some(&floats);
        matches!(&*node.op, "MatMulInteger" | "ConvInteger")
            && self.readers(node).is_some_and(|readers| readers.iter().all(is_cast))
    }

    /// Levels of int8 around -128 are those of uint8 around 0, and the other way round. Gives that other dtype, and
    /// all the inputs that hold the zero point, if nothing else sees this node's levels.
    fn needless_zero_point(&self, at: usize) -> Option<(DType, Vec<(usize, usize)>)> {
        let node = &self.nodes[at];
        let own = match &*node.op {
            "QuantizeLinear" if node.attribute("output_dtype").is_none() => 2,
            "QLinearConv" | "QLinearMatMul" => 7,
            _ => return None,
        };
        let zero = self.single(node.input(own)).filter(|zero| zero.bytes() == [0x80])?;
        let agrees = |reader: &Step| {
            matches!(&*reader.op, "DequantizeLinear" | "QLinearConv" | "QLinearMatMul")
                && self.single(reader.input(2)).is_some_and(|other| other.bytes() == zero.bytes())
        };
        let readers =
            self.readers(node).filter(|readers| readers.iter().all(|&reader| agrees(&self.nodes[reader])))?;
        let dtype = if zero.dtype() == DType::I8 { DType::U8 } else { DType::I8 };
        Some((dtype, readers.iter().map(|&reader| (reader, 2)).chain([(at, own)]).collect()))
    }

    /// The node that dequantizes an input, if it has one scale, or one for each position of an axis of the weights.
    fn levels_behind(&self, value: &str, weight_axis: Option<&[&str]>) -> Option<&'a Step> {
        let node = self.maker(value, "DequantizeLinear")?;
        let is_plain = ["block_size", "output_dtype"]
            .iter()
            .all(|name| node.attribute(name).is_none_or(|given| given == "0"));
        let has_one_scale = self.single(node.input(1)).is_some()
            || self.maker(node.input(1), "DynamicQuantizeLinear").is_some();
        let is_by_output =
            weight_axis.is_some_and(|spellings| spellings.contains(&node.attribute("axis").unwrap_or("1")));
        (is_plain && (has_one_scale || is_by_output)).then_some(node)
    }

    fn is_matrix(&self, levels: &Step) -> bool {
        let stored = self.maker(levels.input(0), "QuantizeLinear").unwrap_or(levels).input(0);
        self.values.weights.get(stored).is_some_and(|weight| weight.rank() == 2)
    }

    /// The largest value has the largest level, so a pooling between two conversions that undo each other needs neither.
    fn pooling_of_levels(&self, at: usize) -> Option<(usize, Step)> {
        let node = Some(&self.nodes[at])
            .filter(|node| node.op == "MaxPool" && node.outputs.len() == 1 && node.lacks.is_none())?;
        let (before, last) =
            (self.levels_behind(node.input(0), None)?, self.only_reader(node, "QuantizeLinear")?);
        let is_undone = self.grid(before)? == self.grid(&self.nodes[last])?;
        let (inputs, outputs) = (vec![before.input(0).to_owned()], self.nodes[last].outputs.clone());
        let (name, op, attributes) = (node.name.clone(), node.op.clone(), node.attributes.clone());
        is_undone.then(|| (last, Step { name, op, inputs, outputs, attributes, ..Step::default() }))
    }

    /// Of a conversion that has one scale of float32 and one zero point of 8 bits, with the latter's dtype.
    fn grid(&self, conversion: &Step) -> Option<(Grid, DType)> {
        let (scale, zero) = (self.single(conversion.input(1))?, self.single(conversion.input(2))?);
        let is_plain = scale.dtype() == DType::F32
            && zero.dtype().width() == 1
            && conversion.attribute("precision").is_none();
        let grid = Grid { scale: scale.values().ok()?[0], zero: zero.values().ok()?[0] };
        (is_plain && grid.scale > 0.0).then_some((grid, zero.dtype()))
    }

    /// With the place of the node that rounds it.
    fn sum_of_levels(&self, at: usize) -> Option<(usize, Sum)> {
        let node = Some(&self.nodes[at]).filter(|node| node.op == "Add" && node.lacks.is_none())?;
        let operand = |input: usize| {
            let conversion = self.levels_behind(node.input(input), None)?;
            Some((conversion.input(0).to_owned(), self.grid(conversion)?.0))
        };
        let mut operands = [operand(0)?, operand(1)?];
        operands.sort_by_key(|operand| Reverse(self.makers.get(&*operand.0)));
        let rectifier = self.only_reader(node, "Relu");
        let last = self.only_reader(rectifier.map_or(node, |at| &self.nodes[at]), "QuantizeLinear")?;
        let ((grid, dtype), output) =
            (self.grid(&self.nodes[last])?, self.nodes[last].outputs.first()?.clone());
        let sum =
            Sum { name: node.name.clone(), operands, rectifies: rectifier.is_some(), grid, dtype, output };
        sum.may_regroup().then_some((last, sum))
    }

    /// A layer of dequantized operands as one node, with the place of the last node that it stands for.
    fn integer_layer(&self, at: usize) -> Option<(usize, Step)> {
        let node = Some(&self.nodes[at]).filter(|node| node.lacks.is_none())?;
        let is_usual = |name: &str, usual: &str| node.attribute(name).is_none_or(|given| given == usual);
        let by_output = node.op == "Gemm" && !is_usual("transB", "0");
        let (op, axis): (_, &[&str]) = match &*node.op {
            "Conv" => ("QLinearConv", &["0"]),
            "Gemm" if !(is_usual("alpha", "1.0") && is_usual("beta", "1.0") && is_usual("transA", "0")) => {
                return None;
            }
            "Gemm" | "MatMul" => ("QLinearMatMul", if by_output { &["0", "-2"] } else { &["1", "-1"] }),
            _ => return None,
        };
        let (data, weights) =
            (self.levels_behind(node.input(0), None)?, self.levels_behind(node.input(1), Some(axis))?);
        (node.op != "MatMul" || self.is_matrix(weights)).then_some(())?;
        let mut attributes = node.attributes.clone();
        attributes.retain(|name, _| node.op == "Conv" || name == keys::OPSET);
        let rectifier = self.only_reader(node, "Relu");
        let rounding = self.only_reader(rectifier.map_or(node, |at| &self.nodes[at]), "QuantizeLinear");
        let rounding = rounding
            .filter(|&at| [1, 2].iter().all(|&input| self.single(self.nodes[at].input(input)).is_some()));
        let flags = [(keys::BY_OUTPUT, by_output), (keys::RECTIFIES, rectifier.and(rounding).is_some())];
        attributes.extend(flags.iter().filter(|flag| flag.1).map(|flag| (flag.0.to_owned(), "1".to_owned())));
        let operands =
            [data, weights].into_iter().flat_map(|levels| [0, 1, 2].map(|input| levels.input(input)));
        let result = [1, 2].map(|input| rounding.map_or("", |at| self.nodes[at].input(input)));
        let (inputs, last) = (
            operands.chain(result).chain([node.input(2)]).map(str::to_owned).collect(),
            rounding.unwrap_or(at),
        );
        Some((
            last,
            Step {
                name: node.name.clone(),
                op: op.to_owned(),
                inputs,
                outputs: self.nodes[last].outputs.clone(),
                attributes,
                ..Step::default()
            },
        ))
    }
}
