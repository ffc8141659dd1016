//! Reads a saved mail or a mailbox as an archive of its subject, its text and its attachments.

use std::io;

use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Message, MessageParser, MessagePart, MimeHeaders};

use super::fault::{Fault, ProblemKind};
use super::fragments::Waiting;
use super::walk::{Place, Walk};
use super::web_page;

const MAILBOX_START: &[u8] = b"From ";

/// Without a MIME header nothing in a mail is encoded, and it reads well as the text that it is.
pub(super) fn is_mail(head: &[u8]) -> bool {
    // An object's keys and a log's dates would pass for headers, so that all of it would be looked through.
    if head.starts_with(b"apiVersion:") || !head.first().is_some_and(u8::is_ascii_alphabetic) {
        return false;
    }
    let (mut has_sender, mut is_mime) = (false, false);
    for line in head.split(|&byte| byte == b'\n').skip(head.starts_with(MAILBOX_START).into()) {
        let name = line.split(|&byte| byte == b':').next().unwrap_or_default();
        let is = |wanted: &str| name.eq_ignore_ascii_case(wanted.as_bytes());
        match line {
            [] | [b'\r'] => break,
            [b' ' | b'\t', ..] => {}
            _ if name.len() == line.len() || !name.iter().all(u8::is_ascii_graphic) => return false,
            _ => {
                has_sender |= is("From") || is("Subject");
                is_mime |= is("MIME-Version") || is("Content-Type") || is("Content-Transfer-Encoding");
            }
        }
    }
    has_sender && is_mime
}

pub(super) fn read(walk: Walk<'_, '_>, saved: &[u8], place: &Place) -> io::Result<()> {
    walk.check_nesting(place)?;
    if !saved.starts_with(MAILBOX_START) {
        return read_message(walk, saved, place, "");
    }
    for (message, number) in MessageIterator::new(saved).zip(1..) {
        read_message(walk, message?.contents(), place, &format!("{number}/"))?;
    }
    Ok(())
}

fn read_message(walk: Walk<'_, '_>, raw: &[u8], place: &Place, folder: &str) -> io::Result<()> {
    let report_damage = || {
        let reason = "the mail is cut short or corrupt; ask for its attachments as files";
        walk.job.problem(place, Fault::new(ProblemKind::Corrupt, reason));
    };
    let has_sender = |message: &Message<'_>| message.header("From").or(message.header("Subject")).is_some();
    let Some(message) = MessageParser::default().parse(raw).filter(has_sender) else {
        // A line of text that starts with "From " splits a mailbox, and what follows it is no mail.
        report_damage();
        walk.member(&mut &*raw, place.member(&format!("{folder}part-1")));
        return Ok(());
    };
    if message.parts.iter().any(|part| part.is_encoding_problem) || lacks_parts(&message, raw) {
        report_damage();
    }
    if let Some(subject) = message.subject() {
        walk.member(&mut subject.as_bytes(), place.member(&format!("{folder}subject")));
    }
    // A text that is there both plain and as HTML is listed once, but a picture inside it twice.
    let mut numbers = [&message.text_body[..], &message.attachments].concat();
    numbers.sort_unstable();
    numbers.dedup();
    let (mut waiting, mut names) = (Waiting::default(), foldhash::HashSet::default());
    for (part, number) in numbers.into_iter().filter_map(|number| message.part(number)).zip(1..) {
        let name = match part.attachment_name() {
            Some(name) if names.insert(name) => format!("{folder}{name}"),
            Some(name) => format!("{folder}part-{number}/{name}"),
            None => format!("{folder}part-{number}"),
        };
        if part.is_text_html() {
            let page = place.member(&name);
            if page.is_wanted() {
                web_page::read(walk, part.contents(), &page)?;
            }
        } else if let Some(text) = unflowed(part) {
            walk.member(&mut text.as_bytes(), place.member(&name));
        } else {
            waiting.take_member(walk, place, &name, &mut part.contents());
        }
    }
    waiting.finish(walk, place);
    Ok(())
}

/// The parser takes a boundary that follows cut headers for one more header, and drops parts without a word.
fn lacks_parts(message: &Message<'_>, raw: &[u8]) -> bool {
    let boundaries: foldhash::HashSet<&[u8]> =
        message.parts.iter().filter_map(|part| part.content_type()?.attribute("boundary")).map(str::as_bytes).collect();
    let openings = raw
        .split(|&byte| byte == b'\n')
        .filter_map(|line| line.trim_ascii_end().strip_prefix(b"--"))
        .filter(|boundary| boundaries.contains(boundary));
    // The mail itself is the first part, and no boundary opens it.
    message.parts.len() < 1 + openings.count()
}

/// In RFC 3676's `format=flowed`, a line that ends in a space goes on, and a line's first space is padding.
fn unflowed(part: &MessagePart<'_>) -> Option<String> {
    let says = |name, value: &str| part.content_type()?.attribute(name).filter(|said| said.eq_ignore_ascii_case(value));
    says("format", "flowed")?;
    let seam = if says("delsp", "yes").is_some() { "" } else { " " };
    let lines = part.text_contents()?.lines().map(|line| line.strip_prefix(' ').unwrap_or(line));
    Some(lines.flat_map(|line| line.strip_suffix(' ').map_or([line, "\n"], |start| [start, seam])).collect())
}
