//! JSON documents, read as bytes arrive. serde_json cannot be fed line by line, nor say where a value stood.

use compact_str::CompactString;

use super::excerpt::{Excerpt, SourceLine};
use super::tree::{Builder, DEEPEST, Node, too_deep, too_large};
use super::{Output, kubernetes};
use crate::Limits;
use crate::bytes::{among, length_until, text_of};
use crate::input::Fault;

pub(super) fn starts(line: &str) -> bool {
    let mut marks = line.bytes().filter(|byte| !byte.is_ascii_whitespace());
    matches!((marks.next(), marks.next()), (Some(b'{'), None | Some(b'"')) | (Some(b'['), None | Some(b'{')))
}

#[derive(PartialEq)]
enum State {
    Between,
    InString { after_backslash: bool },
    InWord,
    Done,
    Broken,
}

pub(super) struct Reader {
    limits: Limits,
    first_line: u64,
    state: State,
    token: Vec<u8>,
    builder: Builder,
    excerpt: Excerpt,
    /// Roughly what the tree holds.
    held_bytes: usize,
    last_line: u64,
}

impl Reader {
    pub fn new(limits: Limits, first_line: u64) -> Self {
        let (builder, excerpt) = (Builder::default(), Excerpt::default());
        Self {
            limits,
            first_line,
            state: State::Between,
            token: Vec::new(),
            builder,
            excerpt,
            held_bytes: 0,
            last_line: first_line,
        }
    }

    pub fn is_done(&self) -> bool {
        self.state == State::Done
    }

    pub fn line(&mut self, line: &SourceLine<'_>, output: &mut Vec<Output>) -> bool {
        if !self.bytes(self.last_line, b"\n", output) || self.is_done() {
            return false;
        }
        // What starts at the margin inside a document, other than its end, is the next thing in the file.
        let is_next_thing = line.text.starts_with("{\"") && self.builder.wants_key();
        self.excerpt.push(line);
        let earlier = output.len();
        let taken = !is_next_thing && self.bytes(line.number, line.bytes, output);
        // One line that holds no object, such as an API's answer, is a record: patterns may span its keys and values.
        let is_one_line = line.number == self.first_line && self.is_done();
        if is_one_line && output[earlier..].iter().all(|found| matches!(found, Output::Text { .. })) {
            output.truncate(earlier);
            return false;
        }
        taken
    }

