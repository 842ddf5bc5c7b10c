//! Anchors, and the boxes that a detector keeps. ONNX's suppression gives indices, which become MXNet's rows here.

use super::indexing::along_axis;
use super::prelude::*;

pub fn add(forms: &mut Forms) {
    forms.one("_contrib_MultiBoxPrior", anchors);
    forms.one("_contrib_MultiBoxDetection", detections);
    forms.one("_contrib_box_nms", suppress);
    forms.one("_contrib_box_decode", |node| {
        let factors = ["std0", "std1", "std2", "std3"]
            .iter()
            .map(|name| node.get::<f32>(name))
            .collect::<Result<Vec<_>>>()?;
        let anchors =
            if node.is("format", "corner") { centred(node.input(1)) } else { node.input(1).clone() };
        Ok(decoded(
            &node.data().times(&node.writer.vector(&factors)),
            &anchors,
            Some(node.get("clip")?).filter(|&clip| clip > 0.0),
        ))
    });
}

fn halves(boxes: &Wire) -> [Wire; 2] {
    [boxes.slice(-1, 0, 2), boxes.slice(-1, 2, 4)]
}

/// From centres and sizes to corners.
fn corners([centres, sizes]: [Wire; 2]) -> Wire {
    centres.writer.concat(&[centres.minus(&sizes.times(0.5)), centres.plus(&sizes.times(0.5))], -1)
}

fn centred(boxes: &Wire) -> Wire {
    let [first, last] = halves(boxes);
    boxes.writer.concat(&[first.plus(&last).times(0.5), last.minus(&first)], -1)
}

fn decoded(offsets: &Wire, anchors: &Wire, most_growth: Option<f64>) -> Wire {
    let ([shift, growth], [centres, sizes]) = (halves(offsets), halves(anchors));
    let growth = most_growth.map_or(growth.clone(), |most| growth.at_most(most));
    corners([shift.times(&sizes).plus(&centres), growth.map("Exp").times(&sizes)])
}

fn clipped_if_asked(node: &Node, boxes: Wire) -> Result<Wire> {
    Ok(if node.flag("clip")? { boxes.at_least(0.0).at_most(1.0) } else { boxes })
}

fn anchors(node: &Node) -> Result<Wire> {
    let [sizes, ratios, steps, offsets]: [Vec<f32>; 4] =
        [node.get("sizes")?, node.get("ratios")?, node.get("steps")?, node.get("offsets")?];
    let kinds = || {
        sizes
            .iter()
            .map(|&size| (size, ratios[0].sqrt()))
            .chain(ratios[1..].iter().map(|ratio| (sizes[0], ratio.sqrt())))
    };
    let (writer, lengths) = (node.writer, [2, 3].map(|axis| node.inputs[0].length(axis)));
    let [rows, cols] = lengths.each_ref().map(|len| len.cast(DType::F32));
    let [y, x] = [0, 1].map(|at| {
        let step = if steps.iter().all(|&step| step > 0.0) {
            rows.number(steps[at].into())
        } else {
            [&rows, &cols][at].map("Reciprocal")
        };
        lengths[at].counting().cast(DType::F32).plus(f64::from(offsets[at])).times(&step).along(at, 4)
    });
    let [scales, roots] = [kinds().map(|kind| kind.0).collect(), kinds().map(|kind| kind.1).collect()]
        .map(|all: Vec<f32>| writer.vector(&all).unsqueeze(&[1]));
    let sizes = writer.concat(&[scales.times(&rows).over(&cols).times(&roots), scales.over(&roots)], 1);
    let centres = x.times(&writer.vector(&[1f32, 0.0])).plus(&y.times(&writer.vector(&[0f32, 1.0])));
    clipped_if_asked(node, corners([centres, sizes]).reshape(&[1, -1, 4]))
}

/// The best rows of each list, by sample and rank.
struct Ranking {
    rows: Wire,
    /// Whether each takes part. Those that do come first.
    counts: Wire,
}

impl Ranking {
    /// `scores` and `counts` are by sample and row. All rows are kept unless `most` is positive.
    fn new(rows: &Wire, scores: &Wire, counts: &Wire, most: i64) -> Ranking {
        let len = if most > 0 { rows.length(1).at_most(most as f64) } else { rows.length(1) };
        let [_, order] = scores.cast(DType::F32).only_if(counts, f64::NEG_INFINITY).top(1, &len, true);
        let rows = rows.with("GatherND", &[&order.unsqueeze(&[2])], &[("batch_dims", Int(1))]);
        Ranking { rows, counts: along_axis(counts, 1, &order) }
    }

