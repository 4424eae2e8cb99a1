//! How a query is answered: its bucket, the scores there, and the binary search.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::engine::rank::{BUCKETS, FIELDS, Index, Probe, Query};
use crate::tui::theme;
use crate::tui::widgets::{bottom_pane, flow, inner_width};
use crate::words::count;

/// Draws at the bottom of `area`, and gives what is left above.
pub(super) fn draw(frame: &mut Frame<'_>, area: Rect, index: &Index, query: &Query) -> Rect {
    let (width, scores) = (inner_width(area), index.scores(query.pattern()));
    // The same height for every query of a puzzle, so that the lists above hold still.
    let is_small = |scores: &[u32]| scores.len() <= 12 && listed(scores, 0).width() <= width;
    let height = usize::from(area.height / 2).saturating_sub(2);
    let height = if is_small(index.scores(Default::default())) { height.min(4) } else { height.min(13) };

    let (probes, end) = index.probes(query);
    let mut lines = vec![bucket(query, scores.len(), width)];
    let search_lines = if is_small(scores) { height.saturating_sub(2) } else { (height / 3).max(2) };
    let search = search(&probes, end, scores.len(), query.lowest(), width, search_lines.max(1));
    let room = height.saturating_sub(1 + search.len());
    if is_small(scores) && room > 0 {
        lines.extend((!scores.is_empty()).then(|| listed(scores, end)));
    } else if room > 1 {
        lines.extend(histogram(scores, query.lowest(), width, room - 1));
    }
    lines.extend(search);
    lines.resize(height, Line::default());
    bottom_pane(frame, area, "How it is found", lines, area.height)
}

/// The sum that numbers the bucket, with the words and the size as far as there is room.
fn bucket(query: &Query, size: usize, width: usize) -> Line<'static> {
    let line = |(named, sized): (bool, bool)| {
        let mut line = Line::raw("bucket ");
        for (index, (field, value)) in FIELDS.iter().zip(query.pattern().values()).enumerate() {
            let name = if named && value > 0 { format!("{}:", field.word(value)) } else { String::new() };
            line.push_span(Span::styled(format!("{name}{value}"), theme::quarter(index).bold()));
            line.push_span(if field.weight > 1 {
                format!("×{} + ", field.weight)
            } else {
                " = ".to_owned()
            });
        }
        line.push_span(Span::styled(query.pattern().bucket().to_string(), theme::STRONG));
        line.extend(sized.then(|| Span::raw(format!(" of {BUCKETS}, holding {}", count(size, "score")))));
        line
    };
    [(true, true), (true, false)]
        .map(line)
        .into_iter()
        .find(|line| line.width() <= width)
        .unwrap_or_else(|| line((false, false)))
}

/// Every score, with a bar before the first that counts.
fn listed(scores: &[u32], first_high: usize) -> Line<'static> {
    let joined = |scores: &[u32]| scores.iter().map(|score| format!("{score} ")).collect::<String>();
    let (low, high) = scores.split_at(first_high);
    Line::from_iter([
        Span::raw("sorted: "),
        Span::styled(joined(low), theme::FAINT),
        Span::styled("│ ", theme::NOTICED),
        Span::styled(joined(high), theme::GOOD),
    ])
}

/// The steps of the search, on at most `most` lines. If they need more, the middle ones are left out.
fn search(
    probes: &[Probe],
    end: usize,
    size: usize,
    lowest: u32,
    width: usize,
    most: usize,
) -> Vec<Line<'static>> {
    let step = |probe: &Probe| {
        let sign = if probe.high_enough { "≥" } else { "<" };
        Span::raw(format!("[{},{}) {} {sign} {lowest} → ", probe.range.start, probe.range.end, probe.score))
    };
    let without = |left_out: usize| {
        let first = (probes.len() - left_out).div_ceil(2);
        let parts = std::iter::once(Span::raw("binary search: "))
            .chain(probes[..first].iter().map(step))
            .chain((left_out > 0).then(|| Span::styled(format!("{left_out} more → "), theme::FAINT)))
            .chain(probes[first + left_out..].iter().map(step))
            .chain([
                Span::raw(format!("[{end},{end}), so ")),
                Span::styled(format!("{size} - {end} too low = {}", size - end), theme::GOOD),
            ]);
        flow(parts.map(Line::from), 0, width + 1)
    };
    (0..probes.len()).map(without).find(|lines| lines.len() <= most).unwrap_or_else(|| without(probes.len()))
}

/// Bars `height` rows tall from the lowest score to the highest, and under them an axis with the threshold.
fn histogram(scores: &[u32], threshold: u32, width: usize, height: usize) -> Vec<Line<'static>> {
    let (Some(&least), Some(&most)) = (scores.first(), scores.last()) else { return Vec::new() };
    let span = u64::from(most - least) + 1;
    // A few scores to a bar on average, so that a shape shows.
    let bar_width = width.div_ceil((span as usize).min(scores.len() / 5).max(4));
    let bars = (width / bar_width.max(1)).max(1) as u64;
    let edge = |bar: u64| u64::from(least) + (bar * span).div_ceil(bars);
    let below = |bar: u64| scores.partition_point(|&score| u64::from(score) < edge(bar));
    let counts: Vec<usize> = (0..bars).map(|bar| below(bar + 1) - below(bar)).collect();
    let tallest = counts.iter().copied().max().unwrap_or(1);

    let columns = bars as usize * bar_width;
    let marker =
        (u64::from(threshold.saturating_sub(least)) * columns as u64 / span).min(columns as u64) as usize;
    let row = |row: usize| {
        let column = |column: usize| {
            let eighths =
                (counts[column / bar_width] * height * 8).div_ceil(tallest).saturating_sub(8 * row).min(8);
            Span::styled(
                [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"][eighths],
                if column < marker { theme::FAINT } else { theme::GOOD.not_bold() },
            )
        };
        (0..columns).map(column).collect::<Line<'static>>()
    };
    (0..height)
        .rev()
        .map(row)
        .chain([axis(least, most, threshold, marker.min(columns.saturating_sub(1)), columns)])
        .collect()
}

/// The threshold under its column, and the ends of the range where there is room for them.
fn axis(least: u32, most: u32, threshold: u32, marker: usize, columns: usize) -> Line<'static> {
    let text = threshold.to_string();
    let (start, label) = match marker + text.len() + 2 <= columns {
        true => (marker, format!("▲ {text}")),
        false => (marker.saturating_sub(text.len() + 1), format!("{text} ▲")),
    };
    let after = columns.saturating_sub(start + text.len() + 2);
    let end = |score: u32, room: usize| {
        Some(score.to_string()).filter(|text| text.len() < room).unwrap_or_default()
    };
    Line::from_iter([
        Span::styled(format!("{:<start$}", end(least, start)), theme::FAINT),
        Span::styled(label, theme::NOTICED),
        Span::styled(format!("{:>after$}", end(most, after)), theme::FAINT),
    ])
}
