//! Both ways of reading pipes, against the same programs.

use std::io::ErrorKind;
use std::process::{Command, Stdio};
use std::time::Duration;

use super::Heard;
use crate::arena::bot::Group;

fn shell(script: &str) -> Group {
    let mut command = Command::new("sh");
    command.args(["-c", script]).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Group::spawn(command).unwrap()
}

macro_rules! tests_of {
    ($module:ident) => {
        mod $module {
            use super::super::$module::Pipes;
            use super::*;

            #[test]
            fn output_is_read_to_its_end_past_a_flood_of_errors() {
                let group = shell("head -c 300000 /dev/zero >&2; echo last >&2; cat");
                let mut pipes = Pipes::connect(&group).unwrap();
                assert!(!pipes.was_held_up());
                pipes.send(b"hello\n").unwrap();
                pipes.close_input();
                let (mut output, wait) = (Vec::new(), Duration::from_secs(1));
                while pipes.receive(&mut output, wait).unwrap() != Heard::Closed {}
                group.kill();
                assert_eq!(output, b"hello\n");
                let tail = pipes.stderr_tail();
                assert!(tail.len() == 4096 && tail.ends_with(b"last\n"));
            }

            #[test]
            fn writing_to_a_program_that_never_reads_does_not_block() {
                let group = shell("exec sleep 60");
                let mut pipes = Pipes::connect(&group).unwrap();
                let refusal = (0..100_000).find_map(|_| pipes.send(&[b'x'; 100]).err());
                assert_eq!(refusal.unwrap().kind(), ErrorKind::WouldBlock);
            }
        }
    };
}

tests_of!(polled);
tests_of!(threaded);
