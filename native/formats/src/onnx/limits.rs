//! Bounds on an ONNX file. Two bytes can spell a message that takes hundreds in memory, so those are counted first.

use garret_base::{Result, bail, ensure, memory};
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};

/// Protobuf's own. Larger models keep their weights in other files.
pub const MAX_FILE_BYTES: u64 = i32::MAX as u64;
/// Nodes, attributes, tensors and their like.
pub const MAX_MESSAGES: usize = 8_000_000;
/// Of the names and attributes of all nodes, once functions are written out.
pub const MAX_TEXT_BYTES: usize = 256 << 20;
/// Of functions that call functions.
pub const MAX_CALL_DEPTH: usize = 32;
/// Of messages within messages.
const MAX_DEPTH: usize = 64;

// Generous, since a list may have room for twice its entries.
const BYTES_PER_MESSAGE: usize = 512;
const BYTES_PER_FIELD: usize = 64;
const BYTES_PER_NUMBER: usize = 16;

#[derive(Clone, Copy)]
enum Kind {
    Model,
    Function,
    Graph,
    Node,
    Attribute,
    Tensor,
    SparseTensor,
    /// A value's description, at so many levels above its dimensions.
    Description(u8),
    /// A message that holds no other.
    Flat,
}

impl Kind {
    fn of_field(self, number: u32) -> Option<Kind> {
        use Kind::*;
        Some(match (self, number) {
            (Model, 7) | (Attribute, 6) => Graph,
            (Model, 25) => Function,
            (Graph, 1) | (Function, 7) => Node,
            (Node, 5) | (Function, 11) => Attribute,
            (Graph, 5) | (Attribute, 5) | (SparseTensor, 1 | 2) => Tensor,
            (Graph, 15) | (Attribute, 22) => SparseTensor,
            (Graph, 11 | 12) => Description(4),
            (Description(levels @ (2 | 4)), 2) | (Description(levels @ (1 | 3)), 1) => {
                Description(levels - 1)
            }
            (Model, 8) | (Function, 9) | (Tensor, 13) => Flat,
            _ => return None,
        })
    }

    /// What each byte of a field that is no message may take once decoded.
    fn growth(self, number: u32) -> usize {
        match (self, number) {
            (Kind::Tensor, 9) => 0,
            (Kind::Tensor, 1 | 5 | 7) | (Kind::Attribute, 8) | (Kind::SparseTensor, 3) => BYTES_PER_NUMBER,
            _ => 2,
        }
    }
}

#[derive(Default)]
struct Tally {
    messages: usize,
    bytes: usize,
}

impl Tally {
    /// Stops at damage, which decoding then reports.
    fn add(&mut self, kind: Kind, mut rest: &[u8], depth: usize) -> Result<()> {
        (self.messages, self.bytes) = (self.messages + 1, self.bytes + BYTES_PER_MESSAGE);
        ensure!(
            self.messages <= MAX_MESSAGES,
            "it has more than the limit of {MAX_MESSAGES} nodes, attributes and tensors"
        );
        ensure!(depth <= MAX_DEPTH, "its graphs are nested too deeply");
        while let Ok((number, wire)) = decode_key(&mut rest) {
            if wire != WireType::LengthDelimited {
                self.bytes += BYTES_PER_NUMBER;
                let Ok(()) = skip_field(wire, number, &mut rest, DecodeContext::default()) else { break };
                continue;
            }
            let Some(content) = decode_varint(&mut rest).ok().and_then(|len| rest.split_off(..len as usize))
            else {
                bail!("it is cut short or damaged");
            };
            match kind.of_field(number) {
                Some(inner) => self.add(inner, content, depth + 1)?,
                None => self.bytes += BYTES_PER_FIELD + content.len() * kind.growth(number),
            }
        }
        Ok(())
    }
}

pub fn check_length(bytes: u64) -> Result<()> {
    ensure!(bytes <= MAX_FILE_BYTES, "{bytes} bytes are over the limit of {MAX_FILE_BYTES} for an ONNX file");
    Ok(())
}

/// Refuses a model that has too many parts, or whose decoded form would not fit in memory.
pub fn check_content(model: &[u8]) -> Result<()> {
    let mut tally = Tally::default();
    tally.add(Kind::Model, model, 0)?;
    memory::check_room(tally.bytes)
}
