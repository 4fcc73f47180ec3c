//! Comparisons that allow a later release to add keys and columns, and nothing else.

use serde_json::{Value, json};

/// Whether `actual` equals `expected`, except that its objects may have more keys.
fn includes(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => expected
            .iter()
            .all(|(key, value)| actual.get(key).is_some_and(|found| includes(found, value))),
        (Value::Array(actual), Value::Array(expected)) => {
            let mut pairs = actual.iter().zip(expected);
            actual.len() == expected.len() && pairs.all(|(found, value)| includes(found, value))
        }
        _ => actual == expected,
    }
}

#[track_caller]
pub fn assert_includes(actual: &Value, expected: &Value) {
    assert!(
        includes(actual, expected),
        "expected at least\n{expected}\nbut got\n{actual}"
    );
}

/// The value with the name of its type in place of each leaf, and only the first item of each list.
pub fn types_of(value: &Value) -> Value {
    match value {
        Value::Null => json!("null"),
        Value::Bool(_) => json!("boolean"),
        Value::Number(number) if number.is_f64() => json!("real"),
        Value::Number(_) => json!("integer"),
        Value::String(_) => json!("string"),
        Value::Array(items) => items.iter().take(1).map(types_of).collect(),
        Value::Object(entries) => entries
            .iter()
            .map(|(key, value)| (key.clone(), types_of(value)))
            .collect(),
    }
}

/// Whether a CSV row begins with the whole of these columns.
pub fn starts_with_columns(row: &str, columns: &str) -> bool {
    row.strip_prefix(columns)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(','))
}

/// Asserts that a CSV file has a byte-order mark, and then these headings.
#[track_caller]
pub fn assert_headings(csv: &str, headings: &str) {
    let first_row = csv
        .strip_prefix('\u{feff}')
        .unwrap()
        .lines()
        .next()
        .unwrap();
    assert!(starts_with_columns(first_row, headings), "{first_row}");
}

#[test]
fn only_additions_are_allowed() {
    let expected = json!({"games": [{"winner": null, "score": 1.0}]});
    let with_more_keys = json!({"games": [{"winner": null, "score": 1.0, "new": 2}], "more": 3});
    assert!(includes(&with_more_keys, &expected));
    for changed in [
        json!({"games": [{"score": 1.0}]}),
        json!({"games": [{"winner": null, "score": 1}]}),
        json!({"games": []}),
    ] {
        assert!(!includes(&changed, &expected), "{changed}");
    }
    assert!(starts_with_columns("a,b,c", "a,b"));
    assert!(!starts_with_columns("a,bc", "a,b"));
}
