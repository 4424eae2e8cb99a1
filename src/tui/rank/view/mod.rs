//! Drawing the Rank tab: the queries, the matches, and below them the working.

mod applicants;
mod working;

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

pub(in crate::tui) use self::applicants::applicants;
use super::ask::SCORE;
use super::{Ask, RankTab};
use crate::engine::rank::{FIELDS, Pattern, Query};
use crate::tui::theme;
use crate::tui::widgets::{FRAME, bottom_pane, pane_in, prose, split_left, split_top, wrap};

pub(in crate::tui) fn tab(frame: &mut Frame<'_>, area: Rect, tab: &RankTab, note: Option<&str>) {
    let rest = bottom_pane(
        frame,
        area,
        "Note",
        prose(note.unwrap_or_default(), theme::PLAIN, area),
        area.height / 5,
    );
    let left = answer(frame, rest, tab, &tab.query());
    let title = format!("Queries {}", tab.puzzle.queries.len());
    let inner =
        pane_in(frame, left, &title, if tab.matches.is_none() { theme::ACCENT } else { theme::FAINT });
    if tab.puzzle.queries.is_empty() {
        frame.render_widget(
            Text::from(prose("There are none. Press / to ask one.", theme::FAINT, left)),
            inner,
        );
    }

    let shown = &tab.puzzle.queries[tab.queries.window(inner.height)];
    let numbers = tab.queries.number_width();
    let scores = shown.iter().map(|query| threshold(query).chars().count()).max().unwrap_or(0);
    let counts = tab.puzzle.applicants.len().to_string().len();
    let room = usize::from(inner.width).saturating_sub(numbers + scores + counts + 3);
    tab.queries.draw(frame, inner, true, |row| {
        let query = &tab.puzzle.queries[row];
        let mut line = Line::from(Span::styled(format!("{:>numbers$} ", row + 1), theme::FAINT));
        line.extend(fields(query.pattern(), room));
        line.push_span(format!("{:<scores$} ", threshold(query)));
        let rest = usize::from(inner.width).saturating_sub(line.width());
        line.push_span(Span::styled(format!("{:>rest$}", tab.index.count(query)), theme::STRONG));
        line
    });
}

pub(in crate::tui) fn ask(frame: &mut Frame<'_>, area: Rect, tab: &RankTab, ask: &Ask) {
    let (query, complaint) = ask.query();
    let left = answer(frame, area, tab, &query);
    let [field, below] = split_top(pane_in(frame, left, "Ask your own", theme::ACCENT), 1);
    let [prompt, field] = split_left(field, 2);
    frame.render_widget(Span::styled("/", theme::KEY), prompt);
    ask.field.draw(frame, field);

    let name = |index: usize, name: &str| match index == ask.picking {
        true => Span::styled(format!("▸ {name:<9}"), theme::KEY),
        false => Span::raw(format!("  {name:<9}")),
    };
    let mut lines = vec![Line::default()];
    for (index, (field, chosen)) in FIELDS.iter().zip(query.pattern().values()).enumerate() {
        let choice = |value: u8| match value == chosen {
            true => Span::styled(format!("[{}]", field.word(value)), theme::quarter(index).bold()),
            false => Span::styled(format!(" {} ", field.word(value)), theme::FAINT),
        };
        lines.push(
            std::iter::once(name(index, field.name))
                .chain((0..=field.words.len() as u8).map(choice))
                .collect(),
        );
    }
    lines.extend([
        Line::from_iter([
            name(SCORE, "score"),
            Span::styled(format!("[{}]", threshold(&query)), theme::STRONG),
        ]),
        Line::default(),
    ]);
    let (advice, style) = complaint
        .map_or(("Type words in any order: pizza java 100".to_owned(), theme::FAINT), |text| {
            (text, theme::NOTICED)
        });
    lines.extend(wrap(&advice, below.width.into()).into_iter().map(|line| Line::styled(line, style)));
    frame.render_widget(Text::from(lines), below);
}

/// Draws the working and the matches of a query, and gives the room for the pane that it comes from.
fn answer(frame: &mut Frame<'_>, area: Rect, tab: &RankTab, query: &Query) -> Rect {
    let top = working::draw(frame, area, &tab.index, query);
    let [left, right] = split_left(top, top.width * 9 / 16);
    let (count, scores) = (tab.index.count(query), tab.index.scores(query.pattern()));
    let title = format!("Matches {count} of {}", tab.puzzle.applicants.len());
    let title = if title.len() + usize::from(FRAME) > right.width.into() {
        format!("Matches {count}")
    } else {
        title
    };
    let inner =
        pane_in(frame, right, &title, if tab.matches.is_some() { theme::ACCENT } else { theme::FAINT });
    if scores.is_empty() {
        frame.render_widget(Text::from(prose("Nobody is in this bucket.", theme::FAINT, right)), inner);
    }

    let focused = tab.matches.filter(|_| *query == tab.query());
    let rows = focused.unwrap_or_else(|| tab.bucket_rows(query));
    let first = rows.window(inner.height).start;
    let mut members = tab.index.members(query.pattern()).skip(first - usize::from(first > count));
    let digits = scores.last().map_or(0, |score| score.to_string().len());
    rows.draw(frame, inner, focused.is_some(), |row| {
        let Some(applicant) = (row != count).then(|| members.next()).flatten() else {
            return Line::styled(
                format!("{:─<1$}", format!("── below {} ", query.lowest()), inner.width.into()),
                theme::NOTICED.not_bold(),
            );
        };
        let mut line =
            Line::from_iter(fields(applicant.pattern(), usize::from(inner.width).saturating_sub(digits + 1)));
        line.push_span(format!("{:>digits$}", applicant.score()));
        if row > count { line.style(theme::FAINT) } else { line }
    });
    left
}

fn threshold(query: &Query) -> String {
    query.threshold().map_or("-".to_owned(), |score| format!("≥ {score}"))
}

/// The four fields in columns, each with a space after it, cut shorter until they fit in `room`.
fn fields(pattern: Pattern, room: usize) -> impl Iterator<Item = Span<'static>> {
    const WIDTHS: [[usize; 4]; 4] = [[6, 8, 6, 7], [6, 5, 6, 7], [4, 5, 2, 7], [2, 2, 2, 2]];
    let widths = WIDTHS.into_iter().find(|widths| widths.iter().sum::<usize>() + 3 <= room).unwrap_or([1; 4]);
    pattern.words().into_iter().zip(widths).enumerate().map(|(field, (word, width))| {
        let word = match word {
            "backend" if width < word.len() => "back",
            "python" if width < word.len() => "py",
            "junior" if width == 2 => "jr",
            "senior" if width == 2 => "sr",
            _ => word,
        };
        Span::styled(
            format!("{word:<width$.width$} "),
            if word == "-" { theme::FAINT } else { theme::quarter(field) },
        )
    })
}
