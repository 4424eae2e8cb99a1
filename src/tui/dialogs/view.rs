//! Drawing the help, the prompts and the text box.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Clear;

use super::help::GUTTER;
use super::{HelpPage, Prompt, Question, TextBox};
use crate::tui::theme;
use crate::tui::widgets::{bottom_pane, fit, height_for, pane_in, prose};

pub(in crate::tui) fn help(frame: &mut Frame<'_>, area: Rect, help: &HelpPage, last_key: &str) {
    let inner = pane_in(frame, area, &format!("Help. Last key received: {last_key}"), theme::ACCENT);
    let columns =
        Layout::horizontal(vec![Constraint::Fill(1); help.columns.into()]).spacing(GUTTER).split(inner);
    let mut lines = help.lines.iter().skip(help.top.selected()).cloned();
    for &column in columns.iter() {
        frame.render_widget(lines.by_ref().take(column.height.into()).collect::<Text<'_>>(), column);
    }
}

pub(in crate::tui) fn prompt(frame: &mut Frame<'_>, area: Rect, prompt: &Prompt) {
    let title = match prompt.question {
        Question::Title => "Save under the title",
        Question::Row => "Go to row",
    };
    let inner = popup(frame, area, title, 1);
    prompt.field.draw(frame, inner);
}

pub(in crate::tui) fn overwrite(frame: &mut Frame<'_>, area: Rect, title: &str) {
    let inner = popup(frame, area, "Overwrite?", 2);
    let text = format!(
        "\"{}\" exists already.\nOverwrite it? (y/n)",
        fit(title, usize::from(inner.width).saturating_sub(18))
    );
    frame.render_widget(Text::styled(text, theme::NOTICED), inner);
}

fn popup(frame: &mut Frame<'_>, area: Rect, title: &str, lines: usize) -> Rect {
    frame.buffer_mut().set_style(area, theme::FAINT);
    let area = area.centered(Constraint::Length(52), Constraint::Length(height_for(lines)));
    frame.render_widget(Clear, area);
    pane_in(frame, area, title, theme::ACCENT)
}

pub(in crate::tui) fn text_box(frame: &mut Frame<'_>, area: Rect, text: &TextBox) {
    let (title, advice) = match text.edits_rank {
        true => ("Editing: applicants, then queries", "Text this long is read when you accept it."),
        false => (
            "Paste or type a puzzle",
            "A table from the problem page, a call from your code, or a board code.",
        ),
    };
    let status = match &text.status {
        Some(Ok(found)) => prose(found, theme::GOOD, area),
        Some(Err(fault)) => prose(&fault.to_string(), theme::NOTICED, area),
        None => prose(
            if text.edits_rank && text.sheet.is_empty() {
                "One applicant or query to a line."
            } else {
                advice
            },
            theme::FAINT,
            area,
        ),
    };
    let rest = bottom_pane(frame, area, "Reads as", status, 5);
    let inner = pane_in(frame, rest, title, theme::ACCENT);
    text.sheet.draw(frame, inner);
}
