//! Finds any of many texts with one look-up for each word of `WORD` bytes, whatever their case.
//!
//! Wherever a long enough text stands, it fills one of the record's aligned words. So each is entered once for each
//! alignment, by its rarest word there.

use std::num::NonZeroU32;
use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

use super::prefilter::Target;

const CELLS: usize = 1 << 13;
/// So many look-ups make one turn of the loop.
const GROUP: usize = 4;
/// Choices of three bits. Looking one up is quicker than shifting.
static BITS: [u64; 1024] = {
    let (mut choices, mut index) = ([0; 1024], 0);
    while index < choices.len() {
        let hash = hash(hash(index as u64 + 1) >> 20);
        choices[index] = 1 << (index % 64) | 1 << (hash >> 58) | 1 << (hash >> 52 & 63);
        index += 1;
    }
    choices
};
/// Sets the bit by which ASCII's lower case differs from its upper case.
const FOLD_CASE: u64 = u64::from_ne_bytes([0x20; 8]);

/// Words that most lines of some logs hold. A word from here is chosen only where an anchor offers no other.
const EVERYDAY: &str = "controller-manager controllers Reconciling Reconciler Reconcile reconcileID= namespaces/ KubeadmControlPlane \
    VirtualMachines virtualmachine_controller.go VirtualNetworkInterface cluster.x-k8s.io machines kubernetes.io connection \
    resource request response serviceaccounts authenticated configmaps endpoints container operation Finished finished \
    scheduled started for volume Updating status nsx-manager nsx_ujo.common. vmware.nsx.management. infrastructure successfully \
    the object has been modified; please apply your changes to the latest version and try again rpc error: code = \
    system:serviceaccount: finished scheduled compaction connect: connection refused context deadline exceeded: i/o timeout \
    timed out waiting for the condition";

static EVERYDAY_WORDS: LazyLock<HashSet<u64>> =
    LazyLock::new(|| words_of::<8>(EVERYDAY.as_bytes()).chain(words_of::<4>(EVERYDAY.as_bytes())).collect());

/// Whether a stretch of a pattern is so common that another had better be its anchor.
pub(super) fn is_everyday(stretch: &[u8]) -> bool {
    words_of::<8>(stretch).all(|word| EVERYDAY_WORDS.contains(&word))
}

pub(super) struct Anchor {
    pub text: Vec<u8>,
    pub targets: Vec<Target>,
}

/// An anchor that holds some word.
struct Holder {
    anchor: u32,
    /// Where the word starts in it.
    offset: i8,
    length: u8,
    /// Tells most other texts from the anchor without a look at it, which would miss the cache.
    ends: u16,
    /// The next holder of the same word, counted from 1.
    next: Option<NonZeroU32>,
}

pub(super) struct Anchors<const WORD: usize> {
    pub all: Vec<Anchor>,
    /// A Bloom filter of the words in `first_holders`, whose bits are cleared. It fits the processor's cache.
    filter: Box<[u64; CELLS]>,
    first_holders: HashMap<u64, Holder>,
    later_holders: Vec<Holder>,
}

#[inline]
fn word<const WORD: usize>(bytes: &[u8; WORD]) -> u64 {
    let mut padded = [0; 8];
    padded[..WORD].copy_from_slice(bytes);
    u64::from_le_bytes(padded) | FOLD_CASE
}