    /// Whether each row survives those before it of its class. An overlap above the threshold suppresses.
    fn survivors(&self, boxes: &Wire, classes: Option<Wire>, threshold: f32) -> Result<Wire> {
        ensure!(threshold >= 0.0, "a negative threshold has no ONNX form");
        let (writer, len) = (&boxes.writer, self.counts.length(1));
        let mut counts = self.counts.unsqueeze(&[1]);
        if let Some(classes) = classes.map(|classes| classes.cast(DType::I64).only_if(&self.counts, 0.0)) {
            let (least, most) = (classes.reduce_all("ReduceMin"), classes.reduce_all("ReduceMax"));
            counts = counts.and(
                &classes
                    .unsqueeze(&[1])
                    .equals(&most.minus(&least).plus(1.0).counting().plus(&least).unsqueeze(&[1])),
            );
        }
        // Ranks stand for the scores, so that ties keep their order. A box that is inside out gets no area.
        let (merits, [first, last]) = (
            len.minus(&len.counting()).cast(DType::F32).only_if(&counts, 0.0),
            halves(&boxes.cast(DType::F32)),
        );
        let (boxes, limits) = (
            writer.concat(&[first.clone(), last.at_least(&first)], -1),
            [threshold.min(1.0), 0.5].map(|limit| writer.vector(&[limit])),
        );
        let chosen =
            boxes.giving(DType::I64, "NonMaxSuppression", &[&merits, &len, &limits[0], &limits[1]], &[]);
        let (zeros, ones) =
            (len.number(0.0).expand(&self.counts.shape()), len.number(1.0).expand(&chosen.length(0)));
        Ok(zeros.op("ScatterND", &[&chosen.gather(1, &len.ints(&[0, 2])), &ones]).cast(DType::Bool))
    }

    /// With -1 in the rows that take no part, and in as many more as make this length.
    fn filled(&self, len: &Wire) -> Wire {
        let ends = len.writer.concat(&[len.ints(&[0]), len.minus(&self.rows.length(1))], 0);
        self.rows.only_if(&self.counts.unsqueeze(&[2]), -1.0).pad(&[1], &ends, -1.0)
    }

    fn column(&self, at: i64) -> Wire {
        column(&self.rows, at)
    }
}

fn column(rows: &Wire, at: i64) -> Wire {
    rows.gather(2, &rows.writer.number(DType::I64, at as f64))
}

fn suppress(node: &Node) -> Result<Wire> {
    let (data, most, start, id) =
        (node.data(), node.get("topk")?, node.get::<i64>("coord_start")?, node.get::<i64>("id_index")?);
    if most == 0 {
        return Ok(data.clone());
    }
    let lists = data
        .op("Reshape", &[&node.writer.concat(&[data.ints(&[-1]), data.shape().slice(0, -2, i64::MAX)], 0)]);
    let scores = column(&lists, node.get("score_index")?);
    let mut counts = scores.above(f64::from(node.get::<f32>("valid_thresh")?));
    if id >= 0 {
        counts = counts
            .and(&column(&lists, id).cast(DType::I64).equals(node.get::<f64>("background_id")?).map("Not"));
    }
    let ranking = Ranking::new(&lists, &scores, &counts, most);
    let (given, classes) = (
        ranking.rows.slice(2, start, start + 4),
        (id >= 0 && !node.flag("force_suppress")?).then(|| ranking.column(id)),
    );
    let boxes = if node.is("in_format", "center") { corners(halves(&given)) } else { given.clone() };
    let survives = ranking.survivors(&boxes, classes, node.get("overlap_thresh")?)?;
    let mut rows = ranking.rows.clone();
    if node.text("in_format") != node.text("out_format") {
        let converted = if node.is("out_format", "center") { centred(&given) } else { boxes };
        rows =
            node.writer.concat(&[rows.slice(2, 0, start), converted, rows.slice(2, start + 4, i64::MAX)], 2);
    }
    Ok(Ranking::new(&rows, &survives, &survives, -1).filled(&lists.length(1)).reshape_to(&data.shape()))
}

fn detections(node: &Node) -> Result<Wire> {
    let (chances, threshold) = (node.data().slice(1, 1, i64::MAX), node.get::<f32>("nms_threshold")?);
    let classes =
        chances.giving(DType::I64, "ArgMax", &[], &[("axis", Int(1)), ("keepdims", Int(0))]).cast(node.dtype);
    let (scores, suppresses) =
        (chances.reduce("ReduceMax", &[1]).squeeze(&[1]), threshold > 0.0 && threshold <= 1.0);
    let offsets =
        node.input(1).reshape(&[0, -1, 4]).times(&node.writer.vector(&node.get::<Vec<f32>>("variances")?));
    let boxes = clipped_if_asked(node, decoded(&offsets, &centred(node.input(2)), None))?;
    let rows = node.writer.concat(&[classes.unsqueeze(&[2]), scores.unsqueeze(&[2]), boxes], 2);
    let counts = scores.not_below(f64::from(node.get::<f32>("threshold")?));
    if !suppresses {
        return Ok(Ranking::new(&rows, &counts, &counts, -1).filled(&rows.length(1)));
    }
    let ranking = Ranking::new(&rows, &scores, &counts, node.get("nms_topk")?);
    let classes = (!node.flag("force_suppress")?).then(|| ranking.column(0));
    let survives = ranking.survivors(&ranking.rows.slice(2, 2, 6), classes, threshold.next_down())?;
    let marked = node.writer.concat(
        &[ranking.column(0).only_if(&survives, -1.0).unsqueeze(&[2]), ranking.rows.slice(2, 1, 6)],
        2,
    );
    Ok(Ranking { rows: marked, ..ranking }.filled(&rows.length(1)))
}
