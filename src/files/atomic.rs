//! Writing a file so that it is never half there.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::name_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    Never,
    Allowed,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("{} exists already", name_of(.0))]
    Exists(PathBuf),
    #[error("cannot write {}: {cause}", name_of(path))]
    Io { path: PathBuf, cause: io::Error },
}

/// Writes beside `path` and renames into place.
pub(crate) fn write_file(path: &Path, text: &str, overwrite: Overwrite) -> Result<(), SaveError> {
    let staged = || -> io::Result<NamedTempFile> {
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(text.as_bytes())?;
        file.as_file().sync_data()?;
        Ok(file)
    };
    let failed = |cause: io::Error| SaveError::Io { path: path.to_owned(), cause };
    let file = staged().map_err(failed)?;
    let placed =
        if overwrite == Overwrite::Allowed { file.persist(path) } else { file.persist_noclobber(path) };
    placed.map(drop).map_err(|refusal| match refusal.error.kind() {
        io::ErrorKind::AlreadyExists => SaveError::Exists(path.to_owned()),
        _ => failed(refusal.error),
    })
}