#[inline]
const fn hash(word: u64) -> u64 {
    word.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

fn words_of<const WORD: usize>(text: &[u8]) -> impl Iterator<Item = u64> {
    text.windows(WORD).filter_map(|window| window.first_chunk().map(word::<WORD>))
}

impl<const WORD: usize> Anchors<WORD> {
    /// Of a text this long, a word holds all but one of its own bytes at any alignment.
    pub const SHORTEST: usize = 2 * WORD - 3;

    pub fn new(all: Vec<Anchor>) -> Self {
        // Roughly how many anchors hold each word.
        let (mut shared_by, slot) = (vec![0_u8; 1 << 16], |word| (hash(word) >> 48) as usize);
        for word in all.iter().flat_map(|anchor| words_of::<WORD>(&anchor.text)) {
            shared_by[slot(word)] = shared_by[slot(word)].saturating_add(1);
        }
        let (filter, first_holders) = (Box::new([u64::MAX; CELLS]), HashMap::default());
        let mut anchors = Self { all: Vec::new(), filter, first_holders, later_holders: Vec::new() };
        anchors.first_holders.reserve(WORD * all.len());
        for (anchor, Anchor { text, .. }) in (0..).zip(&all) {
            for alignment in 0..WORD {
                let aligned = (alignment..text.len()).step_by(WORD);
                let aligned = aligned.filter_map(|at| Some((at as i8, word::<WORD>(text[at..].first_chunk()?))));
                match aligned.min_by_key(|(_, word)| (EVERYDAY_WORDS.contains(word), shared_by[slot(*word)])) {
                    Some((offset, word)) => anchors.enter(word, text, anchor, offset),
                    None => anchors.enter_overhanging(text, anchor, alignment),
                }
            }
        }
        Self { all, ..anchors }
    }

    /// For an alignment at which the anchor fills no word: the words that lack one of its bytes, with any in its place.
    fn enter_overhanging(&mut self, text: &[u8], anchor: u32, alignment: usize) {
        let offset = if alignment == WORD - 1 { -1 } else { alignment as i8 };
        for other in (0..=u8::MAX).filter(|other| other & 0x20 != 0) {
            let bytes = std::array::from_fn(|at| *text.get(at.wrapping_add_signed(offset.into())).unwrap_or(&other));
            self.enter(word::<WORD>(&bytes), text, anchor, offset);
        }
    }

    fn enter(&mut self, word: u64, text: &[u8], anchor: u32, offset: i8) {
        let (cell, bits) = Self::place(word);
        self.filter[cell] &= !bits;
        let next = self.first_holders.remove(&word).and_then(|earlier| {
            self.later_holders.push(earlier);
            NonZeroU32::new(self.later_holders.len() as u32)
        });
        let holder = Holder { anchor, offset, length: text.len() as u8, ends: Self::ends(text), next };
        self.first_holders.insert(word, holder);
    }

    /// A hash of a text's first and last word.
    #[inline]
    fn ends(text: &[u8]) -> u16 {
        let [first, last] = [text.first_chunk(), text.last_chunk()].map(|end| end.map_or(0, word::<WORD>));
        (hash(first.rotate_left(7) ^ last) >> 48) as u16
    }

    /// A word's cell in the filter, and its bits there. Short anchors are few, and use only the first cells.
    #[inline]
    fn place(word: u64) -> (usize, u64) {
        let hash = hash(word);
        ((hash >> if WORD == 8 { 51 } else { 55 }) as usize, BITS[(hash >> 41) as usize % BITS.len()])
    }

    /// Adds the targets of the anchors in `text`, in no order and perhaps twice.
    #[inline]
    pub fn find(&self, text: &[u8], found: &mut Vec<Target>) {
        let (words, tail) = text.as_chunks::<WORD>();
        let (groups, rest) = words.as_chunks::<GROUP>();
        for (index, group) in groups.iter().enumerate() {
            if group.iter().any(|bytes| self.may_hold(word(bytes))) {
                self.verify_each(text, index * GROUP, group, found);
            }
        }
        if rest.iter().any(|bytes| self.may_hold(word(bytes))) {
            self.verify_each(text, groups.len() * GROUP, rest, found);
        }
        // An anchor may end in a last word that lacks one byte.
        if tail.len() == WORD - 1 {
            let bytes = std::array::from_fn(|at| *tail.get(at).unwrap_or(&b' '));
            if self.may_hold(word::<WORD>(&bytes)) {
                self.verify(text, words.len() * WORD, word::<WORD>(&bytes), found);
            }
        }
    }

    #[inline]
    fn may_hold(&self, word: u64) -> bool {
        let (cell, bits) = Self::place(word);
        self.filter[cell] & bits == 0
    }

    /// `first` is the index of the first of `words` in `text`.
    #[inline(never)]
    fn verify_each(&self, text: &[u8], first: usize, words: &[[u8; WORD]], found: &mut Vec<Target>) {
        for (index, held) in (first..).zip(words.iter().map(word)).filter(|&(_, word)| self.may_hold(word)) {
            self.verify(text, index * WORD, held, found);
        }
    }

    #[inline]
    fn verify(&self, text: &[u8], at: usize, held: u64, found: &mut Vec<Target>) {
        let mut next = self.first_holders.get(&held);
        while let Some(holder) = next {
            let start = at.checked_add_signed((-holder.offset).into());
            let there = start.and_then(|start| text.get(start..start + usize::from(holder.length)));
            if let Some(there) = there.filter(|there| Self::ends(there) == holder.ends) {
                let anchor = &self.all[holder.anchor as usize];
                if there.eq_ignore_ascii_case(&anchor.text) && !found.ends_with(&anchor.targets) {
                    found.extend_from_slice(&anchor.targets);
                }
            }
            next = holder.next.map(|number| &self.later_holders[number.get() as usize - 1]);
        }
    }
}
