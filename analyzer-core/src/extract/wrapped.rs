//! Matches a message that a terminal, an editor or YAML folded over several lines.

use super::Context;
use super::matcher::{Candidate, Matcher};
use crate::Level;
use crate::catalog::pattern::LONGEST_ANCHOR;
use crate::catalog::prefilter::{Scope, Target};
use crate::time::Stamp;

const MOST_LINES: usize = 4;
const LONGEST_LINE: usize = 2000;

#[derive(Default)]
pub(super) struct Part {
    pub line: u64,
    pub time: Option<Stamp>,
    pub level: Option<Level>,
    raw: Vec<u8>,
    text: Vec<u8>,
    /// Anchors that start in this line, of events that have not matched.
    open: Vec<Target>,
    matched: Vec<usize>,
}

/// The last few lines, of which all but the first have no header.
#[derive(Default)]
pub(super) struct Window {
    /// Those past `length` are kept for their buffers.
    #[expect(clippy::vec_box, reason = "they move up at every line")]
    parts: Vec<Box<Part>>,
    length: usize,
    seam: Vec<u8>,
}

/// A record made of several lines; the matcher holds its matches.
pub(super) struct Joined {
    pub line: u64,
    pub time: Option<Stamp>,
    pub level: Option<Level>,
    pub raw: Vec<u8>,
    pub text: Vec<u8>,
}

impl Window {
    #[inline]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Adds the line that `matcher` has just been run on.
    pub fn push(&mut self, raw: &[u8], text: &[u8], matcher: &Matcher) -> Option<&mut Part> {
        if raw.len() > LONGEST_LINE {
            self.clear();
            return None;
        }
        if self.length == MOST_LINES {
            (1..MOST_LINES).for_each(|at| self.parts.swap(at - 1, at));
        } else {
            self.length += 1;
        }
        if self.parts.len() < self.length {
            self.parts.push(Box::default());
        }
        let part = &mut *self.parts[self.length - 1];
        raw.clone_into(&mut part.raw);
        text.trim_ascii().clone_into(&mut part.text);
        part.matched.clear();
        part.matched.extend(matcher.matches.iter().map(|found| found.event));
        let is_open = |target: &&Target| matches!(target, Target::Event { event, .. } if !part.matched.contains(event));
        part.open.clear();
        part.open.extend(matcher.targets.iter().filter(is_open));
        Some(part)
    }

    /// Looks for events that end in the last line and start in an earlier one.
    pub fn join(&mut self, context: &Context<'_>, matcher: &mut Matcher) -> Option<Joined> {
        let parts = &mut self.parts[..self.length];
        let [.., before, last] = parts else { return None };
        if !context.takes_short_cuts || context.catalog.prefilter.seams.may_join(&before.text, &last.text) {
            self.seam.clear();
            self.seam.extend_from_slice(&before.text[before.text.len().saturating_sub(LONGEST_ANCHOR)..]);
            self.seam.push(b' ');
            self.seam.extend_from_slice(&last.text[..last.text.len().min(LONGEST_ANCHOR)]);
            matcher.find_targets(context, &self.seam, Scope::Record);
            before.open.append(&mut matcher.targets);
        }
        matcher.targets.clear();

        let is_new = |target: &Target| matches!(target, Target::Event { event, .. } if parts.iter().all(|part| !part.matched.contains(event)));
        matcher.targets.extend(parts.iter().flat_map(|part| &part.open).filter(|target| is_new(target)));
        if matcher.targets.is_empty() {
            return None;
        }
        matcher.order_targets();
        let from =
            |first: usize| parts[first..].iter().map(|part| part.text.as_slice()).collect::<Vec<_>>().join(&b' ');
        if context.takes_short_cuts && parts.len() > 2 && !matcher.finds_any_pattern(context, &from(0)) {
            return None;
        }
        // The shortest stretch that matches, from two lines up.
        let (first, text) = (0..parts.len() - 1).rev().find_map(|first| {
            let text = from(first);
            matcher.run(context, &Candidate::record(&text, parts[first].level));
            (!matcher.matches.is_empty()).then_some((first, text))
        })?;
        let raw = parts[first..].iter().map(|part| part.raw.as_slice()).collect::<Vec<_>>().join(&b'\n');
        parts[parts.len() - 1].matched.extend(matcher.matches.iter().map(|found| found.event));
        let Part { line, time, level, .. } = *parts[first];
        Some(Joined { line, time, level, raw, text })
    }
}
