//! Reads the text that a web page shows.

use std::io;

use html5gum::{DefaultEmitter, Token, Tokenizer};

use super::Unread;
use super::fault::{Fault, ProblemKind};
use super::sniff::is_markup;
use super::walk::{Place, Walk};

/// The elements that stand on lines of their own.
const BLOCKS: &str = "article blockquote dd div dt h1 h2 h3 h4 h5 h6 hr li p pre section table textarea title tr";

pub(super) fn is_web_page(head: &[u8], path: &str) -> bool {
    if !head.trim_ascii_start().starts_with(b"<") {
        return false;
    }
    let start = head[..head.len().min(1024)].to_ascii_lowercase();
    let is_named_so = [".html", ".htm"].iter().any(|ending| path.to_ascii_lowercase().ends_with(ending));
    let has_html_tag = [&b"<html"[..], b"<!doctype html"].iter().any(|tag| memchr::memmem::find(&start, tag).is_some());
    (is_markup(head) && has_html_tag) || is_named_so
}

/// must-gather's table of the events that it also holds as YAML. The rows have no dates, and quote old logs that have.
pub(super) fn repeats_its_bundle(path: &str) -> Option<Fault> {
    let reason = "must-gather's page of events; the events.yaml files beside it hold the same, with dates";
    path.ends_with("/event-filter.html").then(|| Fault::new(ProblemKind::Unsupported, reason))
}

pub(super) fn read(walk: Walk<'_, '_>, html: &[u8], place: &Place) -> io::Result<()> {
    let page = Page::of(html);
    if page.has_scripts {
        let reason = "a web page; its text was read, but not what its scripts would show";
        walk.job.sink.unread(&place.path, Unread::Skipped(Fault::new(ProblemKind::Unsupported, reason)));
    }
    // Its lines are not those of the file, so it has a path of its own.
    walk.job.sink.text(&place.member("text").path, &mut &page.text[..])
}

#[derive(Default)]
struct Page {
    text: Vec<u8>,
    has_scripts: bool,
}

impl Page {
    fn of(html: &[u8]) -> Self {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        let (mut page, mut is_hidden, mut in_cell) = (Self::default(), false, false);
        for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
            let (name, opens) = match &token {
                Token::StartTag(tag) => (&tag.name[..], true),
                Token::EndTag(tag) => (&tag.name[..], false),
                // A style sheet may keep the source's line ends, as log viewers' do, so they are always kept.
                Token::String(text) if !is_hidden => {
                    let is_between_cells = !in_cell && page.text.ends_with(b"\t") && text.trim_ascii().is_empty();
                    page.text.extend_from_slice(if is_between_cells { b"" } else { &text[..] });
                    continue;
                }
                _ => continue,
            };
            match name {
                b"script" | b"style" => {
                    is_hidden = opens;
                    page.has_scripts |= name == b"script";
                }
                b"td" | b"th" => {
                    in_cell = opens;
                    page.text.extend((!opens).then_some(b'\t'));
                }
                b"br" => page.text.push(b'\n'),
                _ if BLOCKS.split(' ').any(|block| block.as_bytes() == name) => page.end_line(),
                _ => {}
            }
        }
        page
    }

    fn end_line(&mut self) {
        while self.text.pop_if(|last| matches!(last, b' ' | b'\t')).is_some() {}
        if self.text.last().is_some_and(|&last| last != b'\n') {
            self.text.push(b'\n');
        }
    }
}
