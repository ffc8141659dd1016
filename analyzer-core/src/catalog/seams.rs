//! Tells from the bytes around a line break whether an anchor may have been folded there. Few breaks can be.

const CELLS: usize = 1 << 12;

/// The two bytes on one side of a space; none where the anchor ends before them.
type Side = Option<[u8; 2]>;

/// A bit for what lies around each space in any anchor.
pub(crate) struct Seams(Box<[u64; CELLS]>);

fn place(before: Side, after: Side) -> (usize, u64) {
    let number = |side: Side| side.map_or(0, |bytes| u32::from(u16::from_le_bytes(bytes) | 0x2020));
    let hash = ((number(before) << 16 | number(after)).wrapping_mul(0x9e37_79b1) >> 14) as usize;
    (hash / 64, 1 << (hash % 64))
}

impl Seams {
    pub(super) fn new<'a>(anchors: impl Iterator<Item = &'a [u8]>) -> Self {
        let mut cells = Box::new([0; CELLS]);
        for anchor in anchors {
            for space in memchr::memchr_iter(b' ', anchor) {
                let (cell, bit) =
                    place(anchor[..space].last_chunk().copied(), anchor[space + 1..].first_chunk().copied());
                cells[cell] |= bit;
            }
        }
        Self(cells)
    }

    /// Whether an anchor may lie across the space that joins the two.
    #[inline]
    pub fn may_join(&self, before: &[u8], after: &[u8]) -> bool {
        let (before, after) = (before.last_chunk().copied(), after.first_chunk().copied());
        let places = [place(before, after), place(before, None), place(None, after)];
        places.iter().any(|&(cell, bit)| self.0[cell] & bit != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_anchor_may_be_folded_at_any_of_its_spaces() {
        let anchor = ": a pump is stalled at 7 ";
        let (seams, text) = (Seams::new([anchor.as_bytes()].into_iter()), format!("ERROR{}RPM", anchor.to_uppercase()));
        for (space, _) in text.match_indices(' ') {
            assert!(seams.may_join(&text.as_bytes()[..space], &text.as_bytes()[space + 1..]), "{space}");
        }
        assert!(!seams.may_join(b"the pump", b"has stalled"));
    }
}
