//! Sorts a page's blocks by the headings above them. A copied text does not mark its headings, so
//! they are known by their words.

use super::markup::{Block, Kind};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// The story, and whatever comes before the first heading.
    Task,
    Constraints,
    Input,
    Output,
    SampleInput,
    SampleOutput,
    /// A table whose two columns are a sample's input and its output.
    SamplePair,
    /// A function's examples.
    Examples,
    Other,
}

pub struct Section {
    pub topic: Topic,
    pub blocks: Vec<Block>,
}

/// Each heading is in lower case, with nothing but its letters.
const HEADINGS: [(Topic, &str); 9] = [
    (Topic::Task, "problemstatement problem statement description 문제설명 문제 問題文"),
    (
        Topic::Constraints,
        "constraints constraint limits inputconstraints 제한사항 제한조건 제한 制約",
    ),
    (Topic::Input, "input inputs inputformat 입력 입력형식 入力"),
    (Topic::Output, "output outputs outputformat 출력 출력형식 出力"),
    (Topic::SampleInput, "sampleinput inputexample exampleinput 예제입력 입력예시 入力例"),
    (Topic::SampleOutput, "sampleoutput outputexample exampleoutput 예제출력 출력예시 出力例"),
    (Topic::SamplePair, "sampleinputsampleoutput"),
    (Topic::Examples, "example examples 입출력예 입출력예제 입출력예시 예제입출력 예시"),
    (
        Topic::Other,
        "note notes followup solutions partialscore partialscores scoring subtasks hint hints \
         입출력예설명 입출력예에대한설명 테스트케이스구성안내 참고사항 제한시간안내 힌트 출처",
    ),
];
/// After these lines of a copied page come only the site's own menus and figures.
const ENDINGS: [&str; 5] =
    ["Note: This question", "Follow up", "Follow-up", "Seen this question", "> 출처"];
const LONGEST_HEADING: usize = 80;

pub fn split(blocks: Vec<Block>) -> Vec<Section> {
    let has_arguments =
        blocks.iter().any(|block| block.text.contains(" = ") || block.text.contains(": ["));
    let mut sections = vec![Section { topic: Topic::Task, blocks: Vec::new() }];
    for block in blocks {
        let last = sections.len() - 1;
        let current = sections[last].topic;
        match topic_of(&block, current, has_arguments) {
            Some(topic) => sections.push(Section { topic, blocks: Vec::new() }),
            None if starts_example(&block) && current == Topic::Task => {
                sections.push(Section { topic: Topic::Examples, blocks: vec![block] });
            }
            None => sections[last].blocks.push(block),
        }
    }
    sections
}

/// Where a second problem starts, if the text has the samples of one.
pub fn start_of_second_problem(sections: &[Section]) -> Option<usize> {
    let is_sample = |it: &Section| matches!(it.topic, Topic::Examples | Topic::SampleInput);
    let samples = sections.iter().position(is_sample)?;
    let constraints = sections.iter().position(|it| it.topic == Topic::Constraints)?;
    // Whichever of the two comes first in a statement does not come again after the other.
    let starts_anew = |it: &Section| {
        let is_first_part =
            if samples < constraints { is_sample(it) } else { it.topic == Topic::Constraints };
        is_first_part || it.topic == Topic::Task
    };
    let end = samples.max(constraints);
    let start = end + sections[end..].iter().position(starts_anew)?;
    sections[start..].iter().any(is_sample).then_some(start)
}

/// The topic that the block is the heading of, if it is a heading.
fn topic_of(block: &Block, current: Topic, has_arguments: bool) -> Option<Topic> {
    let text = block.text.trim();
    if block.kind == Kind::Code {
        return None;
    }
    if ENDINGS.iter().any(|ending| text.trim_start_matches('*').starts_with(ending)) {
        return Some(Topic::Other);
    }
    let Some(topic) = named_topic(text) else {
        // A story may have headings of its own.
        return (is_marked_as_heading(block) && current != Topic::Task).then_some(Topic::Other);
    };
    let is_in_samples =
        matches!(current, Topic::Examples | Topic::SampleInput | Topic::SampleOutput);
    // LeetCode's `Input:` is a label inside an example.
    let is_label = current == Topic::Examples && text.contains(':') && has_arguments;
    // Below Programmers' table, `입출력 예 #1` starts an explanation.
    let is_explanation = text.contains("입출력") && text.ends_with(|c: char| c.is_ascii_digit());
    match topic {
        Topic::Input | Topic::Output if is_label => None,
        Topic::Input if is_in_samples => Some(Topic::SampleInput),
        Topic::Output if is_in_samples => Some(Topic::SampleOutput),
        Topic::Examples if is_explanation => Some(Topic::Other),
        _ => Some(topic),
    }
}

/// A row of a grid may start with `##` too, but has no words.
fn is_marked_as_heading(block: &Block) -> bool {
    let words = block.text.trim().strip_prefix("##").and_then(|rest| rest.split_once(' '));
    block.kind == Kind::Heading
        || words.is_some_and(|(_, words)| words.contains(char::is_alphabetic))
}

fn named_topic(text: &str) -> Option<Topic> {
    if text.len() > LONGEST_HEADING || text.contains(['=', '"']) {
        return None;
    }
    // A label such as `Output: 5` has its value on the same line.
    if text.split_once(':').is_some_and(|(_, value)| !value.trim_matches(['*', ' ']).is_empty()) {
        return None;
    }
    let letters: String = text.chars().filter(|c| c.is_alphabetic()).collect();
    let letters = letters.to_lowercase();
    let name = letters.trim_end_matches("copy").trim_end_matches("복사");
    HEADINGS.iter().find(|(_, names)| names.split_whitespace().any(|it| it == name)).map(|it| it.0)
}

fn starts_example(block: &Block) -> bool {
    block.text.trim_start().trim_start_matches('*').starts_with("Input:")
}
