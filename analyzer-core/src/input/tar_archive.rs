//! Reads a tar stream member by member, and picks up again after a damaged header.

use std::cell::{Cell, RefCell};
use std::io::{self, BufRead, Read, Seek, SeekFrom};
use std::path::Path;

use super::fault::{Fault, ProblemKind};
use super::fragments::{Waiting, split_name};
use super::layer::{Kind, Layer, is_reported};
use super::sniff::is_tar_header;
use super::sparse::{self, Filled};
use super::walk::{Place, Walk};
use crate::bytes::text_of;

const RECORD: u64 = 512;
/// The tar crate holds long names and PAX headers in memory, whatever size they claim.
const MOST_HEADER_BYTES: u64 = 4 << 20;
const TYPE_AT: usize = 156;
const VOLUME_LABEL: u8 = b'V';
/// The rest of a member that began in an earlier volume.
const CONTINUATION: u8 = b'M';

/// Counts what the tar crate reads, and stops it at `limit`.
struct Metered<'a, R> {
    source: RefCell<R>,
    position: &'a Cell<u64>,
    limit: Cell<u64>,
    at_header: Cell<bool>,
    /// Bytes that were read through [`Bypass`], and that the tar crate has yet to skip.
    bypassed: Cell<u64>,
}

impl<R: Read> Metered<'_, R> {
    fn read_source(&self, out: &mut [u8]) -> io::Result<usize> {
        if self.position.get() > self.limit.get() {
            return Err(io::Error::other("a member's header is implausibly large"));
        }
        let mut source = self.source.borrow_mut();
        let mut count = source.read(out)?;
        if self.at_header.get() && out.len() == RECORD as usize {
            count += io::copy(&mut source.by_ref().take(RECORD - count as u64), &mut &mut out[count..])? as usize;
            // A volume label leaves its size blank, which the tar crate refuses. It holds nothing, so it passes as padding.
            if out[TYPE_AT] == VOLUME_LABEL && is_tar_header(&out[..count]) {
                out.fill(0);
            }
        }
        self.position.set(self.position.get() + count as u64);
        // Zeros between members pad the archive; they are no header.
        if self.at_header.get() && out[..count].iter().all(|&byte| byte == 0) {
            self.limit.set(self.limit.get().saturating_add(count as u64));
        }
        Ok(count)
    }
}

impl<R: Read> Read for &Metered<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.read_source(out)
    }
}

/// The tar crate skips forward with this. Its own way of skipping clears 32 KiB for every header.
impl<R: Read> Seek for &Metered<'_, R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Current(bytes @ 0..) = to else { return Err(io::ErrorKind::Unsupported.into()) };
        let mut left = bytes.unsigned_abs().saturating_sub(self.bypassed.take());
        while left > 0 {
            // Less than a record, which would be taken for a header.
            let mut skipped = [0; RECORD as usize - 1];
            match self.read_source(&mut skipped[..left.min(RECORD - 1) as usize])? {
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                count => left -= count as u64,
            }
        }
        Ok(self.position.get())
    }
}

/// Reads a GNU sparse member as it is stored. The tar crate would fill its holes, and `lastlog` has terabytes of them.
struct Bypass<'m, 'a, R>(&'m Metered<'a, R>);

impl<R: Read> Read for Bypass<'_, '_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read_source(out)?;
        self.0.bypassed.set(self.0.bypassed.get() + count as u64);
        Ok(count)
    }
}

/// `file` is the archive itself, where it lies uncompressed on disk.
pub(super) fn read<'a>(
    walk: Walk<'_, 'a>,
    source: &mut dyn BufRead,
    place: &Place,
    mut file: Option<&Path>,
) -> io::Result<()> {
    let mut waiting = Waiting::default();
    let mut header = Vec::new();
    let result = loop {
        let position = Cell::new(0);
        match read_members(walk, (&header[..]).chain(&mut *source), place, &mut waiting, &position, file.take()) {
            Err(error) if !is_reported(&error) => {
                let found = next_header(source, position.get());
                let (kind, reason) = match found {
                    Ok(Some(_)) => {
                        (ProblemKind::Corrupt, "a tar header is corrupt; the members up to the next good one are lost")
                    }
                    _ => (
                        ProblemKind::CutShort,
                        "the tar archive is cut short or corrupt; what follows that point is lost",
                    ),
                };
                walk.job.problem(place, Fault::new(kind, reason));
                match found {
                    Ok(Some(next)) => header = next,
                    other => break other.map(drop),
                }
            }
            other => break other,
        }
    };
    waiting.finish(walk, place);
    result
}

