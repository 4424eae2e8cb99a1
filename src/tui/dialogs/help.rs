//! The help: the rules, and every key, with what is on screen first.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::files::Kind;
use crate::tui::bindings::Context;
use crate::tui::theme;
use crate::tui::widgets::{FRAME, List, column, wrap};

const RULES: [(&str, &str, &[Context]); 3] = [
    (
        "Cards",
        "Clear the board in the fewest keys; that least number is par. A move, a jump and a flip cost one key each. \
         A jump goes to the nearest card that way, or to the edge. Flip both cards of a pair to clear it; a mismatch \
         turns both back. A run is clean if it used no undo, hint, review or solver. Rows and columns count from 0.",
        &[Context::Cards, Context::Review, Context::Solver, Context::CardsEditor],
    ),
    (
        "Treasure",
        "Hexadecimal digits stand around a square box. Each side, read clockwise, is a number, and a turn moves every \
         digit one place clockwise. The password is the K-th largest distinct number that any turn shows, in decimal.",
        &[Context::Treasure],
    ),
    (
        "Rank",
        "A query counts the applicants who fit its four fields and scored at least its score; - fits anything. Each of \
         the 108 patterns has a bucket of sorted scores, so a query is one binary search.",
        &[Context::Rank, Context::Ask, Context::TextBox],
    ),
];

/// The rows of the frame that are not help text.
const CHROME: u16 = 4;
pub(super) const GUTTER: u16 = 3;

pub(in crate::tui) struct HelpPage {
    tab: Kind,
    asked_from: Context,
    pub(super) lines: Vec<Line<'static>>,
    pub(super) columns: u16,
    /// The first line in view.
    pub top: List,
}

impl HelpPage {
    pub fn new(tab: Kind, asked_from: Context, size: Size) -> Self {
        let mut page = Self { tab, asked_from, lines: Vec::new(), columns: 1, top: List::default() };
        page.fit(size);
        page
    }

    /// Lays the text out for a window.
    pub fn fit(&mut self, size: Size) {
        self.columns = if size.width >= 128 { 2 } else { 1 };
        let width =
            usize::from(size.width.saturating_sub(FRAME + GUTTER * (self.columns - 1)) / self.columns);
        self.lines = self.text(width);
        let in_view = usize::from(size.height.saturating_sub(CHROME)) * usize::from(self.columns);
        self.top = List::new(self.lines.len().saturating_sub(in_view) + 1, self.top.selected());
    }

    fn text(&self, width: usize) -> Vec<Line<'static>> {
        let section = |title: &str, prose: &str, contexts: &[Context]| {
            let mut lines = vec![Line::styled(title.to_owned(), theme::NOTICED)];
            lines.extend(wrap(prose, width).into_iter().filter(|line| !line.is_empty()).map(Line::from));
            lines.extend(contexts.iter().flat_map(|&context| key_lines(context, width)));
            lines.push(Line::default());
            (contexts.contains(&self.asked_from), lines)
        };
        let puzzle = |kind: Kind| {
            let (title, rules, contexts) = RULES[kind as usize];
            let others = contexts[1..].iter().map(move |&context| section(heading(context), "", &[context]));
            std::iter::once(section(title, rules, &contexts[..1])).chain(others)
        };
        let mut own = puzzle(self.tab);
        let paste = "Paste a puzzle at any time to open it.";
        let mut sections: Vec<_> = own.next().into_iter().collect();
        sections.push(section(
            "In every tab",
            paste,
            &[Context::Tabs, Context::Overlay, Context::Browsing, Context::Anywhere],
        ));
        sections.extend(own);
        sections.extend(
            [Context::Library, Context::List].map(|context| section(heading(context), "", &[context])),
        );
        sections.extend(Kind::ALL.into_iter().filter(|&kind| kind != self.tab).flat_map(puzzle));
        sections.sort_by_key(|&(on_screen, _)| !on_screen);
        sections.into_iter().flat_map(|(_, lines)| lines).collect()
    }
}

fn heading(context: Context) -> &'static str {
    match context {
        Context::Review => "The review",
        Context::Solver => "The solver view",
        Context::CardsEditor => "The board editor",
        Context::Ask => "Asking a query",
        Context::TextBox => "The rank editor and the paste box",
        Context::Library => "The library",
        _ => "In every list",
    }
}

/// A context's keys beside what they do.
pub(in crate::tui) fn key_lines(context: Context, width: usize) -> Vec<Line<'static>> {
    let keys_width = if width >= 50 { 17 } else { 7 };
    let mut lines = Vec::new();
    for (keys, text) in context.bindings().filter_map(|binding| binding.help) {
        let fits_beside = keys.chars().count() < keys_width;
        lines.extend((!fits_beside).then(|| Line::styled(keys, theme::KEY)));
        for (row, text) in wrap(text, width.saturating_sub(keys_width)).into_iter().enumerate() {
            let keys = column(if row == 0 && fits_beside { keys } else { "" }, keys_width);
            lines.push(Line::from_iter([Span::styled(keys, theme::KEY), Span::raw(text)]));
        }
    }
    lines
}
