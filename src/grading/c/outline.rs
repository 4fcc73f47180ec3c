//! What one file of C defines, needs and includes.

use std::collections::BTreeSet;

use super::tokens::{Kind, Token, WHOLE_TYPES, end_of_group};

const KEYWORDS: [&str; 35] = [
    "_Bool", "asm", "auto", "break", "case", "char", "const", "continue", "default", "do",
    "double", "else", "enum", "extern", "float", "for", "goto", "if", "inline", "int", "long",
    "register", "return", "short", "signed", "sizeof", "static", "struct", "switch", "typedef",
    "typeof", "union", "unsigned", "void", "while",
];
/// The most tokens between the parameters of an old-style function and its body.
const LONGEST_OLD_PARAMETERS: usize = 100;

#[derive(Debug, Clone)]
pub(crate) struct Function<'a> {
    pub name: &'a str,
    /// The tokens before its name, and those of each parameter.
    pub returns: Vec<&'a str>,
    pub parameters: Vec<Vec<&'a str>>,
    /// From its first token to the end of its parameters.
    pub signature: &'a str,
    pub calls: BTreeSet<&'a str>,
    pub(super) body: Vec<Token<'a>>,
}

impl<'a> Function<'a> {
    /// Empty for one that has no name.
    pub(crate) fn parameter_names(&self) -> impl Iterator<Item = &'a str> {
        self.parameters.iter().map(|words| {
            let declarator = words.split(|&word| word == "[").next().unwrap_or_default();
            let name = declarator.last().copied().unwrap_or_default();
            if KEYWORDS.contains(&name) { "" } else { name }
        })
    }
}

/// A global variable, or a macro.
#[derive(Debug, Clone)]
pub(super) struct Global<'a> {
    pub name: &'a str,
    /// The words before its name, then `*` for a pointer and `[` for an array.
    pub kind: Vec<&'a str>,
    pub value: Vec<Token<'a>>,
}

impl Global<'_> {
    pub(super) fn is(&self, word: &str) -> bool {
        self.kind.contains(&word)
    }

    /// `aliases` are the names that typedefs give to whole numbers.
    pub(super) fn is_whole(&self, aliases: &BTreeSet<&str>) -> bool {
        let is_whole = |word: &&str| WHOLE_TYPES.contains(word) || aliases.contains(word);
        let others = ["*", "[", "double", "struct"];
        self.kind.iter().any(is_whole) && !others.iter().any(|word| self.is(word))
    }
}

