//! The pictures, sounds and fonts that a page can hold. They are known by their first bytes, so no other file gets published.

use base64::prelude::*;

pub const PICTURES: &str = "a PNG, JPEG, GIF, WebP, AVIF, BMP or SVG picture";

pub fn picture_type(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xFF, 0xD8, 0xFF, ..] => "image/jpeg",
        [b'G', b'I', b'F', b'8', ..] => "image/gif",
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => "image/bmp",
        [0, 0, 1 | 2, 0, ..] => "image/x-icon",
        _ if bytes.get(8..12) == Some(b"WEBP") => "image/webp",
        _ if matches!(bytes.get(4..12), Some(b"ftypavif" | b"ftypavis")) => "image/avif",
        _ if str::from_utf8(bytes).is_ok_and(|text| text.contains("<svg")) => "image/svg+xml",
        _ => return None,
    })
}

pub const SOUNDS: &str = "an MP3, Ogg, WAV, FLAC or M4A sound";

pub fn sound_type(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'I', b'D', b'3', ..] | [0xFF, 0xE2..=0xFB, ..] => "audio/mpeg",
        [b'O', b'g', b'g', b'S', ..] => "audio/ogg",
        [b'f', b'L', b'a', b'C', ..] => "audio/flac",
        _ if bytes.get(8..12) == Some(b"WAVE") => "audio/wav",
        _ if bytes.get(4..8) == Some(b"ftyp") => "audio/mp4",
        _ => return None,
    })
}

pub fn font_type(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes.get(..4)? {
        b"wOFF" => "font/woff",
        b"wOF2" => "font/woff2",
        b"OTTO" => "font/otf",
        b"\0\x01\0\0" | b"true" => "font/ttf",
        b"ttcf" => "font/collection",
        _ if bytes.get(34..36) == Some(b"LP") => "application/vnd.ms-fontobject",
        _ => return None,
    })
}

pub fn data_address(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}
