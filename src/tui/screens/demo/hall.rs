//! Draws today's best names: the first few on cards, and the next in a list.

use crate::text::layout::shorten;
use crate::text::{Character, Text, Tone};
use crate::tui::art::faces::Mood;
use crate::tui::art::letters::Lettering;
use crate::tui::art::star;
use crate::tui::chrome::Heading;
use crate::tui::context::{Champion, Context, Feat};
use crate::tui::paint::{Area, Painter, width};
use crate::tui::theme::Rgb;
use crate::tui::widgets::banner;

const WIDEST: i32 = 150;
const MARGIN: i32 = 1;
const CARD_ROWS: i32 = 8;
const GAP_ROWS: i32 = 1;
const MOST_CARDS: i32 = 3;
/// Cards leave at least this much to the list.
const FEWEST_LINES: i32 = 4;
const MOST_LINES: i32 = 9;
const RANK_COLUMNS: i32 = 14;
const PICTURE_COLUMNS: i32 = 18;
/// On a card this wide, the stars are drawn beside the face, with their number.
const WIDE_CARD: i32 = 100;
const STAR_COLUMNS: i32 = 13;
const COUNT_COLUMNS: i32 = 14;
/// With room for an accent.
const NAME_ROWS: i32 = 6;
const LIST_COLUMNS: i32 = 76;
const LISTED_RANK_COLUMNS: i32 = 5;
/// Sixteen wide characters, and a gap.
const LISTED_NAME_COLUMNS: i32 = 34;
const LISTED_STARS_COLUMNS: i32 = 7;

pub(super) fn heading(cx: &Context) -> Heading {
    let (text, today) = (&cx.text, cx.summary.today);
    let score = match cx.stars_today() {
        0 => text.today_score(today.wins, today.losses),
        stars => text.today_stars_and_score(&*text.fame_stars(stars), today.wins, today.losses),
    };
    Heading {
        title: text.fame_title().to_string(),
        detail: score.to_string(),
    }
}

/// A rank from 0, and whether it has a card.
struct Place {
    rank: usize,
    has_card: bool,
}

/// The places that there is room for, in order. Whoever is `here` has a card, whatever their rank.
fn places(cards: usize, lines: usize, here: Option<usize>) -> Vec<Place> {
    let mut ranks: Vec<usize> = here.into_iter().collect();
    ranks.extend((0..cards + lines).filter(|&rank| Some(rank) != here));
    let mut places: Vec<Place> = (0..cards + lines)
        .zip(ranks)
        .map(|(index, rank)| Place {
            rank,
            has_card: index < cards,
        })
        .collect();
    places.sort_by_key(|place| place.rank);
    places
}

pub(super) fn draw(p: &mut Painter, mut area: Area, champions: &[Champion]) {
    if p.is_large() {
        banner::draw_in_tone(p, &mut area, &[&p.text.fame_title()], Tone::Info, "");
    }
    area.cut_top(GAP_ROWS);
    let card_pitch = CARD_ROWS + GAP_ROWS;
    let cards = ((area.h - FEWEST_LINES) / card_pitch).clamp(1, MOST_CARDS);
    let lines = (area.h - cards * card_pitch - GAP_ROWS).clamp(0, MOST_LINES);
    let mut page = area
        .inset(MARGIN, 0)
        .centred(WIDEST, cards * card_pitch + lines);
    let here = champions.iter().position(|champion| champion.is_here);
    for Place { rank, has_card } in places(cards as usize, lines as usize, here) {
        if has_card {
            draw_card(p, page.cut_top(CARD_ROWS), rank, champions.get(rank));
            page.cut_top(GAP_ROWS);
        } else {
            draw_line(
                p,
                page.cut_top(1).centred(LIST_COLUMNS, 1),
                rank,
                champions.get(rank),
            );
        }
    }
}

