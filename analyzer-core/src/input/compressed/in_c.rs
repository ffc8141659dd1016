//! The reference decoders of xz and zstd, which are faster than those in Rust.

use std::io::{self, Read};

use liblzma::bufread::XzDecoder;
use liblzma::stream::{Error as XzError, Stream};
use zstd_safe::{DCtx, DParameter, InBuffer, OutBuffer};

use super::{
    Input, LARGEST_ZSTD_WINDOW_LOG, MOST_DECODER_BYTES, MOST_HELD_ZSTD_BLOCKS, Members, WRONG_CHECKSUM, XZ_STEP_BYTES,
};
use crate::input::blocks::skip_padding;
use crate::input::fault::Fault;

const ZSTD_BLOCK_HEADER_BYTES: usize = 3;

pub(super) fn xz(source: Input<'_>) -> Box<dyn Read + '_> {
    let open = |source| {
        let stream = Stream::new_stream_decoder(MOST_DECODER_BYTES as u64, 0).expect("no flag is set");
        Xz(XzDecoder::new_stream(source, stream))
    };
    Members::boxed(source, open, |xz| xz.0.into_inner())
}

pub(super) fn zstd(source: Input<'_>) -> Box<dyn Read + '_> {
    let mut context = DCtx::create();
    // A 32-bit build refuses, and keeps its default.
    let _ = context.set_parameter(DParameter::WindowLogMax(LARGEST_ZSTD_WINDOW_LOG));
    Box::new(Zstd { source, context, wanted: 0, is_flushing: false, blocks: 0 })
}

struct Xz<'a>(XzDecoder<Input<'a>>);

impl Read for Xz<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(XZ_STEP_BYTES).read(out).map_err(|error| {
            match error.get_ref().and_then(|inner| inner.downcast_ref()) {
                Some(XzError::Mem | XzError::MemLimit) => Fault::needs_memory("xz").into(),
                _ => error,
            }
        })
    }
}

struct Zstd<'a> {
    source: Input<'a>,
    context: DCtx<'static>,
    /// The size of the next block and the header after it; 0 between frames.
    wanted: usize,
    /// Whether more of the last block may be waiting for room.
    is_flushing: bool,
    /// In this frame so far.
    blocks: usize,
}

impl Zstd<'_> {
    /// Takes one block at most, as a step that meets damage loses all that it had decoded.
    fn step(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let input = if self.is_flushing { &[] } else { self.source.fill_buf()? };
        if input.is_empty() && !self.is_flushing {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let most = self.wanted.saturating_sub(ZSTD_BLOCK_HEADER_BYTES).max(1);
        let (mut input, mut output) = (InBuffer::around(&input[..input.len().min(most)]), OutBuffer::around(out));
        self.wanted = self.context.decompress_stream(&mut output, &mut input).map_err(zstd_error)?;
        let (consumed, count) = (input.pos(), output.pos());
        self.source.consume(consumed);
        self.blocks += usize::from(count > 0 && !self.is_flushing);
        self.is_flushing = self.wanted > 0 && count == output.capacity();
        Ok(count)
    }
}

fn zstd_error(code: zstd_safe::ErrorCode) -> io::Error {
    match zstd_safe::get_error_name(code) {
        name if name.contains("memory") => Fault::needs_memory("zstd").into(),
        name if name.contains("checksum") => io::Error::other(WRONG_CHECKSUM),
        name => io::Error::other(name),
    }
}

impl Read for Zstd<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !out.is_empty() && (self.wanted > 0 || skip_padding(self.source)?) {
            if self.wanted == 0 {
                self.blocks = 0;
            }
            // The window takes memory only as it fills, so a short frame is read whatever it asks for.
            if self.blocks >= MOST_HELD_ZSTD_BLOCKS && self.context.sizeof() > MOST_DECODER_BYTES {
                return Err(Fault::needs_memory("zstd").into());
            }
            match self.step(out)? {
                0 => {}
                count => return Ok(count),
            }
        }
        Ok(0)
    }
}
