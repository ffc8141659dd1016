//! Classes of bytes, for the loops that see every word of the input.
//!
//! A class is either a table, or a function that marks its members among 16 bytes at once. The searches here are inlined,
//! so they beat `memchr` where the next match is near.

use std::borrow::Cow;
use std::ops::Range;

pub(crate) use wide::u8x16 as Sixteen;

/// A table that is true for `marks`.
pub(crate) const fn any_of(mut marks: &[u8]) -> [bool; 256] {
    let mut table = [false; 256];
    while let [mark, rest @ ..] = marks {
        (table[*mark as usize], marks) = (true, rest);
    }
    table
}

/// A table that is true for ASCII letters, digits and `marks`.
pub(crate) const fn alphanumeric_and(marks: &[u8]) -> [bool; 256] {
    let (mut table, mut byte) = (any_of(marks), 0);
    while byte < 256 {
        table[byte] |= (byte as u8).is_ascii_alphanumeric();
        byte += 1;
    }
    table
}

#[inline(always)]
pub(crate) fn among<const N: usize>(bytes: Sixteen, marks: &[u8; N]) -> Sixteen {
    marks.iter().fold(Sixteen::splat(0), |found, &mark| found | bytes.simd_eq(Sixteen::splat(mark)))
}

#[inline(always)]
pub(crate) fn between(bytes: Sixteen, first: u8, last: u8) -> Sixteen {
    let above_first = bytes - Sixteen::splat(first);
    above_first.min(Sixteen::splat(last - first)).simd_eq(above_first)
}

#[inline(always)]
pub(crate) fn alphanumeric(bytes: Sixteen) -> Sixteen {
    between(bytes, b'0', b'9') | between(bytes | Sixteen::splat(0x20), b'a', b'z')
}

/// The last `count` bytes of `text` within `N` bytes, and how many of those come before them.
#[inline(always)]
fn ending<const N: usize>(text: &[u8], count: usize) -> ([u8; N], usize) {
    if let Some(last) = text.last_chunk() {
        return (*last, N - count);
    }
    let mut padded = [0; N];
    padded[..text.len()].copy_from_slice(text);
    (padded, 0)
}

/// How many bytes come before the first of a class, or all of them.
#[inline(always)]
pub(crate) fn length_until(text: &[u8], class: impl Fn(Sixteen) -> Sixteen) -> usize {
    let (chunks, tail) = text.as_chunks();
    for (index, chunk) in chunks.iter().enumerate() {
        let marks = class(Sixteen::from_array(*chunk)).to_bitmask();
        if marks != 0 {
            return 16 * index + marks.trailing_zeros() as usize;
        }
    }
    let (last, before) = ending(text, tail.len());
    let marks = class(Sixteen::from_array(last)).to_bitmask() >> before;
    text.len().min(16 * chunks.len() + marks.trailing_zeros() as usize)
}

/// Up to 64 bytes of a text.
pub(crate) struct Stretch {
    length: usize,
    bytes: [u8; 64],
    /// How many of `bytes` belong to the stretch before.
    before: usize,
}

impl Stretch {
    /// One bit for each byte, which is set for those of the class.
    #[inline(always)]
    pub fn marks(&self, class: impl Fn(Sixteen) -> Sixteen) -> u64 {
        let chunks = self.bytes.as_chunks().0.iter().rev();
        let marks =
            chunks.fold(0, |marks, chunk| marks << 16 | u64::from(class(Sixteen::from_array(*chunk)).to_bitmask()));
        marks >> self.before & u64::MAX >> (64 - self.length)
    }
}

/// The places in `text`, in order, whose bits `marks` sets in each stretch.
#[inline(always)]
pub(crate) fn places(text: &[u8], mut marks: impl FnMut(&Stretch) -> u64) -> impl Iterator<Item = usize> {
    let (mut start, mut next, mut bits) = (0, 0, 0_u64);
    std::iter::from_fn(
        #[inline(always)]
        move || {
            while bits == 0 {
                let stretch = match text.get(next..)? {
                    [] => return None,
                    rest => match rest.first_chunk() {
                        Some(bytes) => Stretch { length: 64, bytes: *bytes, before: 0 },
                        None => {
                            let (bytes, before) = ending(text, rest.len());
                            Stretch { length: rest.len(), bytes, before }
                        }
                    },
                };
                (start, next, bits) = (next, next + 64, marks(&stretch));
            }
            let place = start + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(place)
        },
    )
}

/// Every longest run of a class.
#[inline(always)]
pub(crate) fn runs(text: &[u8], class: impl Fn(Sixteen) -> Sixteen) -> impl Iterator<Item = Range<usize>> {
    let mut goes_on = 0;
    let mut edges = places(text, move |stretch| {
        let marks = stretch.marks(&class);
        marks ^ (marks << 1 | std::mem::replace(&mut goes_on, marks >> 63))
    });
    std::iter::from_fn(move || Some(edges.next()?..edges.next().unwrap_or(text.len())))
}

/// As `String::from_utf8_lossy`, which is several times slower on valid text.
#[inline]
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::properties::seeded(500))]

        #[test]
        fn the_searches_agree_with_a_plain_loop(text in "[a0]{0,80}[azAZ09 /:@`{é\\x00]{0,100}[a0]{0,70}") {
            let text = text.as_bytes();
            let others: Vec<usize> = (0..text.len()).filter(|&at| !text[at].is_ascii_alphanumeric()).collect();
            let is_other = |bytes| !alphanumeric(bytes);
            prop_assert_eq!(length_until(text, is_other), others.first().copied().unwrap_or(text.len()));
            prop_assert_eq!(places(text, |stretch| stretch.marks(is_other)).collect::<Vec<_>>(), others);
            let words = text.split(|byte| !byte.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            prop_assert!(runs(text, alphanumeric).map(|run| &text[run]).eq(words));
        }
    }
}
