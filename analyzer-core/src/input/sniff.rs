//! Tells a format from its first bytes.

use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::garbage::is_control;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Compression {
    Gzip,
    Bzip2,
    Xz,
    Zstd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Content {
    Compressed(Compression),
    Tar,
    Zip,
    SevenZip,
    Text,
    Journal,
    /// A format that we do not open, and what to do instead.
    Unsupported(&'static str, &'static str),
    /// By this program.
    Encrypted(&'static str),
    /// A picture or document that a person could read.
    Document(&'static str),
    /// An OpenPGP key or signature, by its first bytes.
    Key,
    /// Known to hold no log.
    Binary,
    UnknownBinary,
}

const TAR_MAGIC_AT: usize = 257;
const UNPACK: &str = "unpack it and scan the result";
pub(super) const SAVE_AS_TEXT: &str = "save it as plain text (.txt), or ask for the logs as files";
const UTF_16_WITHOUT_BOM: Content = Content::Unsupported(
    "probably UTF-16 without a byte order mark",
    "save it as UTF-8, as `iconv -f UTF-16LE -t UTF-8` does",
);

const MAGIC: &[(&[u8], Content)] = &[
    (b"\x1f\x8b", Content::Compressed(Compression::Gzip)),
    (b"\xfd7zXZ\0", Content::Compressed(Compression::Xz)),
    (b"\x28\xb5\x2f\xfd", Content::Compressed(Compression::Zstd)),
    (b"\x50\x2a\x4d\x18", Content::Compressed(Compression::Zstd)),
    (b"PK\x03\x04", Content::Zip),
    (b"PK\x05\x06", Content::Zip),
    (b"PK\x07\x08", Content::Zip),
    (b"LPKSHHRH", Content::Journal),
    (b"\xff\xfe", Content::Text),
    (b"\xfe\xff", Content::Text),
    (b"Rar!\x1a\x07", Content::Unsupported("a RAR archive", UNPACK)),
    (b"7z\xbc\xaf\x27\x1c", Content::SevenZip),
    (b"\x04\x22\x4d\x18", Content::Unsupported("LZ4 data", UNPACK)),
    (b"\x1f\x9d", Content::Unsupported("compress (.Z) data", UNPACK)),
    (b"LZIP\x01", Content::Unsupported("lzip data", UNPACK)),
    (b"\x89LZO", Content::Unsupported("lzop data", UNPACK)),
    (b"\x5d\0\0\x80\0", Content::Unsupported("LZMA data", UNPACK)),
    (b"MSCF\0\0\0\0", Content::Unsupported("a Windows cabinet", UNPACK)),
    (b"0707010", Content::Unsupported("a cpio archive", UNPACK)),
    (
        b"\xd0\xcf\x11\xe0",
        Content::Unsupported("an Outlook or Office file", "save it as .eml, .txt or .csv and scan that"),
    ),
    (b"{\\rtf1", Content::Unsupported("a rich text document", SAVE_AS_TEXT)),
    (b"Salted__", Content::Encrypted("OpenSSL")),
    (b"U2FsdGVkX1", Content::Encrypted("OpenSSL")),
    (b"age-encryption.org/", Content::Encrypted("age")),
    (b"-----BEGIN PGP MESSAGE", Content::Encrypted("PGP")),
    (b"%PDF-", Content::Document("a PDF document")),
    (b"\x89PNG", Content::Document("a picture")),
    (b"\xff\xd8\xff", Content::Document("a picture")),
    (b"\x7fELF", Content::Binary),
    (b"SQLite format 3\0", Content::Binary),
    (b"\0\x05\x16\x07", Content::Binary),
];

pub(super) fn sniff(head: &[u8]) -> Content {
    // A damaged first header keeps its magic, and the members after it can be read.
    if is_tar_header(head) || head.get(TAR_MAGIC_AT..).is_some_and(starts_with_tar_magic) {
        return Content::Tar;
    }
    if let Some(&(_, content)) = MAGIC.iter().find(|(magic, _)| head.starts_with(magic)) {
        return content;
    }
    if let [b'B', b'Z', b'h', b'1'..=b'9', b'1' | 0x17, ..] = head {
        return Content::Compressed(Compression::Bzip2);
    }
    let sample = &head[..head.len().min(8192)];
    if looks_like_text(sample) {
        Content::Text
    } else if is_key_material(head) {
        Content::Key
    } else if sample.len() >= 16
        && sample.chunks_exact(2).take(16).all(|pair| matches!(pair, [9..=126, 0] | [0, 9..=126]))
    {
        UTF_16_WITHOUT_BOM
    } else {
        Content::UnknownBinary
    }
}

/// OpenPGP keys and signatures, and GnuPG's databases. They are named `.gpg`, just as an encrypted bundle is.
fn is_key_material(head: &[u8]) -> bool {
    // A packet's tag, its length in one or two bytes, and its version.
    matches!(head, [0x88 | 0x94 | 0x98 | 0xc2 | 0xc5 | 0xc6, _, 3..=6, ..])
        || matches!(head, [0x89 | 0x95 | 0x99 | 0xc2 | 0xc5 | 0xc6, _, _, 3..=6, ..])
        || head.starts_with(b"\x01gpg")
        || head.get(8..12) == Some(b"KBXf")
}

/// The checksum tells a header of any tar dialect, even one too old to say `ustar`.
pub(super) fn is_tar_header(head: &[u8]) -> bool {
    let Some(header) = head.get(..512) else { return false };
    let digits = String::from_utf8_lossy(&header[148..156]);
    let Ok(stated) = u32::from_str_radix(digits.trim_matches([' ', '\0']), 8) else { return false };
    let sum = |bytes: &[u8]| bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>();
    stated == sum(&header[..148]) + 8 * u32::from(b' ') + sum(&header[156..])
}

/// Whether a header stands anywhere in `head`, as in a piece from the middle of a tar archive.
pub(super) fn holds_tar_header(head: &[u8]) -> bool {
    static MAGIC: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("\0ustar"));
    MAGIC.find_iter(head).any(|at| starts_with_tar_magic(&head[at + 1..]))
}

fn starts_with_tar_magic(bytes: &[u8]) -> bool {
    bytes.starts_with(b"ustar\x0000") || bytes.starts_with(b"ustar  \0")
}

/// A run of zeros counts once, as a crash leaves them in the middle of a log. Random data is a tenth control bytes.
fn looks_like_text(sample: &[u8]) -> bool {
    // Without an early exit this compiles to vector instructions, and it decides nearly every file.
    if !sample.iter().fold(false, |found, &byte| found | (byte < 7) | (byte.wrapping_sub(14) < 18)) {
        return true;
    }
    let (mut counted, mut controls, mut previous) = (0_usize, 0_usize, 1);
    for &byte in sample {
        if byte != 0 || previous != 0 {
            counted += 1;
            controls += usize::from(byte == 0 || is_control(byte));
        }
        previous = byte;
    }
    controls * 25 <= counted
}

/// What looks broken in a script, such as a JSON template or an installer's payload, is no lost evidence.
pub(crate) fn is_script(path: &str, head: &[u8]) -> bool {
    head.starts_with(b"#!") || [".sh", ".bash", ".py", ".ps1"].iter().any(|ending| path.ends_with(ending))
}

/// HTML or XML, which a download leaves in an archive's place when its link has expired or wants a login.
pub(super) fn is_markup(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    let starts = |start: &&str| head.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start.as_bytes()));
    ["<!doctype html", "<html", "<?xml", "<!--"].iter().any(starts)
}
