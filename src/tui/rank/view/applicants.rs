//! Every applicant, and the sixteen buckets of the chosen one.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::fields;
use crate::engine::rank::Pattern;
use crate::tui::rank::{Applicants, RankTab};
use crate::tui::theme;
use crate::tui::widgets::{inner_width, pane_in, prose, split_left, text_pane};

pub(in crate::tui) fn applicants(
    frame: &mut Frame<'_>,
    area: Rect,
    tab: &RankTab,
    Applicants { list }: &Applicants,
) {
    let all = &tab.puzzle.applicants;
    let [left, right] = split_left(area, area.width / 2);
    let inner = pane_in(frame, left, &format!("Applicants {}", all.len()), theme::ACCENT);
    let numbers = list.number_width();
    let scores = tab.index.scores(Pattern::default()).last().map_or(0, |score| score.to_string().len());
    list.draw(frame, inner, true, |row| {
        let mut line = Line::from(Span::styled(format!("{:>numbers$} ", row + 1), theme::FAINT));
        line.extend(fields(
            all[row].pattern(),
            usize::from(inner.width).saturating_sub(numbers + scores + 2),
        ));
        line.push_span(format!("{:>scores$}", all[row].score()));
        line
    });

    let bucket = |pattern: Pattern| {
        let mut line = Line::from(Span::styled(format!("{:>3} ", pattern.bucket()), theme::STRONG));
        line.extend(fields(pattern, inner_width(right).saturating_sub(numbers + 5)));
        line.push_span(format!("{:>numbers$}", tab.index.scores(pattern).len()));
        line
    };
    let mut lines: Vec<Line<'_>> =
        all.get(list.selected()).iter().flat_map(|chosen| chosen.pattern().widenings()).map(bucket).collect();
    lines.push(Line::default());
    lines.extend(prose(
        "Each field is kept or left as -, which makes 16 buckets. Each row ends with its bucket's size.",
        theme::FAINT,
        right,
    ));
    text_pane(frame, right, "The 16 buckets", lines);
}
