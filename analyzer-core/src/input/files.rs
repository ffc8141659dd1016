//! Lists the files under the paths of a ticket. Links, pipes and devices in a folder are never opened.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Unread;
use super::fault::{Fault, ProblemKind};
use super::fragments::split_name;
use super::inside::Inside;
use crate::threads;

pub(super) enum Stored {
    File(PathBuf),
    Fragments(BTreeMap<u32, PathBuf>),
    /// A pipe or device that was named on purpose, as `<(command)` is.
    Stream(PathBuf),
    StandardInput,
}

pub(super) struct Entry {
    pub name: String,
    pub stored: Stored,
    pub bytes: u64,
    /// The only part of it that is wanted.
    pub inside: Option<Arc<Inside>>,
}

impl Entry {
    fn new(name: &str, stored: Stored, bytes: u64) -> Self {
        Self { name: name.to_owned(), stored, bytes, inside: None }
    }

    /// Goes by the size on disk, not by what was read: the files of `/sys` state more than they hold.
    pub fn has_shrunk(&self) -> bool {
        let size = |path: &PathBuf| fs::metadata(path).ok().map(|metadata| metadata.len());
        let now = match &self.stored {
            Stored::File(path) => size(path),
            Stored::Fragments(pieces) => pieces.values().map(size).sum(),
            Stored::Stream(_) | Stored::StandardInput => None,
        };
        now.is_some_and(|now| now < self.bytes)
    }
}

#[derive(Default)]
pub(crate) struct Files {
    pub(super) entries: Vec<Entry>,
    pub(super) unread: Vec<(String, Unread)>,
    pub(super) keeps_order: bool,
    fragments: BTreeMap<String, usize>,
    jobs: usize,
}

impl Files {
    /// Up to `jobs` threads look up the sizes of a folder's files.
    pub fn new(jobs: usize) -> Self {
        Self { jobs, ..Self::default() }
    }

    /// Adds a file, a folder or, with `!/`, a part of an archive. Its paths in the report start with `name`. Fails only
    /// if what lies on disk does not open.
    pub fn add(&mut self, path: &Path, name: &str) -> io::Result<()> {
        let Err(error) = self.add_stored(path, name) else { return Ok(()) };
        let text = path.to_str().unwrap_or_default();
        for (at, mark) in text.match_indices("!/") {
            let (archive, member) = (Path::new(&text[..at]), &text[at + mark.len()..]);
            let Some(archive_name) = name.strip_suffix(&text[at..]).filter(|_| !archive.is_dir()) else { continue };
            let mut own = Self::default();
            match own.add_stored(archive, archive_name) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                result => result?,
            }
            let inside = Inside::new(archive_name, member).map(Arc::new);
            self.entries.extend(own.entries.into_iter().map(|entry| Entry { inside: inside.clone(), ..entry }));
            return Ok(());
        }
        Err(error)
    }

    /// Has them read in order of name, and gives those names.
    pub fn put_in_order(&mut self) -> impl Iterator<Item = &str> {
        self.keeps_order = true;
        self.fragments.clear();
        self.entries.sort_by(|left, right| left.name.cmp(&right.name));
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    fn add_stored(&mut self, path: &Path, name: &str) -> io::Result<()> {
        if path == Path::new("-") {
            self.entries.push(Entry::new(name, Stored::StandardInput, 0));
            return Ok(());
        }
        let metadata = match fs::metadata(path) {
            Err(error) => return if self.add_pieces(path, name) { Ok(()) } else { Err(error) },
            Ok(metadata) => metadata,
        };
        if metadata.is_dir() {
            fs::read_dir(path)?;
            self.add_folder(path, name.strip_suffix('/').unwrap_or(name));
        } else if metadata.is_file() {
            File::open(path)?;
            self.add_file(path.to_owned(), name.to_owned(), metadata.len());
        } else {
            self.entries.push(Entry::new(name, Stored::Stream(path.to_owned()), 0));
        }
        Ok(())
    }

    /// The size of the input as stored, unless part of it is a stream.
    pub fn total_bytes(&self) -> Option<u64> {
        let known =
            |entry: &Entry| matches!(entry.stored, Stored::File(_) | Stored::Fragments(_)).then_some(entry.bytes);
        self.entries.iter().map(known).sum()
    }

    /// Adds a file that lies on disk only in fragments, and says whether there are any.
    fn add_pieces(&mut self, whole: &Path, name: &str) -> bool {
        let folder = whole.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut has_pieces = false;
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let file = entry.file_name();
            if let Some((stem, number)) = file.to_str().and_then(split_name)
                && whole.file_name().is_some_and(|wanted| wanted == stem)
                && let Some(metadata) = entry.metadata().ok().filter(fs::Metadata::is_file)
            {
                self.add_file(entry.path(), format!("{name}.FRAG-{number:05}"), metadata.len());
                has_pieces = true;
            }
        }
        has_pieces
    }

    fn add_folder(&mut self, root: &Path, root_name: &str) {
        let name_of = |path: &Path| {
            let below = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
            format!("{root_name}/{}", below.replace(std::path::MAIN_SEPARATOR, "/"))
        };
        let real_root = root.canonicalize().unwrap_or_else(|_| root.to_owned());
        let look_up = |entry: Result<walkdir::DirEntry, walkdir::Error>| {
            entry.and_then(|entry| Ok((entry.metadata()?, name_of(entry.path()), entry.into_path())))
        };
        for found in threads::map(self.jobs, walkdir::WalkDir::new(root).min_depth(1).into_iter().collect(), &look_up) {
            let (metadata, name, path) = match found {
                Ok(found) => found,
                Err(error) => {
                    let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                    let name = name_of(error.path().unwrap_or(root));
                    let fault = Fault::new(ProblemKind::Io, format!("cannot be read: {cause}"));
                    self.unread.push((name, Unread::Problem(fault)));
                    continue;
                }
            };
            if metadata.is_file() {
                self.add_file(path, name, metadata.len());
            } else if metadata.is_symlink() {
                if path.canonicalize().is_ok_and(|target| !target.starts_with(&real_root)) {
                    let reason = "a link out of the input, not followed; name its target as a path to scan it";
                    self.unread.push((name, Unread::Skipped(Fault::new(ProblemKind::NotAFile, reason))));
                }
            } else if !metadata.is_dir() {
                let fault = Fault::new(ProblemKind::NotAFile, "a pipe, socket or device, not opened");
                self.unread.push((name, Unread::Skipped(fault)));
            }
        }
    }

    fn add_file(&mut self, path: PathBuf, name: String, bytes: u64) {
        let Some((whole, number)) = split_name(&name) else {
            return self.entries.push(Entry::new(&name, Stored::File(path), bytes));
        };
        let index = *self.fragments.entry(whole.to_owned()).or_insert_with(|| {
            self.entries.push(Entry::new(whole, Stored::Fragments(BTreeMap::new()), 0));
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        entry.bytes += bytes;
        if let Stored::Fragments(pieces) = &mut entry.stored {
            pieces.insert(number, path);
        }
    }
}
