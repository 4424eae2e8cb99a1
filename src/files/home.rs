//! The user's folder, and the puzzles saved in it.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::{Entry, Overwrite, SaveError, Written, clean, write_file};

/// Where saved puzzles and progress live. It is made when something is first written.
#[derive(Clone, Debug)]
pub(crate) struct Home(PathBuf);

impl Home {
    pub fn new(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// `KEYPAR_HOME`, or `keypar` in the user's data folder.
    pub fn find() -> Option<Self> {
        let chosen = std::env::var_os("KEYPAR_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        chosen
            .or_else(|| Some(etcetera::choose_base_strategy().ok()?.data_dir().join("keypar")))
            .map(Self::new)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }

    /// Writes `puzzles/KIND/TITLE.toml`.
    pub fn save(&self, entry: &Entry, overwrite: Overwrite) -> Result<PathBuf, SaveError> {
        let name = file_stem(entry.title().unwrap_or_default()) + ".toml";
        let path = self.path("puzzles").join(entry.puzzle.kind().name()).join(name);
        write_file(&path, &Written::new(entry).toml(), overwrite)?;
        Ok(path)
    }
}

/// A title as one visible file name that every system accepts.
fn file_stem(title: &str) -> String {
    let mut stem = String::new();
    for c in clean(title).chars() {
        // Names are limited to 255 bytes.
        if stem.len() < 200 {
            stem.push(if r#"/\:*?"<>|"#.contains(c) || c == '\u{FFFD}' { '-' } else { c });
        }
    }
    let stem = stem.trim_matches(['.', ' ']);
    let first = stem.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let numbered = |device: &str| {
        first.len() == 4 && first.starts_with(device) && first.ends_with(|c: char| c.is_ascii_digit())
    };
    let is_windows_device =
        ["CON", "PRN", "AUX", "NUL"].contains(&first.as_str()) || numbered("COM") || numbered("LPT");
    match stem {
        "" => "untitled".to_owned(),
        _ if is_windows_device => format!("_{stem}"),
        _ => stem.to_owned(),
    }
}
