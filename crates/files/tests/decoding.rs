//! Bytes to text. Finding files is tested through the command, in `crates/cli`.

use prithee_files::decode;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[test]
fn a_legacy_encoding_is_refused_with_its_line() {
    let error = decode(b"room a\r\n  \"ok\"\r  \"caf\xE9\"").unwrap_err();
    assert_eq!(error.to_string(), "line 3 is not UTF-8 text: it holds the byte 0xE9; save the file as UTF-8");
}

#[test]
fn damaged_utf16_is_refused_with_its_line() {
    assert_eq!(decode(b"\xFF\xFEa\0\n\0\0\xD8b\0").unwrap_err().line, 2);
    assert_eq!(decode(b"\xFF\xFEa\0b").unwrap_err().line, 1);
}

#[test]
fn a_word_processors_document_is_named_as_that() {
    for bytes in [&br"{\rtf1\ansi room a}"[..], b"PK\x03\x04\x14\0\x06\0"] {
        assert!(decode(bytes).unwrap_err().to_string().ends_with("document; save the file as plain text"));
    }
    assert!(decode(b"\xFF\xFE\0\0a\0\0\0").unwrap_err().to_string().contains("UTF-32"));
}

#[test]
fn utf16_without_its_mark_is_refused_where_it_starts() {
    for (utf8, line) in [("", 1), ("room r\n  thing a\n\n", 4)] {
        let added = "  thing b\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        let error = decode(&utf8.bytes().chain(added).collect::<Vec<_>>()).unwrap_err();
        assert_eq!(error.line, line);
        assert!(error.to_string().ends_with("UTF-16 with no byte-order mark; save the file as UTF-8"));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_are_text_or_are_refused_with_a_line(bytes: Vec<u8>) {
        prop_assert!(decode(&bytes).err().is_none_or(|error| error.line > 0));
    }

    #[test]
    fn every_kind_of_line_end_becomes_one(ends in vec(select(&["\n", "\r", "\r\n", "\r\r\n"][..]), 0..8)) {
        let typed: String = ends.iter().flat_map(|&end| ["é", end]).collect();
        prop_assert_eq!(decode(typed.as_bytes()).unwrap(), "é\n".repeat(ends.len()));
    }
}