    /// Says whether the bytes go on with the document.
    pub fn bytes(&mut self, line: u64, mut bytes: &[u8], output: &mut Vec<Output>) -> bool {
        self.last_line = line;
        while let [byte, rest @ ..] = bytes {
            bytes = match self.state {
                State::Broken => return false,
                State::Done => {
                    let is_trailer = |byte: &u8| byte.is_ascii_whitespace() || *byte == b',';
                    return bytes.iter().all(is_trailer);
                }
                State::InString { after_backslash: true } => {
                    self.token.push(*byte);
                    self.state = State::InString { after_backslash: false };
                    rest
                }
                State::InString { .. } => self.in_string(bytes, output),
                State::InWord if byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'+' | b'-') => {
                    self.token.push(*byte);
                    if self.token.len() > 64 {
                        self.state = State::Broken;
                    }
                    rest
                }
                State::InWord => {
                    self.end_word();
                    bytes
                }
                State::Between if *byte == b' ' => bytes.trim_ascii_start(),
                State::Between => {
                    self.between(*byte, output);
                    rest
                }
            };
        }
        self.state != State::Broken
    }

    fn between(&mut self, byte: u8, output: &mut Vec<Output>) {
        let depth = self.limits.document_depth.min(DEEPEST);
        match byte {
            b'\t' | b'\r' | b'\n' | b',' | b':' => {}
            b'"' => self.state = State::InString { after_backslash: false },
            b'}' | b']' => self.end_container(output),
            _ if self.builder.wants_key() => self.state = State::Broken,
            b'{' | b'[' if self.builder.open.len() >= depth => {
                output.push(Output::Problem(too_deep(self.last_line, depth)));
                self.state = State::Broken;
            }
            b'{' | b'[' => {
                self.held_bytes += size_of::<Node>();
                self.builder.begin(byte == b'[', self.last_line);
            }
            b'0'..=b'9' | b'-' | b't' | b'f' | b'n' => {
                self.token.push(byte);
                self.state = State::InWord;
            }
            _ => self.state = State::Broken,
        }
        let (held, most) = (self.held_bytes.max(self.excerpt.len()), self.limits.object_bytes);
        // Between a list's items if possible: half an NSX alarm does not show that it is resolved.
        let is_between_items = || self.builder.open.last().is_some_and(|node| node.is_list) && byte == b'}';
        if held > most.saturating_mul(2)
            && (is_between_items() || held > most.saturating_mul(2).saturating_add(most / 8))
        {
            self.spill(output);
        }
    }

    fn in_string<'b>(&mut self, bytes: &'b [u8], output: &mut Vec<Output>) -> &'b [u8] {
        let end = length_until(bytes, |bytes| among(bytes, b"\"\\\n"));
        self.token.extend_from_slice(&bytes[..end]);
        match bytes.get(end) {
            _ if self.token.len() > self.limits.object_bytes => {
                output.push(Output::Problem(too_large(self.last_line, self.limits.object_bytes)));
                self.state = State::Broken;
            }
            Some(b'"') => {
                let raw = text_of(&self.token);
                let unescaped =
                    raw.contains('\\').then(|| serde_json::from_str::<String>(&format!("\"{raw}\"")).ok()).flatten();
                self.end_token(unescaped.map_or_else(|| raw.into(), Into::into));
            }
            Some(b'\\') => {
                self.token.push(b'\\');
                self.state = State::InString { after_backslash: true };
            }
            // A string that was wrapped by hand: what it says so far still counts.
            Some(_) => {
                self.end_token(text_of(&self.token).into());
                self.state = State::Broken;
            }
            None => {}
        }
        bytes.get(end + 1..).unwrap_or_default()
    }

    fn end_word(&mut self) {
        let word: CompactString = text_of(&self.token).into();
        if ["true", "false", "null"].contains(&&*word) || word.parse::<f64>().is_ok() {
            self.end_token(word);
        } else {
            self.state = State::Broken;
        }
    }

    fn end_token(&mut self, text: CompactString) {
        self.held_bytes += text.len() + size_of::<Node>() / 2;
        self.builder.scalar(text, self.last_line..=self.last_line);
        self.token.clear();
        self.state = State::Between;
    }

    fn end_container(&mut self, output: &mut Vec<Output>) {
        let Some(node) = self.builder.end() else { return self.state = State::Broken };
        let list_kind = match &self.builder.open[..] {
            [] => {
                self.state = State::Done;
                None
            }
            [root] if root.is_list => None,
            [root, items] if items.is_list && items.key == "items" => match root.text_at("kind") {
                // With sorted keys the kind is still to come.
                None if !items.children.is_empty() || kubernetes::lacks_kind(&node) => {
                    return drop(self.builder.attach(node));
                }
                kind => kind,
            },
            _ => return drop(self.builder.attach(node)),
        };
        kubernetes::read_document(node, list_kind, &self.excerpt, output);
        self.excerpt.keep_last();
        self.held_bytes = 0;
    }

    /// Uses up what a huge document holds so far. Only a Kubernetes object loses by that.
    fn spill(&mut self, output: &mut Vec<Output>) {
        if let Some(object) = self.builder.open.iter().rfind(|node| node.at("metadata.name").is_some()) {
            output.push(Output::Problem(too_large(object.line, self.limits.object_bytes)));
        }
        for child in self.builder.open.iter_mut().flat_map(|node| std::mem::take(&mut node.children)) {
            kubernetes::read_document(child, None, &self.excerpt, output);
        }
        self.excerpt.keep_last();
        self.held_bytes = 0;
    }

    pub fn finish(mut self, output: &mut Vec<Output>) {
        let is_listing = |root: &Node| root.child("apiVersion").is_some() || root.child("items").is_some();
        let broke_at_once = self.state == State::Broken && self.last_line == self.first_line;
        let Some(root) = self.builder.end_all() else { return };
        if is_listing(&root) {
            let (first, last) = (self.first_line, self.last_line);
            let reason = format!("the JSON document at line {first} is cut short or broken at line {last}");
            output.push(Output::Problem(Fault::new(crate::ProblemKind::CutShort, reason)));
        }
        if !broke_at_once {
            kubernetes::read_document(root, None, &self.excerpt, output);
        }
    }
}
