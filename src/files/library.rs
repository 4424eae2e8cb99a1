//! Every puzzle that the app can open, in the order that it lists them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, include_dir};

use super::input::{format_of, puzzle_files, read_file};
use super::{Entry, Fault, Home, Kind, Source, name_of, read};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/puzzles");

/// What was given, pasted or made comes first, then the built-in puzzles, `./puzzles`, and the user's own.
#[derive(Debug, Default)]
pub(crate) struct Library {
    items: Vec<Item>,
    order: Vec<ItemId>,
    /// How many at the front of `order` were given.
    given: usize,
}

/// Stays the same when others are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ItemId(usize);

/// A puzzle, or the reason why a file has no more of them.
#[derive(Debug)]
pub(crate) struct Item {
    pub source: Arc<str>,
    /// From 1 within the source.
    pub index: usize,
    pub content: Result<Entry, Fault>,
}

impl Item {
    /// Its title, or else its source and, after the first, its place there.
    pub fn label(&self) -> String {
        let name = self.source.rsplit(['/', '\\']).next().unwrap_or_default();
        match (self.content.as_ref().ok().and_then(Entry::title), self.index) {
            (Some(title), _) => title.to_owned(),
            (None, 1) => name.to_owned(),
            (None, index) => format!("{name} #{index}"),
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        self.content.as_ref().ok().map(|entry| entry.puzzle.kind())
    }
}

impl Library {
    /// The built-in puzzles and those on disk. A file at a built-in puzzle's relative path replaces it.
    pub fn load(local: Option<&Path>, home: Option<&Home>) -> Self {
        let mut course = BTreeMap::new();
        built_in(&BUILT_IN, &mut course);
        let mut others = Vec::new();
        let mut folders: Vec<PathBuf> =
            local.map(Path::to_owned).into_iter().chain(home.map(|home| home.path("puzzles"))).collect();
        folders.retain(|folder| folder.is_dir());
        folders.dedup_by_key(|folder| folder.canonicalize().ok());
        for folder in folders {
            for path in puzzle_files(&folder) {
                let source = read_file(&path);
                match path.strip_prefix(&folder).ok().and_then(|relative| course.get_mut(relative)) {
                    Some(replaced) if !source.reading.entries.is_empty() => *replaced = source,
                    _ => others.push(source),
                }
            }
        }
        let mut library = Self::default();
        let mut course: Vec<Source> = course.into_values().collect();
        course.sort_by_key(|source| source.reading.entries.first().map(|entry| entry.puzzle.kind() as usize));
        for source in course.into_iter().chain(others) {
            let ids = library.store(source);
            library.order.extend(ids);
        }
        library
    }

    /// Lists a source after the others that were given, and returns its first puzzle.
    pub fn give(&mut self, source: Source) -> Option<ItemId> {
        let ids = self.store(source);
        self.order.splice(self.given..self.given, ids.iter().copied());
        self.given += ids.len();
        ids.into_iter().find(|&id| self.get(id).content.is_ok())
    }

    /// Lists a file that was just written, in place of what it held before, and returns its puzzle.
    pub fn reload(&mut self, path: &Path) -> Option<ItemId> {
        let source = read_file(path);
        let was_there = |id: &ItemId| *self.items[id.0].source == source.name;
        let mut shelved = self.order.split_off(self.given);
        let place = shelved.iter().position(was_there).unwrap_or(shelved.len());
        shelved.retain(|id| !was_there(id));
        let ids = self.store(source);
        shelved.splice(place..place, ids.iter().copied());
        self.order.extend(shelved);
        ids.into_iter().find(|&id| self.get(id).content.is_ok())
    }

    fn store(&mut self, Source { name, reading }: Source) -> Vec<ItemId> {
        let (first, source) = (self.items.len(), Arc::<str>::from(name));
        let contents = reading.entries.into_iter().map(Ok).chain(reading.fault.map(Err));
        self.items.extend((1..).zip(contents).map(|(index, content)| Item {
            source: source.clone(),
            index,
            content,
        }));
        (first..self.items.len()).map(ItemId).collect()
    }

    pub fn get(&self, id: ItemId) -> &Item {
        &self.items[id.0]
    }

    pub fn all(&self) -> &[ItemId] {
        &self.order
    }

    pub fn given(&self) -> &[ItemId] {
        &self.order[..self.given]
    }

    pub fn of_kind(&self, kind: Kind) -> impl Iterator<Item = ItemId> {
        self.order.iter().copied().filter(move |&id| self.get(id).kind() == Some(kind))
    }
}

fn built_in(folder: &Dir<'static>, course: &mut BTreeMap<&'static Path, Source>) {
    for file in folder.files() {
        if let Some(format) = format_of(file.path()) {
            let name = name_of(&Path::new("puzzles").join(file.path()));
            course.insert(file.path(), Source { name, reading: read(file.contents(), format) });
        }
    }
    folder.dirs().for_each(|folder| built_in(folder, course));
}
