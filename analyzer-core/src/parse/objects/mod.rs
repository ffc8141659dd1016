//! Reads Kubernetes objects and command output, from YAML, JSON, `describe`, `get` and etcdctl, into the same facts.
//! Knows nothing of failures.
//!
//! The readers take one line at a time and hold at most one object, so listings stream and may sit amid other text.

mod certificates;
mod command;
mod conditions;
mod curl;
mod describe;
mod etcdctl;
mod etcdctl_fields;
mod excerpt;
mod fact;
mod json;
mod key;
mod key_paths;
mod kubernetes;
mod nsx;
mod squeezed;
mod table;
mod tree;
mod yaml;
mod yaml_lines;
mod yaml_outline;

pub(crate) use excerpt::SourceLine;
pub(crate) use fact::{Fact, time_of};
pub(crate) use key_paths::KeyPaths;
pub(crate) use tree::Node;

use std::sync::Arc;

use super::Settings;
use super::logs::lines::Taken;
use crate::input::Fault;

pub(crate) enum Output {
    Fact(Box<Fact>),
    /// A string in a document that is no Kubernetes object, or a line that did not parse: to be matched as text.
    Text {
        line: u64,
        raw: Arc<str>,
        text: String,
    },
    /// Why part of a document was not read.
    Problem(Fault),
}

enum Block<'a> {
    Json(json::Reader),
    Yaml(yaml::Reader<'a>),
    Describe(describe::Reader),
    Conditions(conditions::Reader),
    Table(table::Reader),
    EtcdTable(etcdctl::Table),
    EtcdFields(etcdctl_fields::Reader),
    Curl(curl::Reader),
    Pem(certificates::PemReader),
    NsxGroup(nsx::Group),
}

pub(crate) struct Reader<'l> {
    settings: Settings<'l>,
    block: Option<Box<Block<'l>>>,
    asked_for: command::AskedFor,
    pub output: Vec<Output>,
}

impl<'l> Reader<'l> {
    pub fn new(settings: Settings<'l>) -> Self {
        Self { settings, block: None, asked_for: command::AskedFor::default(), output: Vec::new() }
    }

    #[inline]
    pub fn is_open(&self) -> bool {
        self.block.is_some()
    }

    pub fn awaits_curl(&self) -> bool {
        matches!(self.block.as_deref(), Some(Block::Curl(_)))
    }

    /// Offers a line to the open block. If the line is no part of it, the block is closed.
    pub fn extend(&mut self, line: &SourceLine<'_>) -> bool {
        let output = &mut self.output;
        let taken = match self.block.as_deref_mut() {
            None => false,
            Some(Block::Json(reader)) => reader.line(line, output),
            Some(Block::Yaml(reader)) => reader.line(line, output),
            Some(Block::Describe(reader)) => reader.line(line, output),
            Some(Block::Conditions(reader)) => reader.line(line, output),
            Some(Block::Table(reader)) => reader.line(line, self.settings.kinds, output),
            Some(Block::EtcdTable(reader)) => reader.line(line, output),
            Some(Block::EtcdFields(reader)) => reader.line(line, output),
            Some(Block::Curl(reader)) => reader.line(line, output),
            Some(Block::Pem(reader)) => reader.line(line),
            Some(Block::NsxGroup(group)) => group.line(line),
        };
        if !taken || matches!(self.block.as_deref(), Some(Block::Json(reader)) if reader.is_done()) {
            self.close();
        }
        taken
    }

    /// Offers many indented lines to the open block. Only YAML has enough of them for that to pay.
    pub fn nested_lines(&mut self, after: u64, text: &[u8]) -> Taken {
        match self.block.as_deref_mut() {
            Some(Block::Yaml(reader)) => reader.nested_lines(after, text),
            _ => Taken::default(),
        }
    }

    /// Offers a line that is no log record, and says whether it starts a block or is a row by itself.
    pub fn start(&mut self, line: &SourceLine<'_>) -> bool {
        let (text, limits) = (line.text, *self.settings.limits);
        let (block, reads_this_line) = if json::starts(text) {
            (Block::Json(json::Reader::new(limits, line.number)), true)
        } else if let Some(reader) = yaml::Reader::starting_at(text, limits, self.settings.paths) {
            (Block::Yaml(reader), true)
        } else if let Some(reader) = describe::Reader::starting_at(text, &self.asked_for, limits) {
            (Block::Describe(reader), true)
        } else if let Some(reader) = conditions::Reader::starting_at(text, &self.asked_for) {
            (Block::Conditions(reader), true)
        } else if let Some(reader) = table::Reader::with_header(text, &self.asked_for, self.settings.kinds) {
            (Block::Table(reader), false)
        } else if let Some(reader) = etcdctl::Table::with_header(text) {
            (Block::EtcdTable(reader), false)
        } else if let Some(reader) = etcdctl_fields::Reader::starting_at(text) {
            (Block::EtcdFields(reader), true)
        } else if let Some(reader) = certificates::PemReader::starting_at(line) {
            (Block::Pem(reader), true)
        } else if let Some(group) = nsx::Group::starting_at(text) {
            (Block::NsxGroup(group), false)
        } else {
            let row = etcdctl::simple_row(line)
                .or_else(|| certificates::kubeadm_row(line))
                .or_else(|| table::row_without_header(line, &self.asked_for, self.settings.kinds));
            return row.map(|fact| self.output.push(Output::Fact(Box::new(fact)))).is_some();
        };
        self.block = Some(Box::new(block));
        !reads_this_line || self.extend(line)
    }

    /// Notes a command that someone typed, as it tells what the output that follows is.
    pub fn command(&mut self, command: &str) {
        self.close();
        self.asked_for = command::AskedFor::in_command(command, self.settings.kinds);
        self.block = curl::Reader::for_command(command).map(|reader| Box::new(Block::Curl(reader)));
    }

    /// Offers more of a line that is too long to hold. Only JSON can use it.
    pub fn overflow(&mut self, number: u64, piece: &[u8]) -> bool {
        match self.block.as_deref_mut() {
            Some(Block::Json(reader)) => reader.bytes(number, piece, &mut self.output),
            _ => false,
        }
    }

    pub fn close(&mut self) {
        match self.block.take().map(|block| *block) {
            Some(Block::Json(reader)) => reader.finish(&mut self.output),
            Some(Block::Yaml(reader)) => reader.finish(&mut self.output),
            Some(Block::EtcdFields(mut reader)) => reader.flush(&mut self.output),
            Some(Block::Describe(mut reader)) => reader.flush(&mut self.output),
            Some(Block::Conditions(mut reader)) => reader.flush(&mut self.output),
            Some(Block::Pem(reader)) => reader.finish(&mut self.output),
            Some(Block::NsxGroup(group)) => group.flush(&mut self.output),
            _ => {}
        }
    }
}

#[inline]
fn indent_of(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

#[cfg(test)]
mod tests;
