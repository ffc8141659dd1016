//! Puts an error in a class by its words: its kind, or its peer.

use super::file::Ordered;
use super::mistake::Mistake;
use super::pattern::{Captures, Pattern, Plain};

#[derive(Default)]
pub(crate) struct Classifier(Vec<(String, Vec<Pattern>)>);

impl Classifier {
    /// A later file's classes are tried first.
    pub(super) fn extend(&mut self, written: &Ordered<Vec<String>>) -> Result<(), Mistake> {
        for (name, patterns) in written.0.iter().rev() {
            let patterns = patterns.iter().map(|pattern| Pattern::without_fields(pattern));
            self.0.insert(0, (name.clone(), patterns.collect::<Result<_, _>>()?));
        }
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The first class that the text is of.
    pub fn classify(&self, text: &[u8]) -> Option<&str> {
        let (mut plain, mut captures) = (Plain::default(), Captures::new());
        plain.set(text);
        let held = Triples::of(&plain.lower);
        let mut matches = |pattern: &Pattern| {
            pattern.literals().all(|literal| held.may_hold(literal))
                && pattern.find(&plain.lower, &mut captures).is_some()
        };
        self.0.iter().find(|(_, patterns)| patterns.iter().any(&mut matches)).map(|(name, _)| name.as_str())
    }
}

/// The runs of three bytes in a text, by hash. They rule out most patterns without a search.
struct Triples([bool; 1 << Self::BITS]);

impl Triples {
    const BITS: u32 = 12;

    fn of(text: &[u8]) -> Self {
        let mut held = [false; _];
        Self::slots(text).for_each(|slot| held[slot] = true);
        Self(held)
    }

    fn may_hold(&self, part: &[u8]) -> bool {
        Self::slots(part).all(|slot| self.0[slot])
    }

    fn slots(text: &[u8]) -> impl Iterator<Item = usize> {
        let numbers = text.windows(3).map(|run| u32::from_le_bytes([run[0], run[1], run[2], 0]));
        numbers.map(|number| (number.wrapping_mul(0x9e37_79b1) >> (u32::BITS - Self::BITS)) as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::{Classifier, Pattern};
    use crate::Signatures;

    #[test]
    fn the_root_of_a_chain_gives_the_kind() {
        let signatures = Signatures::built_in();
        let kind = |text: &str| signatures.0.errors.classify(text.as_bytes());
        assert_eq!(kind("dial tcp: lookup vc.example on 192.0.2.53:53: read udp: i/o timeout"), Some("dns"));
        assert_eq!(kind("failed to pull: failed to resolve reference \"a:1\": not found"), Some("not-found"));
        assert_eq!(kind("code = NotFound desc = write /data: no space left on device"), Some("no-space"));
        assert_eq!(kind("the pump is odd"), None);
    }

    #[test]
    fn a_pattern_with_escapes_is_found() {
        for text in [r"pump\rhas stalled for good", r"got \u003cnil\u003e from the second pump"] {
            let classifier = Classifier(vec![("pump".to_owned(), vec![Pattern::without_fields(text).unwrap()])]);
            assert_eq!(classifier.classify(text.as_bytes()), Some("pump"), "{text}");
        }
    }

    #[test]
    fn no_pattern_is_ruled_out_by_its_own_words() {
        let signatures = Signatures::built_in();
        for classifier in [&signatures.0.errors, &signatures.0.peers] {
            for pattern in classifier.0.iter().flat_map(|(_, patterns)| patterns) {
                let text = format!("failed: {} again", pattern.source.to_uppercase());
                assert!(classifier.classify(text.as_bytes()).is_some(), "{text}");
            }
        }
    }
}