#[derive(Debug, Default)]
pub(super) struct Outline<'a> {
    pub functions: Vec<Function<'a>>,
    /// Typedefs are among them, and macros are of the kind `define`.
    pub globals: Vec<Global<'a>>,
    /// All that it defines outside functions: those, variables, types and enumerators.
    pub names: BTreeSet<&'a str>,
    /// The functions and variables that other files can use.
    pub exported: BTreeSet<&'a str>,
    /// Those of them that a program can hold only once.
    pub unique: BTreeSet<&'a str>,
    /// By a prototype or by `extern`.
    pub declared: BTreeSet<&'a str>,
    /// The words in its functions, initial values and macros.
    pub mentioned: BTreeSet<&'a str>,
    pub called: BTreeSet<&'a str>,
    /// Whether a bracket is missing, which hides what comes after it.
    pub is_unbalanced: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(source: &'a str, tokens: &[Token<'a>]) -> Self {
        let (macros, code): (Vec<Token>, Vec<Token>) =
            tokens.iter().partition(|token| token.is_in_directive);
        let mut outline = Self::default();
        outline.note_uses(&macros);
        for directive in macros.chunk_by(|_, next| next.kind != Kind::Directive) {
            if let [_, word, name, value @ ..] = directive
                && word.text == "define"
            {
                outline.globals.push(Global {
                    name: name.text,
                    kind: vec![word.text],
                    value: value.to_vec(),
                });
            }
        }
        let mut rest = &code[..];
        while !rest.is_empty() {
            rest = &rest[outline.read_statement(source, rest).min(rest.len())..];
        }
        outline
    }

    /// Returns its length.
    fn read_statement(&mut self, source: &'a str, code: &[Token<'a>]) -> usize {
        let text = |place: usize| code.get(place).map_or("", |token| token.text);
        let mut words = BTreeSet::new();
        let mut variable = None;
        let mut is_in_value = false;
        let known = self.globals.len();
        let mut place = 0;
        while place < code.len() && text(place) != ";" {
            let mut end = self.end_of_group(code, place);
            let (name, next) = (text(place), text(place + 1));
            let is_shared = !words.contains("static") && !words.contains("typedef");
            if name == "," {
                is_in_value = false;
            } else if is_in_value {
                self.note_uses(&code[place..end]);
                if let Some(global) = self.globals.get_mut(known..).and_then(<[_]>::last_mut) {
                    global.value.extend(&code[place..end]);
                }
            } else if name == "=" {
                is_in_value = true;
                self.unique.extend(variable.take());
            } else if name == "{" && words.contains("enum") {
                let members = code[place..end].windows(2);
                let members = members.filter(|pair| ["{", ","].contains(&pair[0].text));
                self.names
                    .extend(members.filter_map(|pair| name_in(&pair[1])));
            } else if name_in(&code[place]).is_none() {
                words.insert(name);
            } else if next == "(" {
                end = self.end_of_group(code, place + 1);
                if let Some(body) = start_of_body(code, place + 1, end) {
                    let body_end = self.end_of_group(code, body);
                    self.define(source, &code[..end], place, &code[body..body_end]);
                    return body_end;
                }
                self.declared.insert(name);
            } else if place > 0
                && [";", ",", "=", "["].contains(&next)
                && !["struct", "enum", "union"].contains(&text(place - 1))
            {
                if words.contains("extern") {
                    self.declared.insert(name);
                } else {
                    self.names.insert(name);
                    variable = is_shared.then_some(name);
                    self.exported.extend(variable);
                    let mut kind: Vec<&str> = words.iter().copied().collect();
                    kind.retain(|word| word.starts_with(char::is_alphabetic) || *word == "_Bool");
                    kind.extend((text(place - 1) == "*").then_some("*"));
                    kind.extend((next == "[").then_some("["));
                    let value = Vec::new();
                    self.globals.push(Global { name, kind, value });
                }
            } else {
                words.insert(name);
            }
            place = end;
        }
        place + 1
    }

    fn end_of_group(&mut self, code: &[Token], start: usize) -> usize {
        let end = end_of_group(code, start);
        self.is_unbalanced |= end.is_none() || [")", "]", "}"].contains(&code[start].text);
        end.unwrap_or(code.len())
    }

    fn define(&mut self, source: &'a str, head: &[Token<'a>], place: usize, body: &[Token<'a>]) {
        let texts =
            |tokens: &[Token<'a>]| tokens.iter().map(|token| token.text).collect::<Vec<_>>();
        let last = head[head.len() - 1];
        let parameters = head.get(place + 2..head.len() - 1).unwrap_or_default();
        let parameters = parameters.split(|token| token.text == ",").map(texts);
        let function = Function {
            name: head[place].text,
            returns: texts(&head[..place]),
            parameters: parameters
                .filter(|words| !matches!(words[..], [] | ["void"]))
                .collect(),
            signature: &source[head[0].start..last.start + last.text.len()],
            calls: calls_in(body).collect(),
            body: body.to_vec(),
        };
        self.names.insert(function.name);
        if !function.returns.contains(&"static") {
            self.exported.insert(function.name);
            self.unique.insert(function.name);
        }
        self.functions.push(function);
        self.note_uses(body);
    }

    fn note_uses(&mut self, tokens: &[Token<'a>]) {
        self.mentioned.extend(tokens.iter().filter_map(name_in));
        self.called.extend(calls_in(tokens));
    }
}

pub(super) fn name_in<'a>(token: &Token<'a>) -> Option<&'a str> {
    let is_reserved = KEYWORDS.contains(&token.text) || token.text.starts_with("__");
    (token.kind == Kind::Word && !is_reserved).then_some(token.text)
}

fn calls_in<'a>(tokens: &[Token<'a>]) -> impl Iterator<Item = &'a str> {
    let calls = tokens.windows(2).filter(|pair| pair[1].text == "(");
    calls.filter_map(|pair| name_in(&pair[0]))
}

/// For the parameters from `open` up to `end`. Old C gives their types between them and the body.
fn start_of_body(code: &[Token], open: usize, end: usize) -> Option<usize> {
    let next = code.get(end)?;
    if next.text == "{" {
        return Some(end);
    }
    let is_bare = |token: &Token| ["(", ",", ")"].contains(&token.text) || name_in(token).is_some();
    let mut after = code[end..].iter().take(LONGEST_OLD_PARAMETERS);
    let body = end + after.position(|token| token.text == "{")?;
    let is_old = next.kind == Kind::Word && code[open..end].iter().all(is_bare);
    (is_old && code[body - 1].text == ";").then_some(body)
}
