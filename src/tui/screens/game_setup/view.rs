//! Draws the set-up: the question, the cards, then the picture, the rule and the strip.

use ratatui::layout::Alignment;

use super::card_view::CardView;
use super::layout::{CARDS_IN_SIGHT, Layout};
use super::model::{FieldId, Setup};
use crate::games::Options;
use crate::tui::context::Context;
use crate::tui::keys::Action;
use crate::tui::paint::{Area, Painter, visible_page, width};
use crate::tui::widgets::form::{Field, Form, FormModel, Strip};
use crate::tui::widgets::preview;
use crate::tui::widgets::spacing::{is_tall, wrapped_rows};

const LARGEST_HEADLINE: i32 = 2;
const FEWEST_PICTURE_ROWS: i32 = 6;
const PICTURE_COLUMNS_PER_ROW: i32 = 4;
const PICTURE_GAP: i32 = 2;
/// Under the rule: two lines that say more, and a blank one.
const DETAIL_ROWS: i32 = 3;

/// `greeting` is how far the chosen face has got with it, from 0 to 1.
pub(super) fn draw(p: &mut Painter, area: Area, form: &Form<Setup>, greeting: f32, cx: &Context) {
    let layout = Layout::new(p, area);
    let (area, colours) = (layout.headline, p.headline_colours());
    if form.model.choices.has_two_people {
        let (question, brief) = (p.text.setup_who_starts(), p.text.setup_duel());
        p.headline(area, &[&question, &brief], LARGEST_HEADLINE, colours);
    } else {
        p.headline(area, &[&p.text.setup_headline()], LARGEST_HEADLINE, colours);
    }
    draw_cards(p, &layout, form, greeting, cx);
    draw_rules(p, layout.rules, form, cx);
}

fn draw_cards(p: &mut Painter, layout: &Layout, form: &Form<Setup>, greeting: f32, cx: &Context) {
    let setup = &form.model;
    let (cards, chosen) = (setup.cards(cx), setup.chosen_index(cx));
    let shown = visible_page(chosen, cards.len(), CARDS_IN_SIGHT as i32);
    for index in shown.clone() {
        let card = &cards[index];
        let victory = |rival| cx.victory(setup.lone_name()?, &rival);
        let view = CardView {
            portrait: card.portrait(),
            words: card.words(p.text, setup.names()),
            record: card.rival(&setup.choices).map(victory),
            greeting: (index == chosen).then_some(greeting),
            has_focus: form.is_on_button(),
            is_small: layout.has_small_cards,
        };
        let place = layout.card(index - shown.start, shown.len());
        view.draw(p, place);
        p.target(place, Action::Card(index));
    }
    let mut row = layout.cards;
    let arrows = [
        (row.cut_left(1), "◀", shown.start.checked_sub(1)),
        (row.cut_right(1), "▶", Some(shown.end)),
    ];
    for (edge, arrow, next) in arrows {
        if let Some(next) = next.filter(|&next| next < cards.len()) {
            p.left(edge.row(edge.h / 2), arrow, p.theme.accent.bold());
            p.hotspot(edge, None, Some(Action::Card(next)));
        }
    }
}

/// The rule, or else what is wrong with a value, over the strip. The picture gives way to them.
fn draw_rules(p: &mut Painter, area: Area, form: &Form<Setup>, cx: &Context) {
    let options = form.model.options();
    let fields: Vec<Field<FieldId>> = form.model.fields(cx).into_iter().skip(1).collect();
    let mut paragraphs = p.text.rules_in_full(&options).into_iter();
    let rule = paragraphs.next().unwrap_or_default();
    let (message, ink) = match form.error() {
        Some(error) => (error, p.theme.bad.bold()),
        None => (rule.as_str(), p.theme.text.bold()),
    };
    let plan = |columns| Strip::plan(&fields, columns, area.h - wrapped_rows(message, columns));

    let picture_width = PICTURE_COLUMNS_PER_ROW * area.h;
    let beside_picture = area.w - picture_width - PICTURE_GAP;
    let has_picture = area.h >= FEWEST_PICTURE_ROWS && plan(beside_picture).is_whole;
    let mut words = area;
    if has_picture {
        let mut picture = words.cut_left(picture_width);
        // The boards draw finer with every row, so the picture takes the margin under the words.
        picture.h += i32::from(is_tall(p));
        draw_picture(p, picture, &options);
        words.cut_left(PICTURE_GAP);
    }
    let strip = plan(words.w);
    if !has_picture {
        let widest = strip.width_in(words.w).max(width(message) + 1);
        words = words.centred(widest, words.h);
    }

    // In line with the labels, which are padded.
    let text_width = words.w - 1;
    let message_rows = wrapped_rows(message, text_width);
    let spare = words.h - strip.rows - message_rows;
    let detail = form
        .model
        .advice(form.focused(cx).id, cx)
        .or(paragraphs.next());
    let detail = detail.filter(|detail| wrapped_rows(detail, text_width) < spare);
    // The strip stays where it is, whichever detail is shown.
    let margin = (spare - DETAIL_ROWS).max(0) / 2;
    words = words.inset(0, margin);
    form.draw_strip(p, words.cut_bottom(strip.rows), &strip, &fields);
    words.cut_left(1);
    p.paragraph(&mut words, Alignment::Left, message, ink);
    if let Some(detail) = detail.filter(|detail| wrapped_rows(detail, text_width) <= words.h) {
        p.paragraph(&mut words, Alignment::Left, &detail, p.theme.muted);
    }
}

fn draw_picture(p: &mut Painter, area: Area, options: &Options) {
    if options.game().is_duel() {
        preview::start(p, area, options);
    } else {
        // A search starts with nothing to show but its question.
        p.headline(
            area,
            &["? ? ?", "?"],
            LARGEST_HEADLINE,
            (p.theme.info, p.theme.past),
        );
    }
}
