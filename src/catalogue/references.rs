//! What the text of a message refers to. The build script uses it, and so does the test of the translations.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

#[derive(Default)]
pub struct References {
    /// Those that it shows, and those by which it only chooses its words.
    pub arguments: BTreeSet<String>,
    /// The arguments whose values it shows.
    pub shown: BTreeSet<String>,
    /// The messages that it quotes.
    pub messages: BTreeSet<String>,
}

impl References {
    pub fn of(message: &Message<&str>) -> References {
        let mut references = References::default();
        if let Some(pattern) = &message.value {
            references.add_pattern(pattern);
        }
        references
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => {
                if let InlineExpression::VariableReference { id } = inline {
                    self.shown.insert(id.name.to_owned());
                }
                self.add_inline(inline);
            }
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => _ = self.messages.insert(id.name.to_owned()),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
