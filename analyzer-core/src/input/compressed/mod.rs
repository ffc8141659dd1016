//! Decompressors that read every member of a stream and tolerate padding after the last.

#[cfg(feature = "c-decoders")]
mod in_c;
#[cfg(any(test, not(feature = "c-decoders")))]
mod in_rust;

use std::io::{self, BufRead, Read};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;

#[cfg(feature = "c-decoders")]
use self::in_c::{xz, zstd};
#[cfg(not(feature = "c-decoders"))]
use self::in_rust::{xz, zstd};
use super::blocks::skip_padding;
use super::sniff::Compression;

/// `xz -9` needs 65 MiB and 7-Zip's strongest setting 257; a header may ask for far more.
pub(super) const MOST_DECODER_BYTES: usize = 272 << 20;
/// A read that meets damage loses all that it had decoded, so each asks for little.
const XZ_STEP_BYTES: u64 = 4096;
/// What `zstd --long=31` asks for.
const LARGEST_ZSTD_WINDOW_LOG: u32 = 31;
/// A block unpacks to at most 128 KiB.
const MOST_HELD_ZSTD_BLOCKS: usize = (256 << 20) / (128 << 10);
const WRONG_CHECKSUM: &str = "its checksum does not match";

pub(super) fn decoder<'a>(format: Compression, source: &'a mut dyn BufRead) -> (&'static str, Box<dyn Read + 'a>) {
    match format {
        Compression::Gzip => ("gzip", Members::boxed(source, GzDecoder::new, GzDecoder::into_inner)),
        Compression::Bzip2 => ("bzip2", Members::boxed(source, BzDecoder::new, BzDecoder::into_inner)),
        Compression::Xz => ("xz", xz(source)),
        Compression::Zstd => ("zstd", zstd(source)),
    }
}

type Input<'a> = &'a mut dyn BufRead;

/// Starts a decoder anew for each member.
struct Members<'a, D> {
    member: Option<D>,
    open: fn(Input<'a>) -> D,
    close: fn(D) -> Input<'a>,
}

impl<'a, D: Read + 'a> Members<'a, D> {
    fn boxed(source: Input<'a>, open: fn(Input<'a>) -> D, close: fn(D) -> Input<'a>) -> Box<dyn Read + 'a> {
        Box::new(Self { member: Some(open(source)), open, close })
    }
}

impl<D: Read> Read for Members<'_, D> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let count = member.read(out)?;
            if count > 0 || out.is_empty() {
                return Ok(count);
            }
            if let Some(source) = self.member.take().map(self.close)
                && skip_padding(source)?
            {
                self.member = Some((self.open)(source));
            }
        }
        Ok(0)
    }
}

#[cfg(test)]
mod tests;
