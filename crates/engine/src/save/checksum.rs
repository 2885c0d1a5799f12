//! Notices damage that leaves a save well-formed. It is no defence against forgery.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// A hash of some JSON that does not depend on how a host spaced it, ordered its keys or spelt its numbers. It is
/// worked out as the text is read, since a tree of a large save would take a hundred times its size.
pub fn checksum(json: &str) -> Option<String> {
    serde_json::from_str(json).ok().map(|Hash(hash)| format!("{hash:016x}"))
}

/// FNV-1a.
#[derive(Clone, Copy)]
struct Hash(u64);

impl Hash {
    fn of(sort: u8, bytes: &[u8]) -> Self {
        Self(0xcbf2_9ce4_8422_2325).then(&[sort]).then(bytes)
    }

    fn then(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)))
    }

    fn and(self, other: Self) -> Self {
        self.then(&other.0.to_le_bytes())
    }
}

impl<'de> Deserialize<'de> for Hash {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        json.deserialize_any(Hasher)
    }
}

struct Hasher;

impl<'de> Visitor<'de> for Hasher {
    type Value = Hash;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Hash, E> {
        Ok(Hash::of(b'0', &[]))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Hash, E> {
        Ok(Hash::of(b'?', &[truth.into()]))
    }

    fn visit_u64<E: serde::de::Error>(self, number: u64) -> Result<Hash, E> {
        self.visit_f64(number as f64)
    }

    fn visit_i64<E: serde::de::Error>(self, number: i64) -> Result<Hash, E> {
        self.visit_f64(number as f64)
    }

    fn visit_f64<E>(self, number: f64) -> Result<Hash, E> {
        Ok(Hash::of(b'#', format!("{number:.6}").as_bytes()))
    }

    fn visit_str<E>(self, words: &str) -> Result<Hash, E> {
        Ok(Hash::of(b'"', words.as_bytes()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Hash, A::Error> {
        let mut hash = Hash::of(b'[', &[]);
        while let Some(item) = items.next_element()? {
            hash = hash.and(item);
        }
        Ok(hash)
    }

    /// A sum is the same in any order.
    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Hash, A::Error> {
        let mut sum = 0_u64;
        while let Some((key, value)) = fields.next_entry::<Hash, Hash>()? {
            sum = sum.wrapping_add(key.and(value).0);
        }
        Ok(Hash::of(b'{', &sum.to_le_bytes()))
    }
}