fn draw_card(p: &mut Painter, mut card: Area, rank: usize, champion: Option<&Champion>) {
    let theme = p.theme;
    let paper = if theme.mixes {
        theme.bar
    } else {
        theme.background
    };
    p.fill(card, paper);
    let is_here = champion.is_some_and(|champion| champion.is_here);
    draw_rank(p, card.cut_left(RANK_COLUMNS), rank, is_here);
    let Some(champion) = champion else {
        return p.headline(
            card,
            &[&p.text.fame_vacant()],
            1,
            (theme.muted, theme.muted),
        );
    };

    // The name matters more than the pictures, which give way if that lets it be large.
    let fits = |columns| {
        Lettering::narrowest_width(champion.name.as_str())
            .is_some_and(|width| width + 2 * MARGIN <= columns)
    };
    if fits(card.w - trophy_columns(card)) || !fits(card.w) || p.lacks_half_blocks {
        draw_trophies(p, &mut card, champion, paper);
    }
    let (name, name_place) = (champion.name.as_str(), card.cut_top(NAME_ROWS));
    let colours = if is_here {
        p.headline_colours()
    } else {
        (theme.text, theme.text)
    };
    let is_large = p.large_text(name_place.inset(MARGIN, 0), name, 1, colours);
    let name = shorten(name, card.w as usize);
    let name = if is_here {
        format!("▶ {name} ◀")
    } else {
        name
    };
    let mut feats = Vec::new();
    feats.extend((champion.stars > 0).then(|| format!("★ {}", p.text.fame_stars(champion.stars))));
    feats.extend(feat_in_words(p.text, champion));
    let feats = feats.join(" · ");
    // Capitals lose the spelling, so the name is also written as it was given.
    if is_large && width(&name) + width(&feats) + width(" · ") <= card.w {
        let line = if feats.is_empty() {
            name
        } else {
            format!("{name} · {feats}")
        };
        p.centre(card.row(0), &line, theme.text.bold());
    } else {
        let name_row = if is_large {
            card.cut_top(1)
        } else {
            name_place.row(NAME_ROWS / 2)
        };
        p.centre(name_row, &name, colours.0.bold());
        p.centre(card.row(0), &feats, theme.text.bold());
    }
}

fn trophy_columns(card: Area) -> i32 {
    let stars = if card.w >= WIDE_CARD {
        STAR_COLUMNS + COUNT_COLUMNS
    } else {
        0
    };
    PICTURE_COLUMNS + stars
}

/// Takes its columns off the right, the same on every card so that they line up.
fn draw_trophies(p: &mut Painter, card: &mut Area, champion: &Champion, paper: Rgb) {
    let is_wide = card.w >= WIDE_CARD;
    let face = card.cut_right(PICTURE_COLUMNS);
    let beaten = beaten(champion);
    if let Some(character) = beaten {
        p.face(face, character, Mood::Sulking);
    }
    if is_wide {
        let (count, picture) = (card.cut_right(COUNT_COLUMNS), card.cut_right(STAR_COLUMNS));
        star::draw(p, picture, paper, champion.stars > 0);
        p.headline(
            count,
            &[&champion.stars.to_string()],
            1,
            p.headline_colours(),
        );
    } else if beaten.is_none() {
        star::draw(p, face.inset(1, 0), paper, champion.stars > 0);
    }
}

/// On a block of its medal's colour.
fn draw_rank(p: &mut Painter, block: Area, rank: usize, is_here: bool) {
    let theme = p.theme;
    let medal: Rgb = match rank {
        0 => theme.accent,
        _ if is_here => theme.good,
        1 => theme.info,
        _ => theme.glow,
    };
    let number = (rank + 1).to_string();
    if theme.is_monochrome() || p.lacks_half_blocks {
        return p.headline(block, &[&number], 1, (medal, medal));
    }
    p.fill(block, medal);
    if !p.large_text(block, &number, 1, (theme.on_accent, theme.on_accent)) {
        p.centre(block.row(block.h / 2), &number, theme.on_accent.on(medal));
    }
}

fn draw_line(p: &mut Painter, mut row: Area, rank: usize, champion: Option<&Champion>) {
    let theme = p.theme;
    p.right(
        row.cut_left(LISTED_RANK_COLUMNS),
        &format!("{}.", rank + 1),
        theme.muted,
    );
    row.cut_left(2);
    let name_place = row.cut_left(LISTED_NAME_COLUMNS);
    let Some(champion) = champion else {
        return p.left(name_place, "· · · · · · · ·", theme.muted);
    };
    let name = shorten(champion.name.as_str(), name_place.w as usize);
    p.left(name_place, &name, theme.text.bold());
    let stars_place = row.cut_left(LISTED_STARS_COLUMNS);
    if champion.stars > 0 {
        p.left(
            stars_place,
            &format!("★ {}", champion.stars),
            theme.accent.bold(),
        );
    }
    if let Some(feat) = feat_in_words(p.text, champion) {
        p.left(row, &feat, theme.info);
    }
}

fn beaten(champion: &Champion) -> Option<Character> {
    match champion.feat? {
        Feat::Over(character) => Some(character),
        Feat::Assisted => None,
    }
}

fn feat_in_words(text: &Text, champion: &Champion) -> Option<String> {
    let words = match champion.feat? {
        Feat::Over(character) => text.fame_beat(text.mid_sentence(&text.character_name(character))),
        Feat::Assisted => text.fame_won_with_help(),
    };
    Some(words.to_string())
}
