//! Choosing from the library.

pub(super) mod view;

use rayon::prelude::*;

use super::action::Action;
use super::dialogs::TextBox;
use super::overlay::{Overlay, Request};
use super::widgets::{Field, List};
use crate::files::{Entry, Item, ItemId, Library};
use crate::words;

pub(super) struct Browser {
    rows: Vec<ItemId>,
    pub list: List,
    /// Present while a filter is being typed.
    pub filter: Option<Field>,
    /// What the filter searches for each item, made when it is first needed.
    texts: Vec<String>,
}

impl Browser {
    pub fn new(library: &Library, chosen: Option<ItemId>) -> Self {
        let rows = library.all().to_vec();
        let list = List::new(rows.len(), rows.iter().position(|&id| Some(id) == chosen).unwrap_or(0));
        Self { rows, list, filter: None, texts: Vec::new() }
    }

    fn chosen(&self) -> Option<ItemId> {
        self.rows.get(self.list.selected()).copied()
    }

    pub fn update(&mut self, action: Action, library: &Library, page: usize) -> Option<Request> {
        match (action, &mut self.filter) {
            (Action::Close, None) => return Some(Request::Close),
            (Action::Close, Some(_)) => *self = Self::new(library, self.chosen()),
            (Action::Accept, _) => return self.chosen().map(Request::Open),
            (Action::PasteBox, _) => {
                return Some(Request::Show(Overlay::Text(Box::new(TextBox::for_paste()))));
            }
            (Action::Filter, _) => self.filter = Some(Field::default()),
            (Action::Type(key), Some(field)) => {
                field.press(key);
                self.refilter(library);
            }
            _ => return self.list.update(action, page),
        }
        None
    }

    pub fn insert(&mut self, text: &str, library: &Library) {
        self.filter.iter_mut().for_each(|field| field.insert(text));
        self.refilter(library);
    }

    /// Keeps the items that have every word of the filter.
    fn refilter(&mut self, library: &Library) {
        let filter = self.filter.as_ref().map_or("", Field::text).to_lowercase();
        let (words, all) =
            (filter.split_whitespace().collect::<Vec<_>>(), library.all().par_iter().with_min_len(1024));
        if self.texts.is_empty() {
            self.texts = all.clone().map(|&id| searchable(library.get(id))).collect();
        }
        let fits = |(_, text): &(&ItemId, &String)| words.iter().all(|word| text.contains(word));
        self.rows = all.zip(&self.texts).filter(fits).map(|(&id, _)| id).collect();
        self.list = List::new(self.rows.len(), 0);
    }
}

fn searchable(item: &Item) -> String {
    let about = match &item.content {
        Ok(Entry { puzzle, .. }) => {
            format!("{} {} {}", puzzle.kind().name(), words::size(puzzle), words::outline(puzzle))
        }
        Err(_) => "error".to_owned(),
    };
    // A titled puzzle is known by its title, and the folders above it would match too much.
    let source =
        if item.content.as_ref().is_ok_and(|entry| entry.title().is_some()) { "" } else { &item.source };
    format!("{} {about} {source}", item.label()).to_lowercase()
}
