//! Rearranges WebAssembly so that it compresses better. `page/code-streams.js` puts it back.
//!
//! The module is cut into pieces, most of which are instructions. A piece is some fixed bytes, and perhaps a number after
//! them. Numbers of one sort are alike, so each sort goes to a stream of its own. What is left repeats far more.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use wasmparser::{BinaryReaderError, Parser, Payload};

const BR: u8 = 0x0C;
const BR_IF: u8 = 0x0D;
const CALL: u8 = 0x10;
const LOCAL_GET: u8 = 0x20;
const LOCAL_SET: u8 = 0x21;
const LOCAL_TEE: u8 = 0x22;
const FIRST_LOAD: u8 = 0x28;
const LAST_STORE: u8 = 0x3E;
const CONST: u8 = 0x41;
const ADD: u8 = 0x6A;
const BULK_MEMORY: u8 = 0xFC;

/// Where the number that ends a piece goes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
enum Stream {
    None,
    /// Nowhere, for the reader can count the bytes up to the next such piece. The fixed bytes keep its place.
    FunctionSize,
    Label,
    Callee,
    LocalRead,
    LocalWritten,
    Offset,
    Addend,
    CopyLength,
    Constant,
    Address,
}

/// A piece without its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
struct Shape<'m> {
    fixed: &'m [u8],
    stream: Stream,
}

/// Postcard writes each number here, and each list's length, in LEB128, as WebAssembly does.
#[derive(Serialize)]
struct Streams<'m> {
    length: usize,
    /// The commonest is first.
    shapes: Vec<Shape<'m>>,
    numbers: Vec<Vec<u8>>,
    /// The position in `shapes` of each piece's.
    pieces: Vec<usize>,
}

pub fn split(module: &[u8]) -> Result<Vec<u8>, BinaryReaderError> {
    let mut numbers = vec![Vec::new(); Stream::Address as usize + 1];
    let (mut order, mut counts) = (Vec::new(), HashMap::<Shape, usize>::new());
    let cuts = cuts(module)?;
    for (&(start, sort), &(end, _)) in cuts.iter().zip(&cuts[1..]) {
        let piece = &module[start..end];
        let shape = match sort {
            Piece::Instruction => shape_of(piece, module.get(end)),
            Piece::FunctionSize => Shape { fixed: &[0; 5][..piece.len()], stream: Stream::FunctionSize },
            Piece::Other => Shape { fixed: piece, stream: Stream::None },
        };
        numbers[shape.stream as usize].extend(&piece[shape.fixed.len()..]);
        *counts.entry(shape).or_default() += 1;
        order.push(shape);
    }
    let mut shapes: Vec<_> = counts.keys().copied().collect();
    shapes.sort_by_key(|shape| (Reverse(counts[shape]), *shape));
    let positions: HashMap<_, _> = shapes.iter().copied().zip(0..).collect();
    let pieces = order.iter().map(|shape| positions[shape]).collect();
    Ok(postcard::to_allocvec(&Streams { length: module.len(), shapes, numbers, pieces }).expect("it is plain data"))
}

#[derive(Clone, Copy)]
enum Piece {
    FunctionSize,
    Instruction,
    Other,
}

/// Where each piece starts, and last where the module ends.
fn cuts(module: &[u8]) -> Result<Vec<(usize, Piece)>, BinaryReaderError> {
    let (mut cuts, mut end) = (vec![(0, Piece::Other)], 0);
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CodeSectionEntry(body) = payload? else { continue };
        // A function's size lies between it and the one before.
        cuts.extend((end > 0).then_some((end, Piece::FunctionSize)));
        cuts.push((body.range().start as usize, Piece::Other));
        for instruction in body.get_operators_reader()?.into_iter_with_offsets() {
            cuts.push((instruction?.1 as usize, Piece::Instruction));
        }
        end = body.range().end as usize;
    }
    cuts.extend([(end, Piece::FunctionSize), (end, Piece::Other), (module.len(), Piece::Other)]);
    Ok(cuts)
}

fn shape_of<'m>(instruction: &'m [u8], next_opcode: Option<&u8>) -> Shape<'m> {
    let whole = (instruction.len(), Stream::None);
    let (fixed, stream) = match *instruction {
        // These numbers say more about the code around them than about each other, so they stay with it.
        [BR | BR_IF | LOCAL_GET, 0] | [FIRST_LOAD..=LAST_STORE, _, 0 | 4 | 8] => whole,
        [CONST, 0 | 1] | [CONST, _, _, _, _, _] => whole,
        [BR | BR_IF, ..] => (1, Stream::Label),
        [CALL, ..] => (1, Stream::Callee),
        [LOCAL_GET, ..] => (1, Stream::LocalRead),
        [LOCAL_SET | LOCAL_TEE, ..] => (1, Stream::LocalWritten),
        // The second byte is the alignment. A larger one would mean that there are two numbers.
        [FIRST_LOAD..=LAST_STORE, 0..0x40, ..] => (2, Stream::Offset),
        [CONST, ..] if next_opcode == Some(&ADD) => (1, Stream::Addend),
        [CONST, ..] if next_opcode == Some(&BULK_MEMORY) => (1, Stream::CopyLength),
        [CONST, _, _, _, _] => (1, Stream::Address),
        [CONST, ..] => (1, Stream::Constant),
        _ => whole,
    };
    Shape { fixed: &instruction[..fixed], stream }
}
