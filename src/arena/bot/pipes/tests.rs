//! Both ways of reading pipes, against the same programs.

use std::io::ErrorKind;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::shared::Heard;

fn shell(script: &str) -> Child {
    let mut command = Command::new("sh");
    command.args(["-c", script]).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

macro_rules! tests_of {
    ($module:ident) => {
        mod $module {
            use super::super::$module::Pipes;
            use super::*;

            #[test]
            fn output_is_read_to_its_end_past_a_flood_of_errors() {
                let mut child = shell("head -c 300000 /dev/zero >&2; echo last >&2; cat");
                let mut pipes = Pipes::connect(&mut child).unwrap();
                assert!(!pipes.was_held_up());
                pipes.send(b"hello\n").unwrap();
                pipes.close_input();
                let (mut output, wait) = (Vec::new(), Duration::from_secs(1));
                while pipes.receive(&mut output, wait).unwrap() != Heard::Closed {}
                child.wait().unwrap();
                assert_eq!(output, b"hello\n");
                let tail = pipes.stderr_tail();
                assert!(tail.len() == 4096 && tail.ends_with(b"last\n"));
            }

            #[test]
            fn writing_to_a_program_that_never_reads_does_not_block() {
                let mut child = shell("exec sleep 60");
                let mut pipes = Pipes::connect(&mut child).unwrap();
                let refusal = (0..100_000).find_map(|_| pipes.send(&[b'x'; 100]).err());
                child.kill().unwrap();
                child.wait().unwrap();
                assert_eq!(refusal.unwrap().kind(), ErrorKind::WouldBlock);
            }
        }
    };
}

tests_of!(polled);
tests_of!(threaded);
