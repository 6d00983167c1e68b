//! A block of code as the reader would copy it, with the way back to the lines that it came from.

use std::ops::Range;

use crate::diagnostic::Span;

pub struct CodeBlock {
    pub language: String,
    pub text: String,
    /// Where each line starts: in `text`, and in its file. Never empty.
    pub(super) lines: Vec<(usize, Span)>,
}

impl CodeBlock {
    pub fn span(&self, range: Range<usize>) -> Span {
        let (start, line) = &self.lines
            [self.lines.partition_point(|(start, _)| *start <= range.start).saturating_sub(1)];
        let from = (line.range.start + range.start - start).min(line.range.end);
        line.file.span(from..(from + range.len()).min(line.range.end))
    }

    pub(super) fn may_hold_a_job(text: &str) -> bool {
        ["SB", "sbatch", "PBS", "pbs", "srun", "salloc", "qsub"]
            .iter()
            .any(|word| text.contains(word))
    }
}
