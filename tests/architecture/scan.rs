//! Collects the names that one module defines, imports and mentions.
//! Comments and strings hold none.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, ImplItem, Item, ItemMod, ItemUse, UseTree, Visibility};

/// The segments of a path, as it is written.
pub type Path = Vec<String>;

/// In the body of a macro, the word after one of these is the name of a new item.
const DEFINING_WORDS: [&str; 7] = ["struct", "enum", "trait", "type", "fn", "const", "static"];

/// A path in a `use`, in code, or among the tokens of a macro or an attribute.
pub struct Mention {
    pub path: Path,
    pub is_reexport: bool,
    pub is_in_test: bool,
}

/// The names of one module. A `use` inside a function counts for the whole module.
#[derive(Default)]
pub struct Names {
    pub defined: BTreeSet<String>,
    /// Each name that a `use` brings in, and its path.
    pub imported: BTreeMap<String, Path>,
    /// The path before the `*` of each glob.
    pub globs: Vec<Path>,
    pub mentions: Vec<Mention>,
    /// Every identifier outside test code.
    pub identifiers: BTreeSet<String>,
    /// The traits that are implemented outside test code.
    pub implemented: BTreeSet<String>,
}

/// The names in these items, and the child modules, which are left for the caller to scan.
pub fn scan(items: &[Item], is_in_test: bool) -> (Names, Vec<&ItemMod>) {
    let mut scanner = Scanner {
        names: Names::default(),
        children: Vec::new(),
        is_in_test,
    };
    for item in items {
        scanner.define(item);
        scanner.visit_item(item);
    }
    (scanner.names, scanner.children)
}

pub fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let is_cfg_test = attribute.path().is_ident("cfg")
            && attribute
                .parse_args::<Ident>()
                .is_ok_and(|condition| condition == "test");
        is_cfg_test || attribute.path().is_ident("test")
    })
}

struct Scanner<'a> {
    names: Names,
    children: Vec<&'a ItemMod>,
    is_in_test: bool,
}

impl Scanner<'_> {
    fn define(&mut self, item: &Item) {
        let name = match item {
            Item::Const(item) => &item.ident,
            Item::Enum(item) => &item.ident,
            Item::Fn(item) => &item.sig.ident,
            Item::Static(item) => &item.ident,
            Item::Struct(item) => &item.ident,
            Item::Trait(item) => &item.ident,
            Item::Type(item) => &item.ident,
            Item::Macro(item) => match &item.ident {
                Some(name) => name,
                None => return self.define_from_tokens(item.mac.tokens.clone()),
            },
            _ => return,
        };
        self.names.defined.insert(name.to_string());
    }

    fn define_from_tokens(&mut self, tokens: TokenStream) {
        let words: Vec<String> = tokens.into_iter().map(|token| token.to_string()).collect();
        for pair in words.windows(2) {
            if DEFINING_WORDS.contains(&pair[0].as_str()) {
                self.names.defined.insert(pair[1].clone());
            }
        }
    }

    fn mention(&mut self, path: Path, is_reexport: bool) {
        if !self.is_in_test {
            self.names.identifiers.extend(path.iter().cloned());
        }
        self.names.mentions.push(Mention {
            path,
            is_reexport,
            is_in_test: self.is_in_test,
        });
    }

    /// Flattens a `use` tree, which comes after the segments of `path`.
    fn import(&mut self, mut path: Path, tree: &UseTree, is_reexport: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, is_reexport);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree, is_reexport);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.names.globs.push(path.clone());
                path.push("self".to_owned());
                return self.mention(path, is_reexport);
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        let own_name = match path.last() {
            Some(module) if last == "self" => module.clone(),
            _ => last.to_string(),
        };
        path.push(last.to_string());
        self.names
            .imported
            .insert(alias.unwrap_or(own_name), path.clone());
        self.mention(path, is_reexport);
    }

    /// Finds the paths among tokens that cannot be parsed. Each starts with `prefix`, which is how
    /// `a::{b, c}` is read.
    fn scan_tokens(&mut self, tokens: TokenStream, prefix: &[String]) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let mut path = prefix.to_vec();
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            match token {
                TokenTree::Ident(word) if word == "crate" || !names_no_item(before) => {
                    path.push(word.to_string());
                    if !starts_with_path_separator(after) {
                        self.mention(std::mem::replace(&mut path, prefix.to_vec()), false);
                    }
                }
                TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
                    let shared = std::mem::replace(&mut path, prefix.to_vec());
                    self.scan_tokens(group.stream(), &shared);
                }
                TokenTree::Group(group) => self.scan_tokens(group.stream(), &[]),
                // The path so far is followed by `::<`, `::*` or `::$`.
                TokenTree::Punct(sign) if sign.as_char() != ':' && path != prefix => {
                    self.mention(std::mem::replace(&mut path, prefix.to_vec()), false);
                }
                _ => {}
            }
        }
    }

    fn within(&mut self, attributes: &[Attribute], visit: impl FnOnce(&mut Self)) {
        let was_in_test = self.is_in_test;
        self.is_in_test |= is_test_only(attributes);
        visit(self);
        self.is_in_test = was_in_test;
    }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(found) if found.as_char() == sign)
}

fn starts_with_path_separator(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), second, ..]
        if first.as_char() == ':' && first.spacing() == Spacing::Joint && is_sign(second, ':'))
}

/// Whether the word after these tokens is a field, a method or a macro's `$variable`.
fn names_no_item(before: &[TokenTree]) -> bool {
    match before {
        [.., first, second] if is_sign(first, '.') && is_sign(second, '.') => false,
        [.., last] => is_sign(last, '.') || is_sign(last, '$'),
        [] => false,
    }
}

fn attributes_of(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

impl<'a> Visit<'a> for Scanner<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        self.within(attributes_of(item), |scanner| {
            visit::visit_item(scanner, item)
        });
    }

    fn visit_impl_item(&mut self, item: &'a ImplItem) {
        let attributes = match item {
            ImplItem::Fn(method) => &method.attrs[..],
            _ => &[],
        };
        self.within(attributes, |scanner| visit::visit_impl_item(scanner, item));
    }

    fn visit_item_mod(&mut self, module: &'a ItemMod) {
        self.children.push(module);
    }

    fn visit_item_use(&mut self, item: &'a ItemUse) {
        let is_reexport = !matches!(item.vis, Visibility::Inherited);
        self.import(Vec::new(), &item.tree, is_reexport);
    }

    fn visit_item_impl(&mut self, item: &'a syn::ItemImpl) {
        if let Some((_, path, _)) = &item.trait_
            && let Some(name) = path.segments.last()
            && !self.is_in_test
        {
            self.names.implemented.insert(name.ident.to_string());
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &'a syn::Path) {
        let segments = path
            .segments
            .iter()
            .map(|segment| segment.ident.to_string());
        self.mention(segments.collect(), false);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, invocation: &'a syn::Macro) {
        self.visit_path(&invocation.path);
        self.scan_tokens(invocation.tokens.clone(), &[]);
    }

    fn visit_meta_list(&mut self, attribute: &'a syn::MetaList) {
        self.visit_path(&attribute.path);
        self.scan_tokens(attribute.tokens.clone(), &[]);
    }

    fn visit_ident(&mut self, identifier: &'a Ident) {
        if !self.is_in_test {
            self.names.identifiers.insert(identifier.to_string());
        }
    }

    /// `pub(in path)` uses nothing.
    fn visit_visibility(&mut self, _: &'a Visibility) {}
}
