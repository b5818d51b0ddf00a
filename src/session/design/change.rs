//! The steps of a design's history.

use crate::files::{Battlefield, Document};
use crate::rules::Diagram;
use crate::session::documents::Content;
use crate::session::history::{Change, Stake};

/// One of a battlefield's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Caption {
    Name,
    Author,
    Description,
}

impl Caption {
    pub fn of(self, battlefield: &Battlefield) -> &str {
        match self {
            Caption::Name => &battlefield.name,
            Caption::Author => &battlefield.author,
            Caption::Description => &battlefield.description,
        }
    }
}

#[derive(Clone)]
pub struct DesignChange {
    pub(super) diagram: Option<Diagram>,
    pub(super) text: Option<(Caption, String)>,
}

impl Change for DesignChange {
    type Subject = Battlefield;
    type Field = Caption;

    fn swap(&mut self, battlefield: &mut Battlefield) {
        if let Some(diagram) = &mut self.diagram {
            std::mem::swap(diagram, &mut battlefield.diagram);
        }
        match &mut self.text {
            Some((Caption::Name, text)) => std::mem::swap(text, &mut battlefield.name),
            Some((Caption::Author, text)) => std::mem::swap(text, &mut battlefield.author),
            Some((Caption::Description, text)) => std::mem::swap(text, &mut battlefield.description),
            None => {}
        }
    }

    fn stake(&self) -> Stake {
        if self.diagram.is_some() { Stake::Stroke } else { Stake::Work }
    }
}

impl Content for Battlefield {
    type Change = DesignChange;

    fn document(&self) -> Option<Document> {
        Some(Document::Battlefield(self.clone()))
    }

    /// A file keeps no spaces round a name.
    fn is_same_as(&self, other: &Battlefield) -> bool {
        let trimmed = |it: &Battlefield| Battlefield {
            name: it.name.trim().into(),
            author: it.author.trim().into(),
            ..it.clone()
        };
        self.diagram == other.diagram && trimmed(self) == trimmed(other)
    }
}
