//! What terminals send, by what it means.

#[rustfmt::skip]
pub(super) const FORMS: &[(&str, &[&[u8]])] = &[
    ("Down", &[
        b"\x1b[B", b"\x1bOB", b"\x1b[1;2B", b"\x1bO5B", b"\x1bO1;5B", b"\x1b[b", b"\x1bOb",
        b"\x1b\x1b[B", b"\x1b\x1bOB", b"\x1b[1;129:2B", b"\x1b[57420u", b"\xc2\x9bB",
    ]),
    ("Up Right Left", &[b"\x1b[A\x1b[C\x1b[D", b"\x1b[a\x1b[c\x1b[d"]),
    ("Home", &[b"\x1b[H", b"\x1bOH", b"\x1b[1~", b"\x1b[7~", b"\x1b[7$", b"\x1b[1;5H"]),
    ("End", &[b"\x1b[F", b"\x1bOF", b"\x1b[4~", b"\x1b[8~", b"\x1b[8^", b"\x1b[57424u"]),
    ("PageUp PageDown", &[b"\x1b[5~\x1b[6~", b"\x1b[5;3~\x1b[6@"]),
    ("Delete", &[b"\x1b[3~", b"\x1b[3$", b"\x1b[57426u"]),
    ("F(1)", &[b"\x1bOP", b"\x1b[P", b"\x1b[11~", b"\x1b[[A", b"\x1b[1;2P"]),
    ("F(12)", &[b"\x1b[24~"]),
    ("Enter", &[
        b"\r", b"\n", b"\r\n", b"\r\0", b"\x1bOM", b"\x1b\r", b"\x1b[13u", b"\x1b[57414u",
        b"\x1b[27;5;13~", b"\x1b[109;5u",
    ]),
    ("Backspace", &[b"\x08", b"\x7f", b"\x1b[127u", b"\x1b[27;2;8~"]),
    ("Tab", &[b"\t", b"\x1b[9u", b"\x1bOI"]),
    ("BackTab", &[b"\x1b[Z", b"\x1b[9;2u", b"\x1b[27;2;9~"]),
    ("Esc", &[b"\x1b[27u", b"\x1b[27;1:1u", b"\x1b[27;2;27~", b"\x1b[91;5u"]),
    ("Esc Esc", &[b"\x1b\x1b"]),
    ("4", &[
        b"4", b"\x1b4", b"\x1bOt", b"\x1b[27;2;52~", b"\x1b[52;2u", b"\x1b[39:52;2u",
        b"\x1b[39;2;52u", b"\x1b[57403;129u",
    ]),
    ("* + , - . / =", &[b"\x1bOj\x1bOk\x1bOl\x1bOm\x1bOn\x1bOo\x1bOX"]),
    ("é", &[b"\xc3\xa9", b"\x1b\xc3\xa9", b"\x1b[233u", b"\x1b[233;66u"]),
    ("É", &[b"\x1b[233;2u", b"\x1b[233;65u", b"\x1b[27;2;201~"]),
    ("^c", &[
        b"\x03", b"\x1b\x03", b"\x1b[99;5u", b"\x1b[99;133u", b"\x1b[27;5;99~",
        b"\x1b[1089::99;5u",
    ]),
    ("Down(Left)@9,4", &[b"\x1b[<0;10;5M", b"\x1b[<16;10;5M", b"\x1b[32;10;5M", b"\x1b[M *%"]),
    ("Moved@199,94", &[b"\x1b[<35;200;95M", b"\x1b[67;200;95M", b"\x1b[MC\xe8\x7f"]),
    ("ScrollUp@0,0 ScrollDown@0,0", &[b"\x1b[<64;1;1M\x1b[Ma!!"]),
    ("<a\r\x03\x1b[B\x1b[20\x1b>", &[b"\x1b[200~a\r\x03\x1b[B\x1b[20\x1b\x1b[201~"]),
    // Releases, and keys that type nothing.
    ("", &[
        b"\x1b[97;1:3u", b"\x1b[1;1:3B", b"\x1b[3;1:3~", b"\x1b[57441;2u", b"\x1b[E",
        b"\x1b[<0;10;5m", b"\x1b[M#*%",
    ]),
    // Focus, and replies to queries.
    ("", &[
        b"\x1b[I", b"\x1b[O", b"\x1b[?62;4c", b"\x1b[>1;95;0c", b"\x1b[0c", b"\x1b[1;2R",
        b"\x1b[?1u", b"\x1b[?2026;2$y", b"\x1b[4;2$y", b"\x1b[8;24;80t", b"\x1b]11;rgb:0/0/0\x07",
        b"\x1b]l\xc3\xa9\x1b\\", b"\x1bP>|XTerm(390)\x1b\\", b"\x1b_Gi=1;OK\x1b\\",
    ]),
    // Unknown or malformed.
    ("", &[
        b"\x1b[999~", b"\x1b[201~", b"\x1bOz", b"\x1b[[Z", b"\x1b[1 q", b"\x1b[55296u",
        b"\x1b[99999999999999u", b"\x1b[<0;0;0M", b"\x1b[<0;70000;1M", b"\x1b[M \0\0",
        b"\x1b[0;1;1M", b"\x1b[27;2~", b"\x1b\x1b[999~",
    ]),
];
