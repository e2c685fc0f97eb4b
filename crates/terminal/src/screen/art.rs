//! The pictures: in pixels for terminals with colours, and in lines for the others. A hazard, its
//! remedy and its safety share a motif.

use std::array::from_fn;

use bornes_rules::Card;

use super::theme::Ink;

/// The ink of a pixel's letter.
pub const fn ink(letter: u8) -> Option<Ink> {
    Some(match letter {
        b'k' => Ink::Navy,
        b'x' => Ink::Black,
        b'w' => Ink::White,
        b's' => Ink::Steel,
        b'r' => Ink::Red,
        b'g' => Ink::Green,
        b'm' => Ink::Lime,
        b'b' => Ink::Blue,
        b'y' => Ink::Gold,
        b'o' => Ink::Brown,
        _ => return None,
    })
}

/// Eight rows of eight pixels, in card order.
#[rustfmt::skip]
pub const PIXELS: [[&str; 8]; Card::COUNT] = [
    ["........", "..ooo...", ".oyyyo.k", ".oyoyo.g", ".oyooo.g", "..oyo.gg", "gggggggg", "........"],
    ["....gg..", "....gkyy", "....gg..", "o..oww..", "ooooooo.", ".ossooo.", "..oooo..", "bbbbbbbb"],
    ["..k..k..", "bb.kk.bb", "bybkkbyb", "bbbkkbbb", ".bbkkbb.", ".rrkkrr.", ".rr..rr.", "........"],
    ["....o.o.", "....o.o.", "....ooo.", "....okoo", ".oooooo.", "woooooo.", ".oooo.o.", ".ooo..oo"],
    ["kkk.....", ".kkkk...", "..kkk...", "...kk.kk", "kk.kkkkr", "..kkwww.", "kk.ww...", "........"],
    ["r..r...r", ".r.rr.r.", "..ryyrr.", "rryyyyr.", ".ryyyyrr", ".rryyr..", ".r.rr.r.", "r...r..r"],
    [".rrrr...", "rwwwwr..", "rwwwwrk.", "rrrrrr.k", "rrrrrr.k", "rrrrrr.k", "rrrrrr..", "kkkkkk.."],
    [".......r", "......r.", "..kkkr..", ".kkkkkk.", "kkksskkk", "kkksskkk", "kkkkkkkk", "ssssssss"],
    ["..rrrr..", ".rwwwwr.", "rwwwwwwr", "rwwwwwwr", ".rwwwwr.", "..rrrr..", "...ss...", "...ss..."],
    [".kkkkkk.", ".krrrrk.", ".krrrrk.", ".krrrrk.", ".kkkkkk.", ".kksskk.", ".kkkkkk.", "...kk..."],
    ["....gg..", "...gg...", "...gg..g", "...ggggg", "..ggggg.", ".ggg....", "ggg.....", ".g......"],
    [".gggg...", "gwwwwg..", "gyyyygk.", "gggggg.k", "gggggg.k", "gggggg.k", "gggggg..", "kkkkkk.."],
    ["..kkkk..", ".kkkkkk.", "kkkggkkk", "kkgwwgkk", "kkgwwgkk", "kkkggkkk", ".kkkkkk.", "..kkkk.."],
    ["..kkkk..", ".kwwwkk.", "kwwwkwwk", "kwwkwwwk", ".kkwwwk.", "..kkkk..", "...ss...", "...ss..."],
    [".kkkkkk.", ".kksskk.", ".kkkkkk.", ".kmmmmk.", ".kmmmmk.", ".kmmmmk.", ".kkkkkk.", "...kk..."],
    ["..kkkk..", ".k....k.", "k......k", "kyyyyyyk", "k..yy..k", "k..yy..k", ".k.yy.k.", "..kkkk.."],
    ["........", ".k.k....", "yyyyy...", "yyyyykk.", "ooooykwk", "yyyyykkk", "kkkkkkkk", ".k.k..k."],
    ["..kkkk..", ".kkkkkk.", "kkyyyykk", "kkywwykk", "kkywwykk", "kkyyyykk", ".kkkkkk.", "..kkkk.."],
    ["...kk...", "..kyyk..", ".kyyyyk.", "kyyyyyyk", "kyyyyyyk", ".kyyyyk.", "..kyyk..", "...kk..."],
];

/// A picture at twice its size. A corner takes the ink of its two neighbours where they agree and
/// the other two differ, which rounds the steps off.
pub fn doubled(pixels: &[&str; 8]) -> [[u8; 16]; 16] {
    let at =
        |x: usize, y: usize| *pixels.get(y).and_then(|row| row.as_bytes().get(x)).unwrap_or(&b'.');
    // The neighbour on the side of this half of a pixel, and the one on the other.
    let sides = |half: usize| {
        let (before, after) = ((half / 2).wrapping_sub(1), half / 2 + 1);
        if half.is_multiple_of(2) { (before, after) } else { (after, before) }
    };
    from_fn(|row| {
        from_fn(|column| {
            let (x, y, (near_x, far_x), (near_y, far_y)) =
                (column / 2, row / 2, sides(column), sides(row));
            let corner = at(near_x, y);
            let rounds =
                corner == at(x, near_y) && corner != at(far_x, y) && corner != at(x, far_y);
            if rounds { corner } else { at(x, y) }
        })
    })
}

/// Three rows of seven characters, in card order.
#[rustfmt::skip]
pub const LINES: [[&str; 3]; Card::COUNT] = [
    [" .---. ", " |25 | ", "_|___|_"],
    [" .---. ", " |50 | ", "_|___|_"],
    [" .---. ", " |75 | ", "_|___|_"],
    [" .---. ", " |100| ", "_|___|_"],
    [" .---. ", " |200| ", "_|___|_"],
    [r" \ | / ", "-- X --", r" / | \ "],
    [" .--.  ", " |E |) ", " |__|  "],
    ["       ", " .-|-. ", "(__o__)"],
    [" .---. ", "( 5 0 )", " '-.-' "],
    [" [(#)] ", " [ . ] ", "   |   "],
    [" _   _ ", " _)=(_ ", "       "],
    [" .--.  ", " |F#|) ", " |##|  "],
    [" .---. ", "(  o  )", " '---' "],
    [" .---. ", "(  /  )", " '-.-' "],
    [" [ . ] ", " [(#)] ", "   |   "],
    [" .---. ", "(--O--)", " '-|-' "],
    [" ____  ", r"(____[\", " o   o "],
    [" .===. ", "(( * ))", " '===' "],
    [r"  / \  ", " < * > ", r"  \ /  "],
];

/// A car for a short road, and for a long one. `c` is its paint.
pub const CAR: [&str; 5] = ["........", "..cccc..", ".cwcwwc.", "cccccccy", ".xx..xx."];
pub const BIG_CAR: [&str; 6] =
    ["...........", "..ccccc....", ".cwwcwwc...", "ccccccccccy", "cxxccccxxcc", ".xx....xx.."];
pub const CAR_LINES: [&str; 2] = [r" _/[]\__", "'-o---o'"];
