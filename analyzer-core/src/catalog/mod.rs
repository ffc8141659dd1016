//! Loads YAML into checked definitions and a prefilter. Knows nothing of the input.

mod anchors;
pub(crate) mod classifier;
mod compile;
pub(crate) mod components;
pub(crate) mod conditions;
pub(crate) mod event;
mod event_kind;
pub(crate) mod file;
mod glob;
pub(crate) mod kinds;
pub(crate) mod layouts;
pub(crate) mod links;
mod loading;
mod mistake;
pub(crate) mod pattern;
pub(crate) mod prefilter;
mod seams;
pub(crate) mod signature;
mod spans;
pub(crate) mod test;
pub(crate) mod versions;

pub(crate) use compile::Catalog;
pub use event_kind::{EventKind, FieldKind};
pub(crate) use mistake::closest;

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use self::loading::LoadedFile;
use crate::{Basis, Error, Severity};

/// A checked set of signatures. Cloning it is cheap.
#[derive(Clone)]
pub struct Signatures(pub(crate) Arc<Catalog>);

impl Signatures {
    /// The signatures that come with the library.
    pub fn built_in() -> Self {
        Self::builder().build().expect("the tests load the built-in signatures")
    }

    /// Starts from the built-in signatures, to add others.
    pub fn builder() -> SignaturesBuilder {
        SignaturesBuilder { added: Vec::new() }
    }

    /// Every signature, in order of id.
    pub fn iter(&self) -> impl Iterator<Item = &Signature> {
        self.0.signatures.iter()
    }

    /// The signature with this id.
    ///
    /// # Errors
    /// If there is none; the message names the closest id.
    pub fn get(&self, id: &str) -> Result<&Signature, Error> {
        self.iter().find(|signature| signature.id() == id).ok_or_else(|| {
            let ids: Vec<&str> = self.iter().map(Signature::id).collect();
            let hint = closest(id, &ids).map(|closest| format!("; did you mean {closest}?")).unwrap_or_default();
            Error::Request(format!("there is no signature {id}{hint}"))
        })
    }

    /// The JSON Schema of a signature file.
    pub fn json_schema() -> &'static str {
        include_str!("../../schemas/signature.schema.json")
    }
}

impl fmt::Debug for Signatures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Adds signature files to the built-in ones. A definition replaces one of the same name that is built in or was added
/// earlier. Two of one name in one folder are a mistake, as nothing says which is meant.
#[derive(Clone, Debug)]
#[must_use]
pub struct SignaturesBuilder {
    added: Vec<Added>,
}

#[derive(Clone, Debug)]
enum Added {
    Path(PathBuf),
    Yaml { name: String, text: String },
}

impl SignaturesBuilder {
    /// Adds a file, or each `.yaml` and `.yml` file under a folder.
    pub fn path(mut self, path: impl Into<PathBuf>) -> Self {
        self.added.push(Added::Path(path.into()));
        self
    }

    /// Adds the text of one file; `name` stands for it in messages.
    pub fn yaml(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.added.push(Added::Yaml { name: name.into(), text: text.into() });
        self
    }

    /// Reads and checks the files.
    ///
    /// # Errors
    /// If a path cannot be read or a file has a mistake.
    pub fn build(self) -> Result<Signatures, Error> {
        let mut sources = LoadedFile::built_in().collect::<Result<Vec<_>, _>>()?;
        for (layer, added) in (1..).zip(&self.added) {
            let files = match added {
                Added::Path(path) => LoadedFile::at(path)?,
                Added::Yaml { name, text } => vec![LoadedFile::parse(name, text)?],
            };
            for mut file in files {
                file.layer = layer;
                sources.push(file);
            }
        }
        Ok(Signatures(Arc::new(Catalog::compile(sources)?)))
    }
}

/// One known failure.
pub struct Signature {
    pub(crate) source: Arc<LoadedFile>,
    pub(crate) logic: signature::Logic,
    pub(crate) links: Vec<links::Link>,
}

impl Signature {
    pub(crate) fn file(&self) -> &file::File {
        &self.source.file
    }

    /// Its id, which findings carry.
    pub fn id(&self) -> &str {
        self.file().id.as_deref().unwrap_or_default()
    }

    /// The failure in one line.
    pub fn title(&self) -> &str {
        &self.file().title
    }

    /// Whether it warns of a failure to come. It then gives a [`Risk`](crate::Risk), and no finding.
    pub fn is_risk(&self) -> bool {
        self.file().risk
    }

    /// How much the failure hurts.
    pub fn severity(&self) -> Severity {
        self.file().severity.unwrap_or(Severity::Warning)
    }

    /// What its wording rests on.
    pub fn basis(&self) -> Basis {
        self.file().basis.unwrap_or(Basis::Source)
    }

    /// The product versions known to be affected.
    pub fn versions(&self) -> Option<&str> {
        self.file().versions.as_deref()
    }

    /// The ids of the symptoms that it causes directly.
    pub fn explains(&self) -> impl Iterator<Item = &str> {
        self.file().explains.iter().map(file::Explains::id)
    }

    /// Why the failure happens.
    pub fn cause(&self) -> &str {
        self.file().cause.trim()
    }

    /// What to do, or to check next.
    pub fn remedy(&self) -> &str {
        self.file().remedy.trim()
    }

    /// The file that defines it, as written.
    pub fn yaml(&self) -> &str {
        &self.source.yaml
    }
}

impl fmt::Debug for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}
