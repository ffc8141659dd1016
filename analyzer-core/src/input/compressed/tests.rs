//! Both sets of decoders must do the same, whichever the build uses.

use std::io::Write;

use super::*;
use crate::ProblemKind;
use crate::input::Fault;

type Decoder = for<'a> fn(Input<'a>) -> Box<dyn Read + 'a>;
type Encoder = fn(&[u8]) -> Vec<u8>;

const CODECS: &[(Encoder, Decoder)] = &[
    (packed_with_xz, in_rust::xz),
    (packed_with_zstd, in_rust::zstd),
    #[cfg(feature = "c-decoders")]
    (packed_with_xz, in_c::xz),
    #[cfg(feature = "c-decoders")]
    (packed_with_zstd, in_c::zstd),
];

fn packed_with_xz(text: &[u8]) -> Vec<u8> {
    let mut encoder = lzma_rust2::XzWriter::new(Vec::new(), lzma_rust2::XzOptions::with_preset(0)).unwrap();
    encoder.write_all(text).unwrap();
    encoder.finish().unwrap()
}

fn packed_with_zstd(text: &[u8]) -> Vec<u8> {
    ruzstd::encoding::compress_to_vec(text, ruzstd::encoding::CompressionLevel::Fastest)
}

/// Several of zstd's blocks and of xz's chunks, since a decoder may give only whole ones.
fn log() -> Vec<u8> {
    (0..40_000_u32)
        .flat_map(|line| format!("pump {:08x} has stalled\n", line.wrapping_mul(0x9e37_79b1)).into_bytes())
        .collect()
}

fn unpacked(decoder: Decoder, packed: &[u8]) -> (Vec<u8>, Option<ProblemKind>) {
    let mut text = Vec::new();
    let error = decoder(&mut io::BufReader::with_capacity(1000, packed)).read_to_end(&mut text).err();
    (text, error.map(|error| Fault::of_decoder("test", &error).kind))
}

#[test]
fn members_and_padding_are_read_through() {
    for (encoder, decoder) in CODECS {
        let packed = [encoder(&log()), vec![0; 8], encoder(b""), encoder(b"last\n"), b"\n".to_vec()].concat();
        assert!(unpacked(*decoder, &packed) == ([log(), b"last\n".to_vec()].concat(), None));
    }
}

#[test]
fn what_precedes_a_cut_is_kept() {
    for (encoder, decoder) in CODECS {
        let packed = encoder(&log());
        let (text, problem) = unpacked(*decoder, &packed[..packed.len() * 9 / 10]);
        assert_eq!(problem, Some(ProblemKind::CutShort));
        assert!(log().starts_with(&text) && text.len() > log().len() / 3, "{}", text.len());
    }
}

#[test]
fn damage_at_the_end_costs_none_of_the_text() {
    for (encoder, decoder) in CODECS {
        let mut packed = encoder(&log());
        *packed.last_mut().unwrap() ^= 1;
        let (text, problem) = unpacked(*decoder, &packed);
        assert_eq!(problem, Some(ProblemKind::Corrupt));
        assert!(text.len() + XZ_STEP_BYTES as usize > log().len(), "{}", text.len());
    }
}

#[test]
fn a_long_zstd_window_is_read_until_it_could_fill_too_much_memory() {
    let frame = |blocks| [&b"\x28\xb5\x2f\xfd\0\xa8"[..], &b"\x08\0\0a".repeat(blocks), b"\x09\0\0b"].concat();
    for (_, decoder) in CODECS.iter().skip(1).step_by(2) {
        assert_eq!(unpacked(*decoder, &frame(2)), (b"aab".to_vec(), None));
        assert_eq!(unpacked(*decoder, &frame(3000)).1, Some(ProblemKind::Limit));
    }
}
