//! What the lens shows of chocolate, in words: squares for one bar, and packets for several.

use crate::games::chocolate::{Bar, Break, Chocolate, Cut};
use crate::games::heaps::Balance;
use crate::games::{Game, Grade};
use crate::text::{Reading, Text, Wording};

pub(super) fn of(text: &Text, game: &Chocolate, chosen: Option<Break>) -> Reading {
    let bars = game.bars();
    let mut reading = if let [bar] = bars[..] {
        of_one_bar(text, game, bar, chosen)
    } else {
        let compact = |bar: &Bar| format!("{}×{}", bar.columns, bar.rows);
        let sizes: Vec<String> = bars.iter().map(compact).collect();
        let written = sizes.join(" + ");
        let removal = chosen.map(Break::removal);
        let mut reading = text.packets_reading(&game.heaps, &written, removal, &|removal| {
            game.advice(text, &Break::of(removal))
        });
        reading.position = text.bar_lens_count_lines(&reading.position).to_string();
        reading
    };
    let terms: Vec<String> = game.heaps.sizes().iter().map(u8::to_string).collect();
    reading.theory = Some(
        text.bar_lens_sides_theory(terms.join(" XOR "), Balance::of(&game.heaps).nim_sum)
            .to_string(),
    );
    reading
}

fn of_one_bar(text: &Text, game: &Chocolate, bar: Bar, chosen: Option<Break>) -> Reading {
    let size = in_squares(bar);
    let effect = chosen.and_then(|chosen| effect_of(text, game, chosen));
    let Some((cut, count)) = bar.overhang() else {
        let no_move = (
            Grade::AlreadyLost,
            text.bar_lens_no_square_in_reach().to_string(),
        );
        return Reading {
            verdicts: vec![text.packets_verdict_lost(&size).to_string()],
            position: text.bar_lens_is_square(&size).to_string(),
            effect: effect.or(Some(no_move)),
            theory: None,
        };
    };
    let side = bar.square_side();
    let square = in_squares(Bar {
        columns: side,
        rows: side,
    });
    let overhang = match cut {
        Cut::Columns => text.bar_lens_extra_columns(count),
        Cut::Rows => text.bar_lens_extra_rows(count),
    };
    let advice = game.advice(text, &Break { bar: 0, cut, count });
    let play = text.bar_lens_make_square(advice, &square);
    Reading {
        verdicts: vec![text.packets_verdict_won(&size).to_string()],
        position: text.bar_lens_has_overhang(&size, &*overhang).to_string(),
        effect: effect.or(Some((Grade::Best, play.to_string()))),
        theory: None,
    }
}

fn effect_of(text: &Text, game: &Chocolate, chosen: Break) -> Option<(Grade, String)> {
    let left = game.after(&chosen).ok()?.bars()[chosen.bar];
    let sentence = match left.overhang() {
        None if left.square_side() == 1 => text.bar_lens_move_only_green(),
        None => text.bar_lens_move_square(in_squares(left)),
        Some(_) => text.bar_lens_move_oblong(in_squares(left)),
    };
    Some((game.heaps.grade(chosen.removal()), sentence.to_string()))
}

fn in_squares(bar: Bar) -> String {
    format!("{} × {}", bar.columns, bar.rows)
}