fn read_members<'a>(
    walk: Walk<'_, 'a>,
    source: impl Read,
    place: &Place,
    waiting: &mut Waiting<'a>,
    position: &Cell<u64>,
    file: Option<&Path>,
) -> io::Result<()> {
    let metered = Metered {
        source: source.into(),
        position,
        limit: MOST_HEADER_BYTES.into(),
        at_header: true.into(),
        bypassed: 0.into(),
    };
    let Metered { limit, at_header, .. } = &metered;
    let mut archive = tar::Archive::new(&metered);
    // Reading past the end marker finds archives that were concatenated, and lets a decompressor check its sum.
    archive.set_ignore_zeros(true);
    let mut members_end = 0_u64;
    for entry in archive.entries_with_seek()? {
        let mut entry = entry?;
        let kind = entry.header().entry_type();
        let stored = if kind.is_gnu_sparse() { entry.header().entry_size()? } else { entry.size() };
        members_end = position.get().saturating_add(stored).saturating_add(RECORD - 1) / RECORD * RECORD;
        limit.set(members_end.saturating_add(MOST_HEADER_BYTES));
        if kind.as_byte() == CONTINUATION {
            let reason = "a later volume of a tar archive; unpack all volumes with `tar -xM` and scan the result";
            walk.job.problem(place, Fault::new(ProblemKind::MissingPiece, reason));
        }
        if !(kind.is_file() || kind.is_contiguous() || kind.is_gnu_sparse()) {
            continue;
        }
        at_header.set(false);
        let (name, has_sparse_map) = name_of(&mut entry);
        let member = place.member(&name);
        let is_whole_file = !(kind.is_gnu_sparse() || has_sparse_map) && split_name(&name).is_none();
        let is_read_apart =
            file.is_some_and(|file| is_whole_file && walk.member_on_disk(file, position.get(), stored, &member));
        // Holes hold no text, but a journal finds its fields by their offsets.
        let keeps_holes = name.trim_end_matches('~').ends_with(".journal");
        let (data, layer): (&mut dyn Read, _) = match kind.is_gnu_sparse() {
            true if keeps_holes => (&mut entry, Kind::Expanding("tar")),
            true => (&mut Bypass(&metered).take(stored), Kind::Member(stored)),
            false => (&mut entry, Kind::Member(stored)),
        };
        let mut body = Layer::new(data, layer, walk.job, &member);
        let map = has_sparse_map.then(|| sparse::read_map(&mut body)).transpose()?;
        if let Some(map) = map.filter(|_| keeps_holes) {
            let mut filled = Layer::new(Filled::new(&mut body, map), Kind::Expanding("tar"), walk.job, &member);
            waiting.take_member(walk, place, &name, &mut filled);
        } else if !is_read_apart {
            waiting.take_member(walk, place, &name, &mut body);
        }
        io::copy(&mut body, &mut io::sink())?;
        at_header.set(true);
    }
    if position.get() < members_end.saturating_add(RECORD) {
        let reason = "cut short: the tar archive has no end marker, so members may be missing";
        walk.job.problem(place, Fault::new(ProblemKind::CutShort, reason));
    }
    Ok(())
}

/// The member's name, and whether it is a PAX sparse file that starts with its map.
fn name_of(entry: &mut tar::Entry<'_, impl Read>) -> (String, bool) {
    let (mut path, mut sparse_name, mut has_sparse_map) = (None, None, false);
    for extension in entry.pax_extensions().ok().flatten().into_iter().flatten().flatten() {
        match extension.key_bytes() {
            b"path" => path = Some(text_of(extension.value_bytes()).into_owned()),
            b"GNU.sparse.name" => sparse_name = Some(text_of(extension.value_bytes()).into_owned()),
            b"GNU.sparse.major" => has_sparse_map = true,
            _ => {}
        }
    }
    (sparse_name.or(path).unwrap_or_else(|| text_of(&entry.path_bytes()).into_owned()), has_sparse_map)
}

fn next_header(source: &mut dyn BufRead, position: u64) -> io::Result<Option<Vec<u8>>> {
    io::copy(&mut source.take((RECORD - position % RECORD) % RECORD), &mut io::sink())?;
    let mut record = vec![0; RECORD as usize];
    loop {
        match source.read_exact(&mut record) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
            other => other?,
        }
        if is_tar_header(&record) {
            return Ok(Some(record));
        }
    }
}
