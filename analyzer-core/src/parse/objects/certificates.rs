//! When certificates expire, from PEM files, kubeconfigs, Machines and `kubeadm certs check-expiration`.
//!
//! A fact quotes no part of an encoded value, and never the lines around it, where a key may stand.

use chrono::NaiveDateTime;
use x509_parser::pem::Pem;

use super::Output;
use super::excerpt::{Excerpt, SourceLine};
use super::fact::Fact;
use super::tree::Node;
use crate::catalog::file::Part;
use crate::time::{Micros, SECOND, format_time, parse_duration};

const ENCODED: &str = "X509Certificate";
const LISTED: &str = "KubeadmCertificate";
const BEGIN: &str = "-----BEGIN CERTIFICATE-----";
const END: &str = "-----END CERTIFICATE-----";
/// Several times a long chain. What is longer is a trust store.
const MOST_PEM_BYTES: usize = 64 << 10;

struct Validity {
    from: Micros,
    to: Micros,
    is_authority: bool,
}

/// The certificate that decides for how long a PEM text works: its leaf or, of several authorities, the last to expire.
fn deciding(pem: &[u8]) -> Option<Validity> {
    let validity = |pem: Pem| {
        let certificate = pem.parse_x509().ok()?;
        let (validity, is_authority) = (certificate.validity(), certificate.is_ca());
        let [from, to] = [validity.not_before, validity.not_after].map(|time| time.timestamp() * SECOND);
        Some(Validity { from, to, is_authority })
    };
    let mut all = Pem::iter_from_buffer(pem).map_while(Result::ok).filter_map(validity);
    let first = all.next()?;
    if first.is_authority { all.chain([first]).max_by_key(|own| (!own.is_authority, own.to)) } else { Some(first) }
}

fn encoded(pem: &[u8], form: &str, line: u64, raw: &str) -> Option<Output> {
    let Validity { from, to, is_authority } = deciding(pem)?;
    let (mut fact, due) = (Fact::new(ENCODED, line, raw), format_time(to)?);
    fact.set("form", Some(form));
    fact.set("role", Some(if is_authority { "authority" } else { "leaf" }));
    fact.set("due", Some(&due));
    fact.set("lifetime", Some(&((to - from) / SECOND).to_string()));
    fact.text = format!("the {}certificate is valid until {due}", if is_authority { "CA " } else { "" });
    Some(Output::Fact(Box::new(fact)))
}

impl Fact {
    /// Tells an encoded certificate which file holds it, as only that shows what it is for.
    pub fn in_file(&mut self, path: &str) -> &Self {
        if self.part == Part::Object && self.tree.is_none() && self.kind() == ENCODED {
            let path = path.replace('\\', "/").replace("!/", "/").to_ascii_lowercase();
            let file = path.rsplit('/').next().unwrap_or_default();
            let name = if path.ends_with(&format!("/etcd/{file}")) { format!("etcd/{file}") } else { file.to_owned() };
            // The kubelet names each certificate that it is issued by its date.
            let rotating = ["kubelet-client", "kubelet-server"].into_iter().find(|start| file.starts_with(start));
            self.set("certificate", rotating.or(Some(&name)));
            self.set("file", Some(&path));
            self.text = format!("{name}: {}", self.text);
        }
        self
    }
}

/// Certificates that follow one another, as in a chain or a bundle.
pub(super) struct PemReader {
    line: u64,
    raw: String,
    pem: String,
    is_inside: bool,
}

impl PemReader {
    pub fn starting_at(line: &SourceLine<'_>) -> Option<Self> {
        (line.text.trim() == BEGIN).then(|| Self {
            line: line.number,
            raw: line.quote(),
            pem: String::new(),
            is_inside: false,
        })
    }

    pub fn line(&mut self, line: &SourceLine<'_>) -> bool {
        let text = line.text.trim();
        let is_base64 = || text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
        match text {
            BEGIN | END => self.is_inside = text == BEGIN,
            "" => return true,
            _ if !self.is_inside => return text.starts_with("# ") && !text.starts_with("# k"),
            _ if !is_base64() => return false,
            _ => {}
        }
        if self.pem.len() <= MOST_PEM_BYTES {
            self.pem.extend([text, "\n"]);
        }
        true
    }

    pub fn finish(self, output: &mut Vec<Output>) {
        if self.pem.len() <= MOST_PEM_BYTES {
            output.extend(encoded(self.pem.as_bytes(), "pem", self.line, &self.raw));
        }
    }
}

/// Reads the certificates of the current context, or of all where none is current.
pub(super) fn read_kubeconfig(config: &Node, excerpt: &Excerpt, output: &mut Vec<Output>) {
    let current = config.text_at("current-context");
    let context = config.items_at("contexts").iter().find(|context| context.text_at("name") == current);
    for (list, entry, key) in
        [("clusters", "cluster", "certificate-authority-data"), ("users", "user", "client-certificate-data")]
    {
        let wanted = context.and_then(|context| context.child("context")?.text_at(entry));
        let items = config.items_at(list).iter().filter(|item| wanted.is_none() || item.text_at("name") == wanted);
        for data in items.filter_map(|item| item.child(entry)?.child(key)) {
            let text = data.scalar.as_deref().unwrap_or_default().trim();
            let Ok(pem) = data_encoding::BASE64.decode(text.as_bytes()) else { continue };
            // In one line of JSON, a key or a token may come first.
            let line = excerpt.quote(data.line..=data.line);
            let raw = line.split_inclusive(':').next().unwrap_or_default();
            output.extend(encoded(&pem, "kubeconfig", data.line, raw));
        }
    }
}

/// The date that Cluster API keeps for a control plane Machine, as one more condition so that its own line is quoted.
pub(super) fn of_machine(machine: &Fact, node: &Node, excerpt: &Excerpt) -> Option<Fact> {
    let date = node.at("status.certificatesExpiryDate").filter(|_| machine.kind() == "Machine")?;
    let due = date.scalar.as_deref().filter(|_| node.at("metadata.deletionTimestamp").is_none())?;
    let mut fact = machine.part(Part::Condition, date.line, excerpt.quote(date.lines()));
    fact.set("type", Some("CertificatesExpiryDate"));
    fact.set("status", Some("True"));
    fact.set("due", Some(due));
    fact.text = format!("its certificates are valid until {due}");
    Some(fact)
}

/// `apiserver   Oct 23, 2025 08:00 UTC   8d   ca   no`
pub(super) fn kubeadm_row(line: &SourceLine<'_>) -> Option<Fact> {
    let (before, after) = Some(line.text).filter(|text| text.contains(" UTC "))?.split_once(" UTC ")?;
    let (name, date) = before.trim().split_once(char::is_whitespace)?;
    let due = NaiveDateTime::parse_from_str(date.trim(), "%b %d, %Y %H:%M").ok()?.and_utc().timestamp_micros();
    let left = after.split_whitespace().next().map(|left| if left == "<invalid>" { "0s" } else { left })?;
    parse_duration(left)?;
    let mut fact = Fact::new(LISTED, line.number, line.quote());
    fact.set("certificate", Some(name));
    fact.set("due", format_time(due).as_deref());
    fact.set("left", Some(left));
    line.text.trim().clone_into(&mut fact.text);
    Some(fact)
}
