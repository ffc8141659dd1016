//! The xz and zstd decoders that need no C compiler.

use std::io::{self, BufRead, Read};

use lzma_rust2::XzReader;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::{
    Input, LARGEST_ZSTD_WINDOW_LOG, MOST_DECODER_BYTES, MOST_HELD_ZSTD_BLOCKS, Members, WRONG_CHECKSUM, XZ_STEP_BYTES,
};
use crate::input::blocks::skip_padding;
use crate::input::fault::Fault;

pub(super) fn xz(source: Input<'_>) -> Box<dyn Read + '_> {
    let open = |source| Xz(XzReader::new_mem_limit(source, false, (MOST_DECODER_BYTES >> 10) as u32));
    Members::boxed(source, open, |xz| xz.0.into_inner())
}

pub(super) fn zstd(source: Input<'_>) -> Box<dyn Read + '_> {
    Box::new(Zstd { source, frame: FrameDecoder::new(), in_frame: false, is_long: false, damage: None })
}

struct Xz<'a>(XzReader<Input<'a>>);

impl Read for Xz<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(XZ_STEP_BYTES).read(out)
    }
}

/// An empty last block, and room for a checksum.
const END_OF_ZSTD_FRAME: [u8; 7] = [1, 0, 0, 0, 0, 0, 0];

struct Zstd<'a> {
    source: &'a mut dyn BufRead,
    frame: FrameDecoder,
    in_frame: bool,
    /// Whether the frame's window is too large to hold. The decoder takes memory as it fills, so a short frame is read.
    is_long: bool,
    /// Told once what preceded it has been read.
    damage: Option<io::Error>,
}

impl Zstd<'_> {
    fn next_frame(&mut self) -> io::Result<bool> {
        while skip_padding(self.source)? {
            let probed = FrameDecoder::new().reset(self.source.fill_buf()?);
            self.is_long = matches!(probed, Err(FrameDecoderError::WindowSizeTooBig { .. }));
            if self.is_long {
                // A used decoder would reserve the whole window at once.
                self.frame = FrameDecoder::new();
                self.frame.set_max_window_size(1 << LARGEST_ZSTD_WINDOW_LOG);
            }
            match self.frame.reset(&mut self.source) {
                Ok(()) => return Ok(true),
                Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame { length, .. })) => {
                    if io::copy(&mut self.source.take(length.into()), &mut io::sink())? < length.into() {
                        return Err(io::ErrorKind::UnexpectedEof.into());
                    }
                }
                Err(FrameDecoderError::WindowSizeTooBig { .. }) => return Err(Fault::needs_memory("zstd").into()),
                Err(error) => return Err(self.damage_of(&error)),
            }
        }
        Ok(false)
    }

    fn next_block(&mut self) -> io::Result<()> {
        if self.is_long && self.frame.blocks_decoded() >= MOST_HELD_ZSTD_BLOCKS {
            return Err(Fault::needs_memory("zstd").into());
        }
        let decoded = self.frame.decode_blocks(&mut self.source, BlockDecodingStrategy::UptoBlocks(1));
        decoded.map(drop).map_err(|error| self.damage_of(&error))
    }

    fn damage_of(&mut self, error: &FrameDecoderError) -> io::Error {
        match self.source.fill_buf() {
            Ok([]) => io::ErrorKind::UnexpectedEof.into(),
            Ok(_) => io::Error::other(error.to_string()),
            Err(error) => error,
        }
    }
}

impl Read for Zstd<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !out.is_empty() {
            if !self.in_frame && !self.next_frame()? {
                break;
            }
            self.in_frame = true;
            while self.frame.can_collect() == 0 && !self.frame.is_finished() {
                if let Err(error) = self.next_block() {
                    self.damage = Some(error);
                    // The decoder holds back its window, megabytes of good text, until the frame ends.
                    let ended = self.frame.decode_blocks(&END_OF_ZSTD_FRAME[..], BlockDecodingStrategy::All);
                    ended.map_err(|error| io::Error::other(error.to_string()))?;
                }
            }
            let count = self.frame.read(out)?;
            if count > 0 {
                return Ok(count);
            }
            self.in_frame = false;
            if let Some(damage) = self.damage.take() {
                return Err(damage);
            }
            if self.frame.get_checksum_from_data().is_some_and(|sum| Some(sum) != self.frame.get_calculated_checksum())
            {
                return Err(io::Error::other(WRONG_CHECKSUM));
            }
        }
        Ok(0)
    }
}
